#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <mutex>
#include <vector>

#include "grid/lazy.hpp"
#include "grid/link_table.hpp"
#include "grid/paint.hpp"
#include "grid/step_patch.hpp"
#include "grid/world_regions.hpp"

namespace taut::detail {

/// The step table of a world: every edge that one kind of agent can take, in both directions, and what is
/// derived from those. It follows edits a tile at a time.
class WorldSteps {
 public:
  /// The low byte of a cell's entry has the sides of its steps, and the high one these flags.
  static constexpr unsigned is_open = 1U << 8U;
  static constexpr unsigned has_links = 1U << 9U;
  static constexpr unsigned is_on_seam = 1U << 10U;  // a border that wraps
  static constexpr unsigned is_on_rim = 1U << 11U;   // see `rims`

  WorldSteps(const Surface& surface, const Gait& gait);

  void catch_up(const Surface& surface, const Structure& structure);

  [[nodiscard]] const Gait& gait() const { return gait_; }
  [[nodiscard]] const Layout& layout() const { return layout_; }
  [[nodiscard]] const WorldTiles& tiles() const { return tiles_; }
  [[nodiscard]] const Lattice& lattice() const { return tiles_.lattice(); }

  /// By `Layout::id`: the edges that leave a cell or, reversed, those that come in.
  [[nodiscard]] const std::uint16_t* table(bool is_reversed) const {
    return tables_[is_reversed ? 1 : 0].data();
  }
  [[nodiscard]] const LinkTable& links(bool is_reversed) const { return links_[is_reversed ? 1 : 0]; }

  [[nodiscard]] bool can_stand(Vertex at) const { return (tables_[0][layout_.id(at)] & is_open) != 0; }

  /// Those that the agent stands at, by `Layout::id`. Null if they do not matter.
  [[nodiscard]] const float* heights() const { return heights_.data(); }

  [[nodiscard]] const WorldRegions& regions() const { return regions_; }

  /// The squares near which edges are not those of a flat map, and whether they are few.
  [[nodiscard]] const BitPlane& rims() const { return rims_; }
  [[nodiscard]] bool has_few_rims() const;

  [[nodiscard]] const PlateauJumps& jumps(const Surface& surface) const {
    return jumps_.get(surface, gait_.moves, &rims_);
  }

  /// Calls `visit(area, margin)` for each edit since the marks: the steps of the cells within the margin of
  /// that stacked area may have changed. It is false if the edits are not known.
  bool follow_edits(const Surface& surface, const Structure& structure, std::array<EditLog::Mark, 2>& marks,
                    auto visit) const {
    const int reach = step_reach_;
    const bool knows_cells =
        surface_edits(surface).catch_up(marks[0], [&](Rect area) { visit(area, reach); });
    const bool knows_structure = structure.edits().catch_up(marks[1], [&](Rect area) {
      if (is_empty(area)) return;
      visit(Rect{area.x - gait_.width + 1, area.y - gait_.height + 1, area.width + gait_.width - 1,
                 area.height + gait_.height - 1},
            reach);
    });
    return knows_cells && knows_structure;
  }

 private:
  static const EditLog& surface_edits(const Surface& surface);
  void derive_tile(const Surface& surface, const Structure& structure, Rect tile);

  Gait gait_;
  Layout layout_;
  int step_reach_;
  WorldTiles tiles_;
  std::array<EditLog::Mark, 2> marks_;
  std::uint64_t links_version_ = 0;
  std::array<ZeroedArray<std::uint16_t>, 2> tables_;
  std::array<LinkTable, 2> links_;
  ZeroedArray<float> heights_;
  BitPlane rims_;
  std::int64_t rim_count_ = 0;
  std::size_t free_count_ = 0;
  WorldRegions regions_;
  Lazy<PlateauJumps> jumps_;
  std::vector<std::uint32_t> stale_tiles_;
  std::vector<Rect> edited_;
};

/// The tables of one surface for the gaits that were used last. Any number of threads may ask at once.
class WorldStepsCache {
 public:
  /// It is current until the next edit.
  std::shared_ptr<const WorldSteps> take(const Surface& surface, const Structure& structure,
                                         const Gait& gait);

 private:
  std::mutex mutex_;
  std::vector<std::shared_ptr<WorldSteps>> tables_;
};

}  // namespace taut::detail
