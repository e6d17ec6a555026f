#pragma once

#include <span>
#include <vector>

#include "crowd/board.hpp"
#include "taut/detail/heap.hpp"

namespace taut::detail::crowd {

/// Finds a waiting agent a short way around the others to a free place that is nearer to its target. That is
/// how agents overtake, and how a group fills the ground around its goal. One that has met its group and
/// has no such way is settled too.
class Detours {
 public:
  explicit Detours(Board& board) : board_(board) {}

  void advance(Budget& budget);

 private:
  struct OpenPlace {
    [[nodiscard]] bool precedes(const OpenPlace& other) const {
      return cost != other.cost ? cost < other.cost : node < other.node;
    }

    double cost = unknown_cost;
    NodeId node = std::numeric_limits<NodeId>::max();
  };

  [[nodiscard]] bool is_due(const Member& member) const;
  void search(Member& member, Budget& budget);

  Board& board_;
  std::size_t next_ = 0;  // agents take turns
  NodeIds<Vertex> places_;
  std::vector<NodeId> parents_;
  Heap<OpenPlace> open_;
};

}  // namespace taut::detail::crowd
