#pragma once

// What the calls of <taut/fleet.hpp> have in common, from their arguments to their answers.

#include <span>
#include <string>
#include <vector>

#include "fleet/instance.hpp"
#include "taut/fleet.hpp"

namespace taut::detail::fleet {

/// `options.movement` as it applies to a map, for agents that start on some cells.
Options movement_of(const Lattice& lattice, const FleetOptions& options, std::vector<Cell> starts);

/// Why a fleet cannot be planned or checked; empty if it can.
std::string_view objection_to_fleet(const GridState& grid, const Options& movement);

/// An answer without a plan. The message is `before`, the agents, and `after`.
FleetPlan failure(Status status, std::string_view before, std::vector<std::size_t> agents = {},
                  const std::string& after = {});

/// Whether each trip could be made if the agent were alone, and no two share an end. The first trip is that
/// of agent `first_agent`.
FleetPlan check_trips(const Movement& movement, std::span<const Trip> trips, std::size_t first_agent);

/// Of trips whose ends have nodes. It has no distances yet.
Instance instance_of(Roadmap roadmap, std::span<const Trip> trips, bool allows_rotations);

/// The routes as timetables, with their figures. It uses up `plan`.
FleetPlan success(const Roadmap& roadmap, Plan plan, std::uint64_t lower_bound);

}  // namespace taut::detail::fleet
