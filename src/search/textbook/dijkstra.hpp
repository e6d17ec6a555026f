#pragma once

// Dijkstra's algorithm (1959): expand the open vertex with the least g. It is A* with h = 0, so it needs no
// goal, and finds the cheapest way to every vertex that it closes.

#include "search/general/strict_open_list.hpp"
#include "search/textbook/astar.hpp"

namespace taut::detail {

using Dijkstra = AStar;

template <class Space, class Cost = typename Space::Cost>
using DijkstraSearch = BestFirstSearch<Space, ZeroHeuristic<Cost>, StrictOpenList<OpenNode<Cost>>>;

}  // namespace taut::detail
