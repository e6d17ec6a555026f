#pragma once

#include <cstdint>
#include <list>
#include <span>
#include <vector>

#include "crowd/board.hpp"
#include "fleet/dice.hpp"

namespace taut::detail::crowd {

/// Makes room where agents are packed too tightly for pushing, as large ones easily are. An agent that has
/// waited, with none of a higher rank beside it, *leads* a clearing: for some ticks the agents around it back
/// away. If that keeps failing, they may have nowhere to go, and the leader's group loses its rank.
class Clearings {
 public:
  explicit Clearings(Board& board) : board_(board) {}

  /// Begins those that are due, in this order of their leaders.
  void advance(std::span<const AgentId> order, Budget& budget);

  /// Takes the steps of this tick.
  void back_away();

  void clear() { clearings_.clear(); }

 private:
  struct Clearing {
    AgentId leader = nobody;
    Time end = 0;
    NodeIds<Vertex> cells;         // breadth first from the leader
    std::vector<int> distances;    // by cell, in half steps
    std::vector<AgentId> members;  // the nearest first
  };

  [[nodiscard]] bool is_due(const Member& member) const;
  void begin(Member& leader, Budget& budget);
  [[nodiscard]] bool survey(const Member& leader, Clearing& clearing);
  void demote_group(const Member& leader);

  /// The sum over the corners of the body; 0 if one is outside the clearing.
  [[nodiscard]] static int distance_of(const Clearing& clearing, Rect body);

  Board& board_;
  Dice dice_{0};
  std::list<Clearing> clearings_;
  std::vector<int> gaps_;  // by cell of the survey: the steps since the last agent
};

}  // namespace taut::detail::crowd
