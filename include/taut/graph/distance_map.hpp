#pragma once

// The distance map of <taut/graph.hpp>, which is the header to include.

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <limits>
#include <vector>

#include "taut/detail/node_ids.hpp"
#include "taut/graph/route.hpp"
#include "taut/graph/state_space.hpp"

namespace taut::graph {

/// The least cost of each node from the nearest start. It converts to true when it is complete. Under
/// `budget_exhausted` it holds the nearest nodes, and after a fault none.
template <class Node>
class DistanceMap : public Outcome<Node> {
 public:
  struct Entry {
    Node node;
    double cost = 0;
    std::size_t parent = 0;  ///< The index of the entry before this one on its route. A start has its own.
  };

  DistanceMap() = default;

  /// The same as `distance_map`.
  template <class Neighbors>
  DistanceMap(const std::vector<Node>& starts, Neighbors& neighbors, double max_cost, Limits limits) {
    this->status = detail::is_bad_cost(max_cost) ? Status::bad_max_cost : Status::found;
    if (this->status != Status::found) return;
    const auto no_goal = [](const Node&) { return false; };
    const taut::detail::ZeroHeuristic<double> zero;
    std::vector<detail::NodeId> expanded;
    auto search = detail::make_search(no_goal, neighbors, zero, Ties::fifo, *this,
                                      [&](EventKind kind, const auto& /*search*/, detail::NodeId id) {
                                        if (kind == EventKind::expand) expanded.push_back(id);
                                      });
    const double most = (std::min)(max_cost * (1 + detail::rounding), (std::numeric_limits<double>::max)());
    detail::run(search, starts, detail::ReopeningAStar<Node>{*this, most}, limits);
    if (!this->culprits.empty()) return;

    // Without an estimate, each node is expanded once, and after its parent.
    std::vector<detail::NodeId> entry_of_id(search.node_count());
    entries_.reserve(expanded.size());
    for (const detail::NodeId id : expanded) {
      entry_of_id[id] = entry_of_node_.insert(search.state(id)).first;
      entries_.push_back({search.state(id), search.g(id), entry_of_id[search.parent(id)]});
    }
  }

  /// In order of cost.
  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }

  /// `infinity` if the map lacks the node.
  [[nodiscard]] double cost(const Node& node) const {
    const auto entry = entry_of_node_.find(node);
    return entry ? entries_[*entry].cost : infinity;
  }

  /// From the nearest start. It is `unreachable` if the map lacks the node.
  [[nodiscard]] Route<Node> route_to(const Node& node) const {
    Route<Node> route;
    const auto last = entry_of_node_.find(node);
    if (!last) return route;
    route.status = Status::found;
    route.cost = entries_[*last].cost;
    for (std::size_t entry = *last;; entry = entries_[entry].parent) {
      route.nodes.push_back(entries_[entry].node);
      if (entries_[entry].parent == entry) break;
    }
    std::reverse(route.nodes.begin(), route.nodes.end());
    return route;
  }

 private:
  std::vector<Entry> entries_;
  taut::detail::NodeIds<Node> entry_of_node_;
};

/// Every node that one of the starts reaches for `max_cost` or less, by Dijkstra's algorithm. Nodes and
/// `neighbors` are as for `astar`.
template <class Node, class Neighbors>
[[nodiscard]] DistanceMap<Node> distance_map(const std::vector<Node>& starts, Neighbors&& neighbors,
                                             double max_cost = infinity, Limits limits = {}) {
  return DistanceMap<Node>(starts, neighbors, max_cost, limits);
}

template <class Node, class Neighbors>
[[nodiscard]] DistanceMap<Node> distance_map(std::initializer_list<Node> starts, Neighbors&& neighbors,
                                             double max_cost = infinity, Limits limits = {}) {
  return DistanceMap<Node>(std::vector<Node>(starts), neighbors, max_cost, limits);
}

}  // namespace taut::graph
