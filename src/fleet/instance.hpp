#pragma once

#include <cstdint>
#include <vector>

#include "fleet/goal_distances.hpp"

namespace taut::detail::fleet {

/// What a fleet has to do.
struct Instance {
  [[nodiscard]] Robot size() const { return static_cast<Robot>(starts.size()); }
  [[nodiscard]] bool is_home(Robot robot, Node at) const {
    return at == goals[robot] || goals[robot] == none;
  }

  Roadmap roadmap;
  bool allows_rotations = true;

  // By agent. One whose goal is `none` may end anywhere.
  std::vector<Node> starts;
  std::vector<Node> goals;
  std::vector<GoalDistances> distances;
};

/// A route for each agent.
using Plan = std::vector<Route>;

inline std::int64_t price_of(const Roadmap& roadmap, const Plan& plan) {
  std::int64_t sum = 0;
  for (const Route& route : plan) sum += roadmap.price_of(route);
  return sum;
}

}  // namespace taut::detail::fleet
