#pragma once

#include <array>
#include <map>
#include <optional>

#include "crowd/guides.hpp"

namespace taut::detail::crowd {

/// Gives each agent that has a goal the guide to its *target*: the nearest place to that goal that it can
/// reach. Mostly that is the goal. Otherwise rings around the goal are scanned, first on its own floor.
class Targets {
 public:
  Targets(Board& board, Guides& guides) : board_(board), guides_(guides) {}

  void advance(Budget& budget);

  /// For an agent that was changed.
  void forget(Member& member);

 private:
  struct Scan {
    AgentId id = 0;
    std::uint64_t version = 0;  // of the board
    int floor_rank = 0;         // 0 for the goal's floor, then 1 and 2 for those next to it, and so on
    int ring = 0;
    std::optional<Vertex> nearest;
    std::array<double, 2> gaps{};  // from the goal to the body there, and to its top-left cell
  };

  /// A goal, a size and a region.
  using Question = std::array<std::int64_t, 5>;

  [[nodiscard]] Question question_of(const Member& member);
  void scan(Budget& budget);
  void consider(const Member& member, Cell place);
  void assign(Member& member, Vertex target, std::uint64_t version);

  Board& board_;
  Guides& guides_;
  std::optional<Scan> scan_;
  std::size_t first_ = 0;  // agents take turns at being scanned for

  // For one tick, since regions are numbered anew. With the version of the board.
  std::map<Question, std::pair<Vertex, std::uint64_t>> answers_;
};

}  // namespace taut::detail::crowd
