#include "grid/terrain_ranges.hpp"

#include <algorithm>

#include "grid/grid_state.hpp"

namespace taut::detail {
namespace {

constexpr int tile_width = StaleTiles::tile_width;
constexpr int tile_height = StaleTiles::tile_height;

template <class Entries>
CostRange& range_of(Entries& entries, std::uint8_t terrain) {
  for (auto& entry : entries) {
    if (entry.terrain == terrain) return entry.range;
  }
  entries.push_back({terrain, {}});
  return entries.back().range;
}

}  // namespace

TerrainRanges::TerrainRanges(Rect bounds) : stale_(bounds), tiles_(stale_.tile_count()) {}

CostRange TerrainRanges::range_with(const GridState& grid, const Legend& legend) {
  const std::lock_guard lock(mutex_);
  if (!grid.surface.edits().is_at(mark_)) catch_up(grid);
  CostRange range;
  for (const Entry& entry : all_) {
    if (legend[entry.terrain] == 0) {
      range.include(entry.range);
    } else {
      range.include(legend[entry.terrain]);
    }
  }
  return range;
}

void TerrainRanges::catch_up(const GridState& grid) {
  const Rect bounds = grid.surface.layout().bounds();
  EditLog::Mark mark = mark_;
  if (!grid.surface.edits().catch_up(mark, [&](Rect area) { stale_.add(area); })) stale_.add(bounds);
  bool has_changed = mark_ == EditLog::Mark();
  mark_ = {};  // until `all_` is whole again, in case memory runs out
  const auto resurvey = [&](Rect stale) { has_changed |= survey(grid, stale); };
  while (stale_.blank_count() != 0) stale_.refresh_next_blank(resurvey);
  stale_.refresh_edited(resurvey);
  if (has_changed) {
    all_.clear();
    for (const std::vector<Entry>& tile : tiles_) {
      for (const Entry& entry : tile) range_of(all_, entry.terrain).include(entry.range);
    }
  }
  mark_ = std::move(mark);
}

/// Lists the terrains of the tile that holds an area, and says whether the list changed.
bool TerrainRanges::survey(const GridState& grid, Rect in_tile) {
  const Layout& layout = grid.surface.layout();
  const Cell tile{in_tile.x / tile_width, in_tile.y / tile_height};
  const Rect area =
      overlap({tile.x * tile_width, tile.y * tile_height, tile_width, tile_height}, layout.bounds());
  std::vector<Entry> entries;
  for (int y = area.y; y < bottom_of(area); ++y) {
    for (int x = area.x; x < right_of(area); ++x)
      range_of(entries, grid.terrain_at({x, y})).include(grid.surface.cost({x, y}));
  }
  std::vector<Entry>& known =
      tiles_[cells_in({0, 0, words_for(layout.width()), tile.y}) + static_cast<std::size_t>(tile.x)];
  known.swap(entries);
  return known != entries;
}

}  // namespace taut::detail
