#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include "crowd/cost_to_go.hpp"
#include "taut/crowd.hpp"

namespace taut::detail::crowd {

inline constexpr AgentId nobody = std::numeric_limits<AgentId>::max();

/// The number of a tick.
using Time = std::int64_t;
inline constexpr Time long_ago = -CrowdAgent::max_ticks_per_step;

/// What the agents of one size share that head for one place.
struct Guide {
  Vertex target;
  int size = 1;
  std::vector<AgentId> members;
  CostToGo costs;
  std::uint64_t version = 0;  // of the board when `costs` were begun
  bool is_requested = false;
  double reach = 0;          // the highest cost at which a member has settled
  AgentId nearest = nobody;  // of the members, to the target
};

/// An agent with all that the crowd knows of it.
struct Member {
  [[nodiscard]] int size() const { return agent.size; }
  [[nodiscard]] Rect body_at(Vertex place) const { return {place.x, place.y, size(), size()}; }
  [[nodiscard]] bool is_active() const { return is_present && !agent.is_pinned && !is_blocked; }
  [[nodiscard]] bool has_target() const { return is_active() && guide != nullptr; }
  [[nodiscard]] bool is_under_way() const { return is_active() && agent.goal && !is_settled; }

  /// Whether it is under way and knows the way.
  [[nodiscard]] bool is_guided() const { return is_under_way() && guide != nullptr && !is_guessing; }

  /// Whether another agent is its *mate*: one that heads for the same spot, with as good a right to be there.
  [[nodiscard]] bool gathers_around(const Member& other) const {
    if (guide == nullptr || other.guide == nullptr || (other.is_cut_off && !is_cut_off)) return false;
    return guide == other.guide || (is_cut_off && agent.goal == other.agent.goal) ||
           !is_empty(overlap(body_at(guide->target), other.body_at(other.guide->target)));
  }

  /// It ranks below all others for so many steps, and then below those of its priority.
  void demote(Time now, Time steps) {
    set_out_at = now;
    demoted_until = now + steps * agent.ticks_per_step;
  }

  CrowdAgent agent;
  Vertex at;
  Vertex came_from;
  Time stepped_at = long_ago;
  bool is_present = false;
  bool is_blocked = false;

  // Its target is the nearest place to its goal that it can reach.
  Guide* guide = nullptr;
  std::size_t place_in_guide = 0;
  std::uint64_t target_version = 0;  // of the board
  bool is_cut_off = false;
  bool is_guessing = false;  // its guide does not know its place, so `cost` is that of a straight line
  double cost = 0;           // from `at` to the target

  bool is_settled = false;  // see gathering.hpp
  bool has_met_group = false;

  Time set_out_at = 0;
  Time demoted_until = 0;  // it ranks below all priorities
  std::size_t rank = 0;    // its place in the `Ranking`

  Time acted_at = long_ago;
  Time pushed_at = long_ago;
  AgentId pushed_by = nobody;  // whose turn it was
  int pushes = 0;              // in a row
  bool is_choosing = false;

  AgentId yields_to = nobody;  // the leader of a clearing
  Time yields_until = 0;
  bool has_met_large = false;  // in its last turn, itself included
  Time clearing_after = 0;
  int clearings = 0;  // that it has led since it last got nearer by itself

  // Of its progress.
  Vertex best_at;
  double best_cost = unknown_cost;
  Time stalled = 0;          // ticks that it has waited or been pushed back since it came to `best_at`
  Time waited = 0;           // of those, since its last step
  int vain_pushes = 0;       // its turns since then in which others made way
  AgentId blocker = nobody;  // the last agent that was in its way

  std::vector<Vertex> detour;  // from its end back
  Time detour_after = 0;       // so much waiting
  std::uint32_t jam = 0;       // the number of the jam that moves it, or 0
  unsigned jam_attempts = 0;
  Time jam_after = 0;
};

}  // namespace taut::detail::crowd
