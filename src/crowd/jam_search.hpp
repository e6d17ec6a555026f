#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "crowd/board.hpp"

namespace taut::detail::crowd {

/// A few agents that stand still while a way out is searched for them.
struct JamProblem {
  std::vector<AgentId> members;              // the first is the one that has stalled
  std::vector<std::optional<Vertex>> goals;  // by member; one without may end anywhere
  std::vector<Vertex> places;                // around the first, where that one can stand
  std::uint64_t seed = 0;
};

/// Steps that are taken at once.
struct JamStep {
  AgentId id;
  Vertex to;
};
using JamPlan = std::vector<std::vector<JamStep>>;

class JamSearch {
 public:
  virtual ~JamSearch() = default;

  /// Says whether the search is over.
  virtual bool advance(Budget& budget) = 0;

  /// Empty if it has found none.
  [[nodiscard]] virtual JamPlan plan() const = 0;
};

/// LaCAM on the problem's places, for any number of agents of size 1.
std::unique_ptr<JamSearch> search_as_fleet(Board& board, const JamProblem& problem, Budget& budget);

/// A* over the places of a few agents of any size, which step one at a time.
inline constexpr std::size_t most_joint_members = 5;
std::unique_ptr<JamSearch> search_jointly(Board& board, const JamProblem& problem);

}  // namespace taut::detail::crowd
