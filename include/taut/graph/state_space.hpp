#pragma once

// A user's graph as a state space of the general search. Nothing here is meant to be called directly.

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <initializer_list>
#include <limits>
#include <type_traits>
#include <utility>
#include <vector>

#include "taut/detail/best_first.hpp"
#include "taut/graph/open_list.hpp"
#include "taut/graph/route.hpp"

namespace taut::graph::detail {

/// The relative error of summing the same costs in another order.
inline constexpr double rounding = 1e-13;

inline bool is_bad_cost(double cost) { return !(cost >= 0); }

/// Calls `visit(next, cost)` for each edge, whichever of its two forms `neighbors` has.
template <class Node, class Neighbors, class Visit>
void for_each_edge(Neighbors& neighbors, const Node& node, Visit visit) {
  if constexpr (std::is_invocable_v<Neighbors&, const Node&>) {
    for (const auto& [next, cost] : neighbors(node)) visit(next, static_cast<double>(cost));
  } else {
    neighbors(node, visit);
  }
}

template <class Node, class Goal>
bool is_goal(Goal& goal, const Node& node) {
  if constexpr (std::is_invocable_v<Goal&, const Node&>) {
    return goal(node);
  } else {
    return node == goal;
  }
}

/// Keeps the first fault only.
template <class Node>
void reject(Outcome<Node>& outcome, Status status, std::initializer_list<Node> culprits) {
  if (!outcome.culprits.empty()) return;
  outcome.status = status;
  outcome.culprits = std::vector<Node>(culprits);
}

template <class Node, class Goal, class Neighbors>
struct UserSpace {
  using State = Node;
  using Cost = double;

  [[nodiscard]] bool is_goal(const Node& node) const { return detail::is_goal(goal, node); }

  template <class Visit>
  void for_each_successor(const Node& node, Visit visit) const {
    for_each_edge(neighbors, node, [&](const Node& next, double cost) {
      if (is_bad_cost(cost)) return reject(outcome, Status::bad_cost, {node, next});
      if (cost != infinity) visit(next, cost);
    });
  }

  Goal& goal;
  Neighbors& neighbors;
  Outcome<Node>& outcome;
};

template <class Node, class Estimate>
struct UserHeuristic {
  double operator()(const Node& node) const {
    const auto h = static_cast<double>(estimate(node));
    if (std::isnan(h)) reject(outcome, Status::bad_estimate, {node});
    // Below zero, an estimate would let a goal leave the open list too early.
    return (std::max)(0.0, h);
  }

  Estimate& estimate;
  Outcome<Node>& outcome;
};

/// A* that opens a closed node again, which keeps the route optimal under an inconsistent estimate.
template <class Node>
struct ReopeningAStar {
  /// After a fault, the open list drains with no more calls to the user.
  [[nodiscard]] bool set_vertex(const auto& /*search*/, NodeId /*node*/) const {
    return outcome.culprits.empty();
  }

  void add_start(auto& search, const Node& start) const {
    if (search.h(search.node_of(start)) != infinity) search.add_start(start);
  }

  void update_vertex(auto& search, NodeId node, NodeId successor, double cost) const {
    const double g = search.g(node) + cost;
    if (!search.is_improved_by(successor, g) || g > max_cost || search.h(successor) == infinity) return;
    if (search.is_closed(successor) && g >= search.g(successor) * (1 - rounding)) return;
    search.open(successor, node, g);
  }

  Outcome<Node>& outcome;
  double max_cost = (std::numeric_limits<double>::max)();
};

template <class Node, class Goal, class Neighbors, class Estimate, class Listener = taut::detail::NoListener>
auto make_search(Goal& goal, Neighbors& neighbors, Estimate& estimate, Ties ties, Outcome<Node>& outcome,
                 Listener listener = {}) {
  return taut::detail::BestFirstSearch(UserSpace<Node, Goal, Neighbors>{goal, neighbors, outcome},
                                       UserHeuristic<Node, Estimate>{estimate, outcome},
                                       TieBreakingOpenList(ties), std::move(listener));
}

/// Runs a search to its end or its limit. The outcome gets the expansions, and `budget_exhausted` if it
/// applies.
template <class Search, class Starts, class Node>
void run(Search& search, const Starts& starts, ReopeningAStar<Node> algorithm, Limits limits) {
  for (const auto& start : starts) algorithm.add_start(search, start);
  std::uint64_t budget = limits.max_expansions;
  const bool is_over = search.run(algorithm, budget);
  Outcome<Node>& outcome = algorithm.outcome;
  outcome.expansions = limits.max_expansions - budget;
  if (!is_over && outcome.culprits.empty()) outcome.status = Status::budget_exhausted;
}

}  // namespace taut::graph::detail
