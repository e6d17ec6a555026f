#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <vector>

#include "crowd/jam_search.hpp"

namespace taut::detail::crowd {

/// Frees the agents that pushing cannot, as in a dead end. The agents around one that has stalled stand still
/// while a complete search finds them a plan, and then follow it on cells that others may not enter. Each
/// attempt for the same agent takes in twice as many places, and may search twice as long.
class Jams {
 public:
  explicit Jams(Board& board) : board_(board) {}

  /// Finds jams, in this order of their first agents, and searches for one plan at a time.
  void advance(std::span<const AgentId> order, Budget& budget);

  /// Takes the steps of this tick.
  void follow_plans();

  /// Ends the jam of an agent, if it is in one.
  void release(const Member& member);

 private:
  struct Jam {
    std::vector<AgentId> members;
    std::vector<Vertex> claims;
    JamPlan plan;
    std::size_t done = 0;  // of `plan`
  };

  enum class Verdict : std::uint8_t { go, wait, give_up };

  [[nodiscard]] Time patience(const Member& member) const;
  [[nodiscard]] bool leads_jam(const Member& member) const;
  void begin(Member& leader, Budget& budget);
  void survey(JamProblem& problem, std::size_t most_places, std::size_t most_members, bool takes_any_size);
  void set_goals(JamProblem& problem) const;
  void end_search(JamPlan plan);
  bool claim(std::uint32_t number, Rect cells);
  void drop_claims(Jam& jam);
  [[nodiscard]] Verdict judge(std::span<const JamStep> steps);

  Board& board_;
  std::map<std::uint32_t, Jam> jams_;
  std::uint32_t last_number_ = 0;  // that of the jam that is searched for
  std::unique_ptr<JamSearch> search_;
  Budget effort_ = 0;  // that the search may still spend
  Time begun_at_ = 0;
  NodeIds<Vertex> places_;
};

}  // namespace taut::detail::crowd
