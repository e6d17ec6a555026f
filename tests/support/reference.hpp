#pragma once

#include <vector>

#include "support/map.hpp"
#include "support/plane.hpp"
#include "taut/path.hpp"

namespace taut::test {

/// The least cost between two centers or two corners, or `impassable`. It is Dijkstra's algorithm on the
/// grid, or under `Moves::any` on the visibility graph, which is the true optimum on equal costs only.
[[nodiscard]] double least_cost(const Map& map, Endpoint start, Endpoint goal, Moves moves);

struct Reached {
  Endpoint vertex;
  double cost;
};

/// Every vertex that a disc can reach by single steps, with the least cost to it.
[[nodiscard]] std::vector<Reached> flood(const Map& map, Endpoint start, Moves moves, double radius);

/// The cost of walking a path under its own moves, or `impassable` if it breaks a rule.
[[nodiscard]] double walked_cost(const Map& map, const Path& path);

}  // namespace taut::test
