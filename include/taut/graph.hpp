#pragma once

// A* and Dijkstra's algorithm on any graph. Header-only: there is nothing to link.

#include <algorithm>
#include <memory>
#include <span>

#include "taut/graph/distance_map.hpp"
#include "taut/graph/route.hpp"
#include "taut/graph/state_space.hpp"

namespace taut::graph {

/// The cheapest route from `start` to a goal, if `estimate` never exceeds the true remaining cost. It need
/// not be consistent. Nodes of equal priority are expanded in the order of `ties`.
///
/// - `Node` is copyable and has `==`. It has a `std::hash`, or is a struct of integers without padding whose
///   `==` compares them all, or is a pair, tuple or sequence of such types.
/// - `goal` is a node, or a test `goal(node)`.
/// - `neighbors(node, add)` calls `add(next, cost)` for each edge, or `neighbors(node)` returns a range of
///   `{next, cost}` pairs.
/// - `estimate(node)` is called once for each node that is reached.
template <class Node, class Goal = Node, class Neighbors, class Estimate>
[[nodiscard]] Route<Node> astar(const Node& start, Goal&& goal, Neighbors&& neighbors, Estimate&& estimate,
                                Limits limits = {}, Ties ties = Ties::fifo) {
  Route<Node> route;
  auto search = detail::make_search(goal, neighbors, estimate, ties, route);
  detail::run(search, std::span(std::addressof(start), 1), detail::ReopeningAStar<Node>{route}, limits);
  if (const auto end = search.goal()) {
    route.status = Status::found;
    route.cost = search.g(*end);
    search.trace_back(*end, [&](detail::NodeId id) { route.nodes.push_back(search.state(id)); });
    std::reverse(route.nodes.begin(), route.nodes.end());
  }
  return route;
}

/// `astar` without an estimate.
template <class Node, class Goal = Node, class Neighbors>
[[nodiscard]] Route<Node> dijkstra(const Node& start, Goal&& goal, Neighbors&& neighbors,
                                   Limits limits = {}) {
  return astar<Node>(
      start, goal, neighbors, [](const Node&) { return 0.0; }, limits);
}

}  // namespace taut::graph
