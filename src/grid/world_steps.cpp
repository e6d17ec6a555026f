#include "grid/world_steps.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

#include "grid/sorting.hpp"
#include "grid/surface.hpp"

namespace taut::detail {

WorldSteps::WorldSteps(const Surface& surface, const Gait& gait)
    : gait_(gait),
      layout_(surface.layout()),
      step_reach_(surface.step_reach()),
      tables_{ZeroedArray<std::uint16_t>(layout_.size() + Layout::overread),
              ZeroedArray<std::uint16_t>(layout_.size() + Layout::overread)},
      rims_(layout_.width(), layout_.height()) {}

const EditLog& WorldSteps::surface_edits(const Surface& surface) { return surface.edits(); }

bool WorldSteps::has_few_rims() const {
  constexpr std::size_t cells_per_rim = 12;  // where jumps and single steps take about as long
  return !lattice().is_hex() && static_cast<std::size_t>(rim_count_) * cells_per_rim <= free_count_;
}

void WorldSteps::catch_up(const Surface& surface, const Structure& structure) {
  if (surface.edits().is_at(marks_[0]) && structure.edits().is_at(marks_[1])) return;

  // Without marks all is derived the next time, as it must be if memory runs out below.
  std::array<EditLog::Mark, 2> marks = std::exchange(marks_, {});
  stale_tiles_.clear();
  edited_.clear();
  std::size_t edited_cells = 0;
  const bool is_known = follow_edits(surface, structure, marks, [&](Rect area, int margin) {
    tiles_.for_each_near(area, margin, [&](std::uint32_t tile) { stale_tiles_.push_back(tile); });
    edited_.push_back(overlap(grown(area, margin), layout_.bounds()));
    edited_cells += std::max<std::size_t>(cells_in(edited_.back()), 256);
  });
  const bool is_all_stale = !is_known || structure.lattice() != lattice();
  if (is_all_stale) {
    tiles_ = WorldTiles(structure.lattice());
    regions_ = WorldRegions(tiles_, layout_);
    stale_tiles_.resize(tiles_.count());
    std::iota(stale_tiles_.begin(), stale_tiles_.end(), 0U);
  }
  sort_by(stale_tiles_, std::less());
  stale_tiles_.erase(std::unique(stale_tiles_.begin(), stale_tiles_.end()), stale_tiles_.end());

  if (std::exchange(links_version_, structure.links_version()) != links_version_ || is_all_stale)
    links_ = {LinkTable(structure, layout_, false), LinkTable(structure, layout_, true)};
  if (gait_.minds_heights && structure.heights() != nullptr && heights_.empty())
    heights_ = ZeroedArray<float>(layout_.size() + Layout::overread);
  for (const std::uint32_t tile : stale_tiles_) derive_tile(surface, structure, tiles_.area_of(tile));
  free_count_ = cells_in(layout_.bounds()) - surface.wall_count();
  regions_.update(*this, stale_tiles_);

  if (is_all_stale || surface.is_slow_to_update(edited_cells)) jumps_.drop();
  if (PlateauJumps* const jumps = jumps_.if_built()) {
    for (const Rect area : edited_) jumps->update(surface, area);
  }
  marks_ = std::move(marks);
}

void WorldSteps::derive_tile(const Surface& surface, const Structure& structure, Rect tile) {
  StepPatch patch(surface, structure, gait_, tile);
  const auto width = static_cast<Id>(tile.width);
  for (int y = tile.y; y < bottom_of(tile); ++y) {
    const Id first = layout_.id(tile.x, y);
    const std::size_t place = patch.place_of({tile.x, y});
    const int row = lattice().cell({0, y}).y;
    const bool is_seam = lattice().wraps_y() && (row == 0 || row == lattice().height - 1);
    for (const bool is_reversed : {false, true}) {
      std::uint16_t* const words = &tables_[is_reversed ? 1 : 0][first];
      const std::uint8_t* const sides = &(is_reversed ? patch.entries : patch.exits)[place];
      const std::uint8_t* const open = &patch.open[place];
      const std::uint8_t* const rims = &patch.rims[place];
      const unsigned flags = is_seam ? is_on_seam : 0;
      for (Id i = 0; i < width; ++i)
        words[i] = static_cast<std::uint16_t>(sides[i] | (open[i] << 8U & is_open) |
                                              (rims[i] != 0 ? is_on_rim : 0) | flags);
      if (lattice().wraps_x() && tile.x == 0) words[0] |= is_on_seam;
      if (lattice().wraps_x() && right_of(tile) == lattice().width) words[width - 1] |= is_on_seam;
      for (const LinkTable::Arc& arc : links(is_reversed).arcs_from(first, first + width - 1))
        words[arc.from - first] |= has_links;
    }
    if (!heights_.empty()) std::copy_n(&patch.heights[place], width, &heights_[first]);

    const auto count_rims = [&] { return std::popcount(rims_.bits(tile.x, y) & low_bits(tile.width)); };
    const std::uint16_t* const words = &tables_[0][first];
    rim_count_ -= count_rims();
    rims_.assign(tile.x, tile.width, y, [&](int i) {
      return static_cast<int>((words[i] & (is_on_rim | has_links | is_on_seam)) != 0) &
             static_cast<int>((words[i] & is_open) != 0);
    });
    rim_count_ += count_rims();
  }
}

std::shared_ptr<const WorldSteps> WorldStepsCache::take(const Surface& surface, const Structure& structure,
                                                        const Gait& gait) {
  constexpr std::size_t capacity = 32;
  const std::lock_guard lock(mutex_);
  auto found =
      std::find_if(tables_.begin(), tables_.end(), [&](const auto& table) { return table->gait() == gait; });
  if (found == tables_.end()) {
    if (tables_.size() == capacity) tables_.pop_back();
    found = tables_.insert(tables_.end(), std::make_shared<WorldSteps>(surface, gait));
  }
  if (found != tables_.begin()) std::rotate(tables_.begin(), found, found + 1);
  tables_.front()->catch_up(surface, structure);
  return tables_.front();
}

}  // namespace taut::detail
