#pragma once

// D* Lite (Koenig and Likhachev, 2002): a search from the goals toward the start that outlives changes of
// costs and moves of the start. Ties are those of Generalized LPA* (Likhachev and Koenig, 2005): among equal
// keys a state whose cost rose goes first, and then the nearest to the start. So it follows one of the
// equally cheap paths across open ground, where the original expands them all.

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "grid/bits.hpp"
#include "search/replanner/replan_nodes.hpp"
#include "taut/detail/heap.hpp"

namespace taut::detail {

/// `Space` is a state space of the general search whose states are dense ids. It also has
/// `for_each_predecessor`, a consistent `heuristic(state)` of the cost from the start, and
/// `steps_from_start(state)`, which is below 2^15.
template <class Space>
class DStarLite {
 public:
  [[nodiscard]] Space& space() { return space_; }
  [[nodiscard]] const ReplanNodes& nodes() const { return nodes_; }

  void restart(std::size_t state_count) {
    nodes_.reset(state_count);
    open_.clear();
    backlog_.clear();
    key_modifier_ = 0;
  }

  /// Call it once the space's heuristic measures from the new start. `moved` is the old heuristic's value
  /// there, or infinity if the heuristic has changed in any other way.
  void move_start(Id start, double moved) {
    // Keys are rounded in proportion to their size, so k_m must not dwarf the cost that is left.
    constexpr double most_modifier = 256;
    start_ = start;
    key_modifier_ += moved;
    if (!(key_modifier_ < most_modifier * nodes_[start].rhs) || backlog_.entries().size() > nodes_.size())
      recompute_keys();
  }

  /// The new goals are in order.
  void replace_goals(const std::vector<Id>& old_goals, const std::vector<Id>& goals) {
    for (const Id state : old_goals) {
      if (std::binary_search(goals.begin(), goals.end(), state)) continue;
      nodes_[state].rhs = ReplanNode::unknown;
      update_vertex(state);
      enqueue(state, nodes_[state]);
    }
    for (const Id state : goals) {
      if (std::exchange(nodes_[state].rhs, 0) != 0) enqueue(state, nodes_[state]);
    }
  }

  /// Finds a state's best successor anew. It keeps the one it has among equals, so that paths stay steady.
  void update_vertex(Id state) {
    ReplanNode& node = nodes_[state];
    if (node.rhs == 0) return;
    double rhs = ReplanNode::unknown;
    double least_rank = rhs;
    const Id old_best = node.best_successor;
    space_.for_each_successor(state, [&](Id next, double cost) TAUT_INLINE_LAMBDA {
      const double total = cost_after(nodes_.peek(next).g, cost);
      const double rank = next == old_best ? total * least_gain : total;
      if (rank >= least_rank) return;
      least_rank = rank;
      rhs = total;
      node.best_successor = next;
    });
    if (std::exchange(node.rhs, rhs) != rhs) enqueue(state, node);
  }

  /// The paper's ComputeShortestPath: expands until no inconsistent state could change the start's cost. It
  /// spends expansions from `budget`, and says whether it got that far.
  bool compute_shortest_path(std::uint64_t& budget) {
    const ReplanNode& start = nodes_[start_];
    while (std::min(open_.top().key, backlog_.top().key) < key_for(start.rhs + key_modifier_) ||
           start.g < start.rhs) {
      if (budget == 0) return false;
      const Entry entry = (open_.top().key <= backlog_.top().key ? open_ : backlog_).pop();
      ReplanNode& node = nodes_[entry.state];
      if (node.g == node.rhs) continue;
      if ((entry.key | tie_bits) < key_of(entry.state, node)) {
        enqueue(entry.state, node);
        continue;
      }
      --budget;
      if (node.g > node.rhs) {
        lower(entry.state, node);
      } else {
        raise(entry.state, node);
      }
    }
    return true;
  }

  /// Call it between repairs. A repair works mostly on the entries that it pushed itself, so those start a
  /// small heap.
  void move_open_to_backlog() {
    for (const Entry& entry : open_.entries()) {
      if (nodes_[entry.state].g != nodes_[entry.state].rhs) backlog_.push(entry);
    }
    open_.clear();
  }

  /// Calls `visit(state)` from the start to a goal, if there is a path.
  void trace(auto visit) const {
    if (nodes_.peek(start_).rhs == ReplanNode::unknown) return;
    Id state = start_;
    for (; nodes_.peek(state).rhs != 0; state = nodes_.peek(state).best_successor) visit(state);
    visit(state);
  }

 private:
  /// A cost that falls by a smaller share is rounding noise.
  static constexpr double least_gain = 1 - 0x1p-48;

  /// The low bits of a key, which hold the steps from the start in place of the last digits of the cost.
  static constexpr std::uint64_t tie_bits = 0x7fff;

  struct Entry {
    std::uint64_t key = all_bits;
    Id state = 0;

    [[nodiscard]] bool precedes(const Entry& other) const { return key < other.key; }
  };

  /// Costs are ordered like their bits.
  static std::uint64_t key_for(double cost) { return bits_of(cost) << 1U & ~tie_bits; }

  [[nodiscard]] TAUT_INLINE std::uint64_t key_of(Id state, const ReplanNode& node) const {
    // The key of a state whose cost rose is lowered a little, so that no rounding can make it lose a tie.
    const double share = node.g < node.rhs ? 1 - 1e-9 : 1;
    return key_for((std::min(node.g, node.rhs) + space_.heuristic(state) + key_modifier_) * share) |
           space_.steps_from_start(state);
  }

  /// Always more than `g`, even where a step is lost in its rounding, or two states could lead to each other.
  static double cost_after(double g, double step) { return g + std::max(step, g * 0x1p-46); }

  TAUT_INLINE void enqueue(Id state, const ReplanNode& node) {
    if (node.g != node.rhs) open_.push({key_of(state, node), state});
  }

  TAUT_INLINE void lower(Id state, ReplanNode& node) {
    const double g = node.g = node.rhs;
    space_.for_each_predecessor(state, [&](Id previous, double cost) TAUT_INLINE_LAMBDA {
      const double rhs = cost_after(g, cost);
      if (rhs >= nodes_.peek(previous).rhs * least_gain) return;
      ReplanNode& neighbor = nodes_[previous];
      neighbor.rhs = rhs;
      neighbor.best_successor = state;
      enqueue(previous, neighbor);
    });
  }

  void raise(Id state, ReplanNode& node) {
    node.g = ReplanNode::unknown;
    enqueue(state, node);
    space_.for_each_predecessor(state, [&](Id previous, double /*cost*/) {
      if (nodes_.peek(previous).best_successor == state) update_vertex(previous);
    });
  }

  /// Gives each inconsistent state one entry, with its key as of now.
  void recompute_keys() {
    key_modifier_ = 0;
    queued_.clear();
    for (const Entry& entry : backlog_.entries()) {
      if (!std::exchange(nodes_[entry.state].is_marked, true)) queued_.push_back(entry.state);
    }
    backlog_.clear();
    for (const Id state : queued_) {
      nodes_[state].is_marked = false;
      enqueue(state, nodes_[state]);
    }
  }

  Space space_;
  ReplanNodes nodes_;
  Id start_ = 0;
  double key_modifier_ = 0;  // the paper's k_m: how far the start has moved since the keys were computed

  // Every inconsistent state has an entry in one of these whose key is at most its own. Others are out of
  // date.
  Heap<Entry> open_;
  Heap<Entry> backlog_;
  std::vector<Id> queued_;
};

}  // namespace taut::detail
