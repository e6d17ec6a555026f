#pragma once

// Straight segments in a world.
//
// A point on the border of several cells is taken to be in one of them, just off that border. It changes
// cells only through a side that it may cross. That one rule covers pinches, the ends of thin walls, and
// their two faces.

#include <vector>

#include "support/world/flood.hpp"
#include "support/world/mover.hpp"

namespace taut::test::world {

struct Sweep {
  /// The places that the agent may be in at the end; none if the segment is not clear.
  std::vector<Cell> ends;

  /// These differ only for a segment that runs between cells of unequal costs.
  double least_cost = 0;
  double most_cost = 0;
};

/// Moves the agent's real body along a segment. It starts in any of `starts`, which hold `from`.
[[nodiscard]] Sweep sweep(const Mover& mover, const std::vector<Cell>& starts, Point from, Point to);

/// Whether the segment between two centers is clear.
[[nodiscard]] bool has_sight(const Mover& mover, Cell from, Cell to);

/// The least cost in the plane from a center to one that has a value, with that value. It is for a point on
/// a small map of squares with equal costs.
[[nodiscard]] double least_plane_cost(const Mover& mover, Cell start, const Costs& values);

}  // namespace taut::test::world
