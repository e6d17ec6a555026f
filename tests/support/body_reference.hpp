#pragma once

// Where a body can go in the plane, by brute force. The maps are those of `passable_for`.

#include "support/agent.hpp"

namespace taut::test {

/// Whether the body can get from one point to the other by steps between the points of a lattice with so many
/// for each cell's side. It never can where no path exists, and a finer lattice misses fewer paths.
[[nodiscard]] bool can_pass(const Map& passable, const Options& agent, Point start, Point goal, int parts);

/// The length of the shortest path that bends only on a few points around each corner of a wall, or
/// `impassable`. It is the true shortest for a rectangle, and a little longer for a disc.
[[nodiscard]] double polygon_length(const Map& passable, const Options& agent, Point start, Point goal);

/// The integral of the cost of a `map_for` map along a path that may turn anywhere, and runs along no wall.
[[nodiscard]] double integrated_cost(const Map& map, const Path& path);

}  // namespace taut::test
