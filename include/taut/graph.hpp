#pragma once

// A* and Dijkstra's algorithm on any graph. Header-only: there is nothing to link.

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <queue>
#include <utility>
#include <vector>

#include "taut/graph_nodes.hpp"

namespace taut::graph {

/// As a cost, there is no such edge. As an estimate, no goal can be reached from the node.
inline constexpr double infinity = std::numeric_limits<double>::infinity();

enum class Status : std::uint8_t {
  found,
  unreachable,
  budget_exhausted,  ///< The search reached its limit.
  bad_cost,          ///< An edge's cost was negative or NaN.
  bad_estimate,      ///< An estimate was NaN.
};

struct Limits {
  /// An endless graph needs a limit in case it has no goal.
  std::uint64_t max_expansions = std::numeric_limits<std::uint64_t>::max();
};

/// The answer to a search. It converts to true when it holds a route.
template <class Node>
struct Route {
  Status status = Status::unreachable;
  std::vector<Node> nodes;  ///< From the start to the goal, both included.
  double cost = infinity;
  std::uint64_t expansions = 0;

  /// Under `bad_cost` the two ends of the edge, and under `bad_estimate` the node.
  std::vector<Node> culprits;

  explicit operator bool() const { return status == Status::found; }
};

namespace detail {

/// Sums of the same costs in another order differ by rounding, which is not worth expanding a node again.
inline constexpr double rounding = 1e-13;

template <class Node, class Estimate>
class BestFirst {
 public:
  BestFirst(const Node& start, Estimate& estimate) : estimate_(estimate) { reach(start, 0, 0); }

  template <class Goal, class Neighbors>
  Route<Node> run(Goal& goal, Neighbors& neighbors, Limits limits) {
    while (!open_.empty() && route_.culprits.empty()) {
      const Entry entry = open_.top();
      open_.pop();
      if (entry.ticket != labels_[entry.id].ticket) continue;
      if (route_.expansions == limits.max_expansions) return stop(Status::budget_exhausted);
      ++route_.expansions;
      labels_[entry.id].is_open = false;
      const Node node = nodes_[entry.id];  // A copy, since the table grows while it is expanded.
      if (is_goal(goal, node)) return trace_back(entry.id);
      expand(node, entry.id, neighbors);
    }
    return std::move(route_);
  }

  /// Calls `visit(node, cost)` for every node that was reached.
  template <class Visit>
  void for_each_reached(Visit visit) const {
    for (NodeId id = 0; id < labels_.size(); ++id) visit(nodes_[id], labels_[id].g);
  }

 private:
  struct Label {
    double g = infinity;
    double h = 0;
    NodeId parent = 0;
    std::uint32_t ticket = 0;  // Of the node's newest entry in the open list. Older ones are stale.
    bool is_open = true;
  };

  struct Entry {
    double f;
    std::uint32_t ticket;
    NodeId id;

    /// Whether this leaves the open list after the other: by f, then first in, first out.
    bool operator<(const Entry& other) const {
      return f > other.f || (f == other.f && ticket > other.ticket);
    }
  };

  template <class Neighbors>
  void expand(const Node& node, NodeId id, Neighbors& neighbors) {
    const double g = labels_[id].g;
    for_each_edge(neighbors, node, [&](const Node& next, double cost) {
      if (std::isnan(cost) || cost < 0) return reject(Status::bad_cost, {node, next});
      if (cost != infinity) reach(next, id, g + cost);
    });
  }

  void reach(const Node& node, NodeId parent, double g) {
    const auto [id, is_new] = nodes_.insert(node);
    if (is_new) {
      const auto h = static_cast<double>(estimate_(node));
      if (std::isnan(h)) reject(Status::bad_estimate, {node});
      // Below zero, an estimate would let a goal leave the open list too early.
      labels_.push_back({.h = std::max(0.0, h)});
    }
    // An expanded node is opened again, which keeps the route optimal under an inconsistent estimate.
    Label& label = labels_[id];
    if (g >= (label.is_open ? label.g : label.g * (1 - rounding)) || label.h == infinity) return;
    label = {g, label.h, parent, ++tickets_, true};
    open_.push({g + label.h, label.ticket, id});
  }

  void reject(Status status, std::initializer_list<Node> culprits) {
    if (!route_.culprits.empty()) return;
    route_.status = status;
    route_.culprits = std::vector<Node>(culprits);
  }

  Route<Node> stop(Status status) {
    route_.status = status;
    return std::move(route_);
  }

  Route<Node> trace_back(NodeId goal) {
    route_.cost = labels_[goal].g;
    for (NodeId id = goal; id != 0; id = labels_[id].parent) route_.nodes.push_back(nodes_[id]);
    route_.nodes.push_back(nodes_[0]);
    std::reverse(route_.nodes.begin(), route_.nodes.end());
    return stop(Status::found);
  }

  Estimate& estimate_;
  NodeTable<Node> nodes_;
  std::vector<Label> labels_;
  std::priority_queue<Entry> open_;
  std::uint32_t tickets_ = 0;
  Route<Node> route_;
};

}  // namespace detail

/// The cheapest route from `start` to a goal, if `estimate` never exceeds the true remaining cost. It need
/// not be consistent. Nodes of equal priority are expanded first in, first out.
///
/// - `Node` is copyable and has `==`. It has a `std::hash`, or is a struct of integers without padding whose
///   `==` compares them all, or is a pair, tuple or sequence of such types.
/// - `goal` is a node, or a test `goal(node)`.
/// - `neighbors(node, add)` calls `add(next, cost)` for each edge, or `neighbors(node)` returns a range of
///   `{next, cost}` pairs.
/// - `estimate(node)` is called once for each node that is reached.
template <class Node, class Goal = Node, class Neighbors, class Estimate>
[[nodiscard]] Route<Node> astar(const Node& start, Goal&& goal, Neighbors&& neighbors, Estimate&& estimate,
                                Limits limits = {}) {
  return detail::BestFirst<Node, Estimate>(start, estimate).run(goal, neighbors, limits);
}

/// `astar` without an estimate.
template <class Node, class Goal = Node, class Neighbors>
[[nodiscard]] Route<Node> dijkstra(const Node& start, Goal&& goal, Neighbors&& neighbors,
                                   Limits limits = {}) {
  return astar<Node>(
      start, goal, neighbors, [](const Node&) { return 0.0; }, limits);
}

}  // namespace taut::graph
