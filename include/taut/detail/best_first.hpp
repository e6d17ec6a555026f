#pragma once

// The general search. It knows nothing of grids, and is a template so that <taut/graph.hpp> can use it.

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "taut/detail/node_ids.hpp"
#include "taut/observer.hpp"

namespace taut::detail {

/// What an open list holds. It is out of date once its node has another g.
template <class Cost>
struct OpenNode {
  Cost g{};
  NodeId id = 0;
};

/// The heuristic of Dijkstra's algorithm.
template <class Cost>
struct ZeroHeuristic {
  Cost operator()(const auto& /*state*/) const { return {}; }
};

struct NoListener {
  void operator()(EventKind /*kind*/, const auto& /*search*/, NodeId /*node*/) const {}
};

/// Best-first search: it expands the open node of least f = g + h until no path can beat the best one found.
///
/// - `Space` names a `State` and a `Cost`, and has `is_goal(state)` and `for_each_successor(state, visit)`,
///   which calls `visit(next, cost)`.
/// - `Heuristic` gives the h of a state. It is asked once for each.
/// - `OpenList` has `push(f, entry)`, `pop(entry)`, `empty()` and `prune_at(cost)`. That may drop the entries
///   with f >= cost, and says whether any entry left may lead to a cheaper path. One that is not strictly
///   ordered needs an algorithm that reopens.
/// - `Listener` hears of each node that is generated, improved or expanded.
template <class Space, class Heuristic, class OpenList, class Listener = NoListener>
class BestFirstSearch {
 public:
  using State = typename Space::State;
  using Cost = typename Space::Cost;

  enum class Mark : std::uint8_t { unseen, open, closed };

  struct Node {
    Cost g{};
    Cost h{};
    NodeId parent = 0;  ///< A start is its own parent.
    Mark mark = Mark::unseen;
  };

  explicit BestFirstSearch(Space space = {}, Heuristic heuristic = {}, OpenList open_list = {},
                           Listener listener = {})
      : space_(std::move(space)),
        heuristic_(std::move(heuristic)),
        open_list_(std::move(open_list)),
        listener_(std::move(listener)) {}

  /// Forgets all nodes, and keeps their memory. The open list is the caller's to reset.
  void clear() {
    ids_.clear();
    nodes_.clear();
    goal_.reset();
  }

  void add_start(const State& state) {
    const NodeId start = node_of(state);
    if (is_unseen(start)) open(start, start, {});
  }

  /// Spends expansions from `budget`, and says whether the search is over. The algorithm has two steps:
  ///
  /// - `set_vertex(search, node)`: whether a node that has left the open list is to be expanded;
  /// - `update_vertex(search, node, successor, cost)`: what its expansion does to a successor.
  template <class Algorithm>
  bool run(Algorithm&& algorithm, std::uint64_t& budget) {
    for (OpenNode<Cost> entry; budget != 0;) {
      if (!open_list_.pop(entry)) return true;
      const NodeId node = entry.id;
      if (is_outdated(entry)) continue;
      nodes_[node].mark = Mark::closed;
      if (!algorithm.set_vertex(*this, node)) continue;

      --budget;
      report(EventKind::expand, node);
      const State expanded = state(node);  // a copy, since new nodes move the states
      if (space_.is_goal(expanded)) {
        if (!goal_ || g(node) < g(*goal_)) goal_ = node;
        if (!open_list_.prune_at(g(*goal_))) return true;
        continue;
      }
      space_.for_each_successor(expanded, [&](const State& next, const Cost& cost) {
        algorithm.update_vertex(*this, node, node_of(next), cost);
      });
    }
    return open_list_.empty();
  }

  /// The end of the best path so far.
  [[nodiscard]] std::optional<NodeId> goal() const { return goal_; }

  /// Calls `visit(node)` from a node back to its start.
  template <class Visit>
  void trace_back(NodeId node, Visit visit) const {
    for (; parent(node) != node; node = parent(node)) visit(node);
    visit(node);
  }

  /// Makes a node if the state has none.
  NodeId node_of(const State& state) {
    const auto [id, is_new] = ids_.insert(state);
    if (is_new) nodes_.push_back({.h = heuristic_(state)});
    return id;
  }

  /// Puts a node on the open list with a new parent and g.
  void open(NodeId node, NodeId parent, const Cost& g) {
    const EventKind kind = is_unseen(node) ? EventKind::generate : EventKind::improve;
    set_parent(node, parent, g);
    push(node);
    report(kind, node);
  }

  /// Puts a node on the open list as it is.
  void push(NodeId node) {
    nodes_[node].mark = Mark::open;
    open_list_.push(g(node) + h(node), OpenNode<Cost>{g(node), node});
  }

  void set_parent(NodeId node, NodeId parent, const Cost& g) {
    nodes_[node].parent = parent;
    nodes_[node].g = g;
  }

  void report(EventKind kind, NodeId node) { listener_(kind, *this, node); }

  [[nodiscard]] NodeId node_count() const { return static_cast<NodeId>(nodes_.size()); }
  [[nodiscard]] decltype(auto) state(NodeId node) const { return ids_[node]; }
  [[nodiscard]] Cost g(NodeId node) const { return nodes_[node].g; }
  [[nodiscard]] Cost h(NodeId node) const { return nodes_[node].h; }
  [[nodiscard]] NodeId parent(NodeId node) const { return nodes_[node].parent; }
  [[nodiscard]] bool is_unseen(NodeId node) const { return nodes_[node].mark == Mark::unseen; }
  [[nodiscard]] bool is_closed(NodeId node) const { return nodes_[node].mark == Mark::closed; }
  [[nodiscard]] bool is_improved_by(NodeId node, const Cost& g) const {
    return is_unseen(node) || g < nodes_[node].g;
  }

  [[nodiscard]] Space& space() { return space_; }
  [[nodiscard]] const Space& space() const { return space_; }
  [[nodiscard]] Heuristic& heuristic() { return heuristic_; }
  [[nodiscard]] OpenList& open_list() { return open_list_; }
  [[nodiscard]] Listener& listener() { return listener_; }

 private:
  /// An open list that declares `decreases_keys` holds one entry a node, and need not give back its g.
  [[nodiscard]] bool is_outdated(const OpenNode<Cost>& entry) const {
    constexpr bool decreases_keys = requires { OpenList::decreases_keys; };
    return !decreases_keys && (nodes_[entry.id].mark != Mark::open || !(g(entry.id) == entry.g));
  }

  Space space_;
  Heuristic heuristic_;
  OpenList open_list_;
  Listener listener_;
  NodeIds<State> ids_;
  std::vector<Node> nodes_;
  std::optional<NodeId> goal_;
};

}  // namespace taut::detail
