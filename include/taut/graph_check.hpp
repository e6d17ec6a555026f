#pragma once

// Finds the faults of an estimate for `taut::graph::astar`. Header-only.

#include <cmath>
#include <cstddef>
#include <utility>
#include <vector>

#include "taut/graph.hpp"

namespace taut::graph {

/// A node whose estimate exceeds the cost of a route to a goal, or is NaN. It can cost A* the best route.
template <class Node>
struct Overestimate {
  Node node;
  double estimate = 0;
  double cost = 0;
};

/// An edge along which the estimate falls by more than its cost. It can make A* expand nodes again.
template <class Node>
struct Inconsistency {
  Node from;
  Node to;
  double fall = 0;
  double cost = 0;
};

/// What `check_estimate` found, nearest to the start first. It converts to true when it found no fault.
template <class Node>
struct EstimateReport {
  std::vector<Overestimate<Node>> overestimates;
  std::vector<Inconsistency<Node>> inconsistencies;
  std::vector<std::pair<Node, Node>> bad_edges;  ///< Their cost is negative or NaN.

  /// False when the graph is larger than the limit. Every fault listed is real, but there may be others.
  bool is_complete = true;

  explicit operator bool() const {
    return overestimates.empty() && inconsistencies.empty() && bad_edges.empty();
  }
};

namespace detail {

/// For each node, the nodes that have an edge to it, with its cost.
using Predecessors = std::vector<std::vector<std::pair<NodeId, double>>>;

inline bool exceeds(double value, double limit) { return value > limit * (1 + 1e-9); }

}  // namespace detail

/// Explores the graph from `start`, breadth first, and compares the estimate with the true costs. It takes
/// the arguments of `astar`. An excess of less than one part in 10⁹ is put down to rounding.
template <class Node, class Goal = Node, class Neighbors, class Estimate>
[[nodiscard]] EstimateReport<Node> check_estimate(const Node& start, Goal&& goal, Neighbors&& neighbors,
                                                  Estimate&& estimate, Limits limits = {1'000'000}) {
  EstimateReport<Node> report;
  taut::detail::NodeIds<Node> nodes;
  detail::Predecessors predecessors;
  std::vector<double> estimates;
  std::vector<detail::NodeId> goals;
  const auto number = [&](const Node& node) {
    const auto [id, is_new] = nodes.insert(node);
    if (is_new) {
      predecessors.emplace_back();
      estimates.push_back(static_cast<double>(estimate(node)));
      if (detail::is_goal(goal, node)) goals.push_back(id);
    }
    return id;
  };

  detail::NodeId id = number(start);
  for (; id < nodes.size() && id < limits.max_expansions; ++id) {
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): new nodes move the old ones
    const Node node = nodes[id];
    detail::for_each_edge(neighbors, node, [&](const Node& next, double cost) {
      if (detail::is_bad_cost(cost)) return report.bad_edges.push_back({node, next});
      if (cost == infinity) return;
      const detail::NodeId next_id = number(next);
      predecessors[next_id].emplace_back(id, cost);
      const double here = estimates[id];
      const double there = (std::max)(estimates[next_id], 0.0);
      if (detail::exceeds(here, cost + there))
        report.inconsistencies.push_back({node, next, here - there, cost});
    });
  }
  report.is_complete = id == nodes.size();

  const auto to_goals = distance_map(
      goals, [&](detail::NodeId to) -> const auto& { return predecessors[to]; });
  for (id = 0; id < nodes.size(); ++id) {
    const double cost = to_goals.cost(id);
    if (std::isnan(estimates[id]) || detail::exceeds(estimates[id], cost))
      report.overestimates.push_back({nodes[id], estimates[id], cost});
  }
  return report;
}

}  // namespace taut::graph
