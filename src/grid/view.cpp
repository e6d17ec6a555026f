#include "grid/view.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "grid/grid_state.hpp"

namespace taut::detail {
namespace {

/// A cost that is scaled for a surface stays positive.
float as_cost(double cost) {
  return std::max(static_cast<float>(cost), std::numeric_limits<float>::denorm_min());
}

}  // namespace

View::View(Rect bounds, Agent agent)
    : agent_(std::move(agent)),
      wall_reach_(agent_.wall_cost == 0 ? 0
                                        : static_cast<int>(std::ceil(agent_.radius + agent_.wall_range)) + 1),
      free_space_(bounds, agent_),
      stale_(bounds),
      surface_(bounds.width, bounds.height, agent_) {}

void View::follow(const GridState& grid, const Options& query, std::span<const Cell> not_avoided) {
  const EditLog& edits = grid.surface.edits();
  const std::span<const Cell> toggled = free_space_.avoid(grid.lattice(), query.avoid, not_avoided);
  if (toggled.empty() && edits.is_at(mark_) && extra_costs_.are(query.extra_costs)) return;

  // Without a mark every tile counts as stale the next time, as it must if memory runs out below.
  EditLog::Mark mark = std::exchange(mark_, {});
  // With several cells for each tile, marking them one by one takes longer than deriving all between them.
  const bool are_many = toggled.size() > 4 * stale_.tile_count();
  Rect around_toggled;
  for (const Cell cell : toggled) {
    if (are_many) {
      around_toggled = enclosing(around_toggled, {cell.x, cell.y, 1, 1});
    } else {
      invalidate({cell.x, cell.y, 1, 1});
    }
  }
  if (are_many) invalidate(around_toggled);
  const float most_extra = extra_costs_.most();
  extra_costs_.replace(grid.lattice(), query.extra_costs, [&](Cell cell) {
    invalidate({cell.x, cell.y, 1, 1});
  });
  if (!edits.is_at(mark) || extra_costs_.most() != most_extra) {
    const bool is_known = edits.catch_up(mark, [&](Rect area) { invalidate(area); });
    if (!is_known && !stale_.is_all_blank()) invalidate(surface_.layout().bounds());
    declare_costs(grid);
  }
  mark_ = std::move(mark);
}

void View::invalidate(Rect cells) { stale_.add(grown(free_space_.invalidate(cells), wall_reach_)); }

void View::declare_costs(const GridState& grid) {
  CostRange own =
      agent_.costs.empty()
          ? grid.surface.cost_range()
          : grid.terrain_ranges.get(surface_.layout().bounds()).range_with(grid, free_space_.legend());
  if (own.is_empty()) own = {1, 1};
  const double most = ExtraCosts::added(own.most, extra_costs_.most()) * (1 + agent_.wall_cost);
  double unit = 1;
  while (most / unit > std::numeric_limits<float>::max()) unit *= 2;
  if (unit != surface_.cost_unit()) stale_.add(surface_.layout().bounds());
  surface_.declare_costs({as_cost(own.least / unit), as_cost(most / unit)}, unit);
}

void View::derive(const GridState& grid, Rect area) {
  stale_.refresh(grown(area, surface_.step_reach()), [&](Rect stale) { derive_cells(grid, stale); });
}

void View::derive_next(const GridState& grid) {
  stale_.refresh_next_blank([&](Rect stale) { derive_cells(grid, stale); });
}

void View::derive_all(const GridState& grid) {
  const Rect bounds = surface_.layout().bounds();
  if (!surface_.is_slow_to_update(stale_.edited_count() +
                                  stale_.blank_count() * StaleTiles::tile_width * StaleTiles::tile_height)) {
    stale_.refresh_edited([&](Rect stale) { derive_cells(grid, stale); });
    while (stale_.blank_count() != 0) derive_next(grid);
    return;
  }
  surface_.drop_derived();
  free_space_.derive(grid, bounds);
  surface_.set_free(free_space_.places(), bounds);
  if (surface_.costs() != nullptr && stale_.blank_count() == 0) {
    stale_.refresh_edited([&](Rect stale) { derive_cells(grid, stale); });
  } else if (surface_.costs() != nullptr) {
    // A band shares the rows beyond it that distances to walls are measured in.
    const int band_rows = std::max(64, 4 * wall_reach_);
    for (int top = 0; top < bounds.height; top += band_rows)
      derive_cells(grid, overlap(bounds, {0, top, bounds.width, band_rows}));
  }
  stale_.clear();
}

void View::derive_cells(const GridState& grid, Rect area) {
  free_space_.derive(grid, grown(area, wall_reach_ + 1));
  surface_.set_free(free_space_.places(), area);
  if (surface_.costs() == nullptr) return;
  find_dearest_costs(grid, area);
  if (agent_.wall_cost != 0) add_wall_costs(area);
  surface_.set_costs(area, costs_.data(), costs_width_);
}

/// Fills `costs_` with the cost of the dearest cell under the agent at each place of the area where it fits.
void View::find_dearest_costs(const GridState& grid, Rect area) {
  const Rect cells = overlap({area.x, area.y, area.width + agent_.width - 1, area.height + agent_.height - 1},
                             surface_.layout().bounds());
  costs_width_ = static_cast<std::size_t>(cells.width);
  costs_.resize(cells_in(cells));
  float* cost = costs_.data();
  for (int y = cells.y; y < bottom_of(cells); ++y) {
    for (int x = cells.x; x < right_of(cells); ++x)
      *cost++ = extra_costs_.cost({x, y}, free_space_.own_cost(grid, {x, y}));
  }
  // Each pass doubles the run that a maximum is taken over. A run that leaves `cells` is of a place where the
  // agent does not fit.
  const auto take_maximum = [&](int run, std::size_t stride) {
    for (int done = 1; done < run; done += std::min(done, run - done)) {
      const std::size_t offset = static_cast<std::size_t>(std::min(done, run - done)) * stride;
      for (std::size_t i = 0; i + offset < costs_.size(); ++i)
        costs_[i] = std::max(costs_[i], costs_[i + offset]);
    }
  };
  take_maximum(agent_.width, 1);
  take_maximum(agent_.height, costs_width_);
}

void View::add_wall_costs(Rect area) {
  const double per_unit = 1 / surface_.cost_unit();
  wall_distance_.measure(free_space_.places(), area, wall_reach_ - 1, [&](Rect span, const float* squares) {
    float* const costs = &costs_[static_cast<std::size_t>(span.y - area.y) * costs_width_ +
                                 static_cast<std::size_t>(span.x - area.x)];
    for (int i = 0; i < span.width; ++i) {
      const double gap = std::max(0.0, std::sqrt(double{squares[i]}) / 2 - agent_.radius);
      const double nearness = std::max(0.0, 1 - gap / agent_.wall_range);
      costs[i] = as_cost(costs[i] * (1 + agent_.wall_cost * nearness) * per_unit);
    }
  });
}

}  // namespace taut::detail
