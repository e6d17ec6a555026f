#pragma once

// The rules of movement, written to be read rather than to be fast, and sharing no code with the library.
// Here an endpoint without a corner is always its cell's center.

#include <limits>
#include <vector>

#include "support/map.hpp"
#include "taut/options.hpp"

namespace taut::test {

inline constexpr double impassable = std::numeric_limits<double>::infinity();

[[nodiscard]] Point point_of(Endpoint endpoint);
[[nodiscard]] double distance(Point a, Point b);

/// Whether two blocked cells touch diagonally at this point, between two free ones.
[[nodiscard]] bool is_pinch(const Map& map, Point point);

/// One endpoint for each side of a center or a corner: two on a pinch, and none inside a wall.
[[nodiscard]] std::vector<Endpoint> sides_of(const Map& map, Point point);

/// The integral of cell cost along a segment, or `impassable` if it is not clear.
[[nodiscard]] double segment_cost(const Map& map, Endpoint from, Endpoint to);

/// The cost of one move, or `impassable` if it is not legal.
[[nodiscard]] double move_cost(const Map& map, Endpoint from, Endpoint to, Moves moves);

}  // namespace taut::test
