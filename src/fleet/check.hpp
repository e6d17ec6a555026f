#pragma once

#include <span>

#include "fleet/movement.hpp"
#include "taut/fleet.hpp"

namespace taut::detail::fleet {

struct PlanRules {
  std::size_t first_tick = 0;
  bool allows_rotations = true;

  /// Otherwise it is only a fault to be outside the map, or on one cell with another agent.
  bool minds_steps = true;
};

/// The earliest fault of some paths.
PlanCheck find_fault(const Movement& movement, std::span<const Timetable> paths, const PlanRules& rules);

}  // namespace taut::detail::fleet
