#pragma once

// A* and Dijkstra's algorithm on any graph. Header-only: there is nothing to link.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <limits>
#include <string_view>
#include <utility>
#include <vector>

#include "taut/graph/nodes.hpp"
#include "taut/graph/open_list.hpp"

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
  std::uint64_t max_expansions = (std::numeric_limits<std::uint64_t>::max)();
};

/// Which node is expanded first among those of equal cost plus estimate. Each gives a cheapest route.
enum class Ties : std::uint8_t {
  fifo,            ///< The one that was queued first.
  lifo,            ///< The one that was queued last.
  least_estimate,  ///< The one that seems nearest to a goal; among those, the first that was reached.
};

/// The spellings that every interface shares, in order of value.
inline constexpr auto tie_names = std::to_array<std::string_view>({"fifo", "lifo", "least-estimate"});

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
  BestFirst(const Node& start, Estimate& estimate, Ties ties = Ties::fifo)
      : estimate_(estimate), ties_(ties) {
    reach(start, 0, 0);
  }

  template <class Goal, class Neighbors>
  Route<Node> run(Goal& goal, Neighbors& neighbors, Limits limits) {
    while (!open_.empty() && route_.culprits.empty()) {
      if (route_.expansions == limits.max_expansions) return stop(Status::budget_exhausted);
      ++route_.expansions;
      const NodeId id = open_.pop();
      const Node node = nodes_.copy_of(id);
      if (is_goal(goal, node)) return trace_back(id);
      expand(node, id, neighbors);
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
      labels_.push_back({.h = (std::max)(0.0, h)});
      open_.add_node();
    }
    // An expanded node is opened again, which keeps the route optimal under an inconsistent estimate.
    Label& label = labels_[id];
    if (g >= label.g || label.h == infinity) return;
    if (g >= label.g * (1 - rounding) && !open_.contains(id)) return;
    label.g = g;
    label.parent = parent;
    open_.push(id, g + label.h, next_rank(label.h));
  }

  /// Among equal f, the least rank goes first.
  std::uint32_t next_rank(double h) {
    if (ties_ != Ties::least_estimate) return ties_ == Ties::fifo ? ++pushes_ : --pushes_;
    // The bits of a float that is not negative sort as it does.
    const auto rounded = static_cast<float>((std::min)(h, 1e38));
    std::uint32_t bits = 0;
    std::memcpy(&bits, &rounded, sizeof bits);
    return bits;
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
  Ties ties_;
  std::uint32_t pushes_ = 0;  // Negated under `Ties::lifo`.
  NodeTable<Node> nodes_;
  std::vector<Label> labels_;
  OpenList open_;
  Route<Node> route_;
};

}  // namespace detail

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
  return detail::BestFirst<Node, Estimate>(start, estimate, ties).run(goal, neighbors, limits);
}

/// `astar` without an estimate.
template <class Node, class Goal = Node, class Neighbors>
[[nodiscard]] Route<Node> dijkstra(const Node& start, Goal&& goal, Neighbors&& neighbors,
                                   Limits limits = {}) {
  return astar<Node>(
      start, goal, neighbors, [](const Node&) { return 0.0; }, limits);
}

}  // namespace taut::graph
