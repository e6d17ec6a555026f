#pragma once

// Dijkstra's algorithm over a place, a heading and the length of the next diagonal.

#include <span>
#include <vector>

#include "support/world/mover.hpp"

namespace taut::test::world {

/// One for each cell, as `WorldMap::index` counts them.
using Costs = std::vector<double>;

struct Label {
  double cost = impassable;
  int turns = 0;  ///< Under `Ties::turns`, the fewest at this cost.
};

/// The cheapest ways to each place from those that have a starting value.
[[nodiscard]] std::vector<Label> flood_from(const Mover& mover, const Costs& values);
[[nodiscard]] std::vector<Label> flood_from(const Mover& mover, Cell start);

/// The cheapest ways from each place to those that have a value, which is paid on ending there.
[[nodiscard]] Costs flood_to(const Mover& mover, const Costs& values);

/// How far the agent at a place is from a goal's cells, as if they were on one floor.
[[nodiscard]] double gap_to_goal(const Mover& mover, Cell place, const Goal& goal);
[[nodiscard]] bool meets_goal(const Mover& mover, Cell place, const Goal& goal);

/// The least `Goal::cost` that each place meets.
[[nodiscard]] Costs goal_values(const Mover& mover, std::span<const Goal> goals);

}  // namespace taut::test::world
