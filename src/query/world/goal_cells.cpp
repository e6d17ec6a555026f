#include "query/world/goal_cells.hpp"

#include <algorithm>
#include <limits>

namespace taut::detail {

Cell cell_in_world(const Surface& surface, const Lattice& lattice, const Endpoint& end) {
  if (!end.position || lattice.is_hex()) return lattice.cell_of(end);
  const std::optional<Cell> free = free_cell_at(surface, lattice.stacked(*end.position, end.floor));
  return free ? lattice.cell({free->x, free->y})
              : Cell{std::min(end.x, lattice.width - 1), std::min(end.y, lattice.height - 1), end.floor};
}

GoalCells::GoalCells(const GridState& grid, const WorldGround& ground, const Goal& goal, const Options& agent)
    : grid_(grid), ground_(ground), goal_(goal), agent_(agent), own_(cell_in_world(ground, goal.at)) {
  const Lattice& lattice = ground.lattice;
  core_ = cells_ = overlap({own_.x, own_.y, goal.width, goal.height}, {0, 0, lattice.width, lattice.height});
  if (goal.is_region())
    core_ = enclosing(cells_, {own_.x - agent.size + 1, own_.y - rows_covered(agent) + 1, 1, 1});
  if (goal.at.position)
    shift_ = {goal.at.position->x - lattice.center(own_).x, goal.at.position->y - lattice.center(own_).y};
}

double GoalCells::gap_to(Cell cell) const {
  const Lattice& lattice = ground_.lattice;
  double least = std::numeric_limits<double>::infinity();
  for (int down = -int{lattice.wraps_y()}; down <= int{lattice.wraps_y()}; ++down) {
    for (int across = -int{lattice.wraps_x()}; across <= int{lattice.wraps_x()}; ++across)
      least =
          std::min(least, distance_from({cell.x + across * lattice.width, cell.y + down * lattice.height}));
  }
  return least - std::min(goal_.within, 2.0 * Grid::max_side);
}

double GoalCells::distance_from(Cell cell) const {
  const Lattice& lattice = ground_.lattice;
  const Point from{lattice.center(cell).x - shift_.x, lattice.center(cell).y - shift_.y};
  const Cell nearest{std::clamp(cell.x, core_.x, right_of(core_) - 1),
                     std::clamp(cell.y, core_.y, bottom_of(core_) - 1)};
  if (!lattice.is_hex() || cells_in(core_) == 1) return distance(from, lattice.center(nearest));
  // The borders of a rectangle of hexes zigzag.
  const Rect around = overlap(grown({nearest.x, nearest.y, 1, 1}, 1), core_);
  double least = std::numeric_limits<double>::infinity();
  for (int y = around.y; y < bottom_of(around); ++y) {
    for (int x = around.x; x < right_of(around); ++x)
      least = std::min(least, distance(from, lattice.center({x, y})));
  }
  return least;
}

/// Only the grid's own walls hide anything: not other units, nor terrain that the agent cannot enter.
bool GoalCells::is_in_sight(Cell place) const {
  const Lattice& lattice = ground_.lattice;
  SegmentWalker eye(grid_.surface, grid_.structure, {}, place.floor);
  eye.look_through(cells_);
  const auto sees_goal = [&](Cell from) {
    const Footing start = eye.start(from, lattice.center(from));
    for (int y = cells_.y; y < bottom_of(cells_); ++y) {
      for (int x = cells_.x; x < right_of(cells_); ++x) {
        Footing footing = start;
        if (eye.follow(footing, {lattice.center({x, y}).x + shift_.x, lattice.center({x, y}).y + shift_.y}))
          return true;
      }
    }
    return false;
  };
  for (int y = place.y; y < place.y + rows_covered(agent_); ++y) {
    for (int x = place.x; x < place.x + agent_.size; ++x) {
      if (sees_goal({x, y})) return true;
    }
  }
  return false;
}

}  // namespace taut::detail
