#pragma once

#include "world/ground.hpp"
#include "world/sight/walker.hpp"

namespace taut::detail {

/// The cells of a world on which an agent meets one goal, and how far others are from that.
class GoalCells {
 public:
  /// The goal is on the map.
  GoalCells(const GridState& grid, const WorldGround& ground, const Goal& goal, const Options& agent);

  [[nodiscard]] int floor() const { return own_.floor; }

  /// How far a cell would be outside the goal's distance if it were on its floor; negative inside.
  [[nodiscard]] double gap_to(Cell cell) const;

  /// Calls `visit(cell)` for the cells of a floor whose `gap_to` is at most `gap`, and for some more.
  void for_each_near(double gap, int floor, auto visit) const {
    const Lattice& lattice = ground_.lattice;
    const double reach =
        std::min<double>(goal_.within + gap, Grid::max_side) / (lattice.is_hex() ? hex_line_pitch : 1);
    const Rect near = grown(core_, static_cast<int>(reach) + 2);
    const auto clipped = [](int first, int count, int size, bool wraps) {
      if (wraps) return count >= size ? std::pair(0, size) : std::pair(first + size, first + size + count);
      return std::pair(std::max(first, 0), std::min(first + count, size));
    };
    const auto [left, right] = clipped(near.x, near.width, lattice.width, lattice.wraps_x());
    const auto [top, bottom] = clipped(near.y, near.height, lattice.height, lattice.wraps_y());
    for (int y = top; y < bottom; ++y) {
      for (int x = left; x < right; ++x)
        visit(Cell{x < lattice.width ? x : x % lattice.width, y % lattice.height, floor});
    }
  }

  /// Calls `visit(cell)` for each on which the agent can stand.
  void for_each(auto visit) const {
    if (!goal_.is_region()) {
      if (ground_.can_stand(own_)) visit(own_);
      return;
    }
    for_each_near(0, own_.floor, [&](Cell cell) {
      if (ground_.can_stand(cell) && region_holds(cell)) visit(cell);
    });
  }

  /// For a goal that is a region.
  [[nodiscard]] bool region_holds(Cell cell) const {
    return cell.floor == own_.floor && (cell == own_ || gap_to(cell) <= contact_tolerance) &&
           (!goal_.in_sight || is_in_sight(cell));
  }

 private:
  [[nodiscard]] bool is_in_sight(Cell place) const;
  [[nodiscard]] double distance_from(Cell cell) const;

  const GridState& grid_;
  const WorldGround& ground_;
  const Goal& goal_;
  const Options& agent_;
  Cell own_;
  Rect cells_;   // the goal's own
  Rect core_;    // the places at which the agent covers one of those
  Point shift_;  // of a real position from the center of its cell
};

/// The cell of an endpoint on the map. On a border between squares it is a free one, if there is one.
Cell cell_in_world(const Surface& surface, const Lattice& lattice, const Endpoint& end);

inline Cell cell_in_world(const WorldGround& ground, const Endpoint& end) {
  return cell_in_world(*ground.surface, ground.lattice, end);
}

}  // namespace taut::detail
