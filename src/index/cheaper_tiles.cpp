#include "index/cheaper_tiles.hpp"

#include <algorithm>
#include <numeric>

#include "search/goal_distance.hpp"

namespace taut::detail {
namespace {

double savings_in_tile(const LandmarkTables& tables, const TileSteps& steps, Vertex origin) {
  const Layout& layout = steps.layout;
  const Rect area = overlap({origin.x, origin.y, tile_side, tile_side}, layout.bounds());
  double savings = 0;
  for (int y = area.y; y < bottom_of(area); ++y) {
    const std::size_t first = cells_in({0, 0, layout.width(), y}) + static_cast<std::size_t>(area.x);
    const float* const old_costs = &tables.costs[first];
    const std::uint8_t* const old_steps = &tables.steps[first];
    const float* const costs = steps.costs + layout.id(area.x, y);
    const std::uint8_t* const legal = steps.legal + layout.id(area.x, y);
    int cheaper = 0;
    Directions new_steps = 0;
    for (int x = 0; x < area.width; ++x) {
      cheaper |= static_cast<int>(costs[x] < old_costs[x]);
      new_steps |= legal[x] & ~Directions{old_steps[x]};
    }
    if ((new_steps & steps.directions) != 0) return blocked;
    for (int x = 0; cheaper != 0 && x < area.width; ++x)
      savings += costs[x] < old_costs[x] ? (double{old_costs[x]} - costs[x]) * diagonal_step : 0;
  }
  return savings;
}

}  // namespace

void include(LandmarkIntervals& intervals, const LandmarkDistances& low, const LandmarkDistances& high,
             int units) {
  for (std::size_t i = 0; i < landmark_count; ++i) {
    intervals.low[i] = static_cast<std::int16_t>(std::min<int>(intervals.low[i], low[i] + units));
    intervals.high[i] = static_cast<std::int16_t>(std::max<int>(intervals.high[i], high[i] - units));
  }
}

void CheaperTiles::catch_up(const LandmarkTables& tables, const Surface& surface, const TileSteps& steps) {
  if (!follows(surface, steps)) mark_ = {};
  if (surface.edits().is_at(mark_)) return;
  const Layout& layout = steps.layout;
  const std::size_t columns = tiles_along(layout.width());
  savings_by_tile_.resize(columns * tiles_along(layout.height()));
  bool has_changed = false;
  const auto compare = [&](Rect area) {
    // One more, since a tile's last vertices are the next one's first.
    area = overlap(grown(area, surface.step_reach() + 1), layout.bounds());
    for (int row = area.y / tile_pitch; row * tile_pitch < bottom_of(area); ++row) {
      for (int column = area.x / tile_pitch; column * tile_pitch < right_of(area); ++column) {
        const double savings = savings_in_tile(tables, steps, {column * tile_pitch, row * tile_pitch});
        has_changed |= std::exchange(savings_by_tile_[row * columns + column], savings) != savings;
      }
    }
  };
  // Without a mark all is compared the next time, as it must be if memory runs out below.
  EditLog::Mark mark = std::exchange(mark_, {});
  if (!surface.edits().catch_up(mark, compare)) {
    compare(layout.bounds());
    has_changed = true;
  }
  if (has_changed) group_tiles(tables, layout);
  rule_ = steps.rule;
  directions_ = steps.directions;
  mark_ = std::move(mark);
}

void CheaperTiles::group_tiles(const LandmarkTables& tables, const Layout& layout) {
  savings_ = std::accumulate(savings_by_tile_.begin(), savings_by_tile_.end(), 0.0);
  const BorderLayout borders(layout.width(), layout.height());
  const std::size_t columns = tiles_along(layout.width());
  const auto try_squares_of = [&](int side) {
    groups_.clear();
    for (std::size_t tile = 0; tile < savings_by_tile_.size(); ++tile) {
      if (savings_by_tile_[tile] == 0) continue;
      const Rect area{static_cast<int>(tile % columns) * tile_pitch,
                      static_cast<int>(tile / columns) * tile_pitch, tile_side, tile_side};
      auto group = std::find_if(groups_.rbegin(), groups_.rend(), [&](const Group& other) {
        return other.vertices.x / side == area.x / side && other.vertices.y / side == area.y / side;
      });
      if (group == groups_.rend()) {
        if (groups_.size() == most_groups) return false;
        groups_.emplace_back();
        group = groups_.rbegin();
      }
      group->vertices = enclosing(group->vertices, area);
      borders.for_each_in(area, [&](Vertex at) {
        const LandmarkDistances& own = tables.distances[borders.place_of(at)];
        if (own[0] != closed_vertex) include(group->borders, own, own, 0);
      });
    }
    return true;
  };
  for (int side = tile_pitch; !try_squares_of(side);) side *= 2;
}

}  // namespace taut::detail
