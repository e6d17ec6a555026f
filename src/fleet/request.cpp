#include "fleet/request.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "fleet/wording.hpp"
#include "taut/detail/node_ids.hpp"

namespace taut::detail::fleet {
namespace {

/// Checks the starts, or the goals.
FleetPlan check_ends(const WorldGround& ground, std::span<const Trip> trips, std::size_t first_agent,
                     Cell Trip::*end) {
  const bool is_start = end == &Trip::start;
  const std::string role = is_start ? "start" : "goal";
  NodeIds<Id> cells;
  for (std::size_t i = 0; i < trips.size(); ++i) {
    const Cell cell = trips[i].*end;
    const bool is_inside = ground.lattice.contains(cell);
    if (!ground.can_stand(cell)) {
      return failure(
          !is_inside ? Status::out_of_bounds
          : is_start ? Status::start_blocked
                     : Status::goal_blocked,
          "the " + role + " of ", {first_agent + i},
          ", " + text_of(ground.lattice, cell) + (is_inside ? ", is blocked" : ", is outside the map"));
    }
    if (const auto [other, is_new] = cells.insert(ground.layout().id(ground.lattice.vertex(cell))); !is_new) {
      return failure(Status::refused, "", {first_agent + other, first_agent + i},
                     " have the same " + role + ", " + text_of(ground.lattice, cell));
    }
  }
  return {};
}

}  // namespace

Options movement_of(const Lattice& lattice, const FleetOptions& options, std::vector<Cell> starts) {
  Options movement = options.movement;
  if (lattice.is_hex() && movement.moves == Moves::four) movement.moves = Moves::six;
  if (movement.avoid.empty()) return movement;
  const auto precedes = [](Cell a, Cell b) {
    return std::tie(a.floor, a.y, a.x) < std::tie(b.floor, b.y, b.x);
  };
  sort_by(starts, precedes);
  std::erase_if(movement.avoid,
                [&](Cell cell) { return std::binary_search(starts.begin(), starts.end(), cell, precedes); });
  return movement;
}

std::string_view objection_to_fleet(const GridState& grid, const Options& movement) {
  if (grid.lattice().cell_count() > FleetOptions::max_cells)
    return "a fleet's map has at most 8192 × 8192 cells";
  const std::string_view objection = objection_of(&OptionFacts::fleet, movement);
  return objection.empty() ? objection_to_movement(grid, movement) : objection;
}

FleetPlan failure(Status status, std::string_view before, std::vector<std::size_t> agents,
                  const std::string& after) {
  FleetPlan plan;
  plan.status = status;
  plan.message = std::string(before) + (agents.empty() ? "" : text_of(agents)) + after;
  plan.agents = std::move(agents);
  return plan;
}

FleetPlan check_trips(const Movement& movement, std::span<const Trip> trips, std::size_t first_agent) {
  for (Cell Trip::*const end : {&Trip::start, &Trip::goal}) {
    if (FleetPlan ends = check_ends(movement.ground(), trips, first_agent, end); !ends) return ends;
  }
  std::vector<std::size_t> cut_off;
  Reachable reachable;
  for (std::size_t i = 0; i < trips.size(); ++i) {
    reachable.begin(movement.ground().steps->regions(), movement.lattice().vertex(trips[i].start));
    if (!reachable.holds(movement.lattice().vertex(trips[i].goal))) cut_off.push_back(first_agent + i);
  }
  if (cut_off.empty()) return {};
  return failure(Status::unreachable, "", cut_off,
                 cut_off.size() != 1
                     ? " cannot reach their goals"
                     : " cannot reach its goal, " +
                           text_of(movement.lattice(), trips[cut_off.front() - first_agent].goal));
}

Instance instance_of(Roadmap roadmap, std::span<const Trip> trips, bool allows_rotations) {
  Instance instance{std::move(roadmap), allows_rotations, {}, {}, {}};
  const auto node_of = [&](Cell cell) {
    return instance.roadmap.node_at(instance.roadmap.lattice().vertex(cell));
  };
  for (const Trip& trip : trips) {
    instance.starts.push_back(node_of(trip.start));
    instance.goals.push_back(node_of(trip.goal));
  }
  return instance;
}

FleetPlan success(const Roadmap& roadmap, Plan plan, std::uint64_t lower_bound) {
  FleetPlan answer;
  answer.lower_bound = lower_bound;
  answer.paths.resize(plan.size());
  for (std::size_t agent = 0; agent < plan.size(); ++agent) {
    const Route route = std::move(plan[agent]);
    answer.paths[agent].reserve(route.size());
    for (const Node node : route) answer.paths[agent].push_back(roadmap.lattice().cell(roadmap.vertex(node)));
    answer.sum_of_costs += route.size() - 1;
    answer.makespan = std::max<std::uint64_t>(answer.makespan, route.size() - 1);
  }
  return answer;
}

}  // namespace taut::detail::fleet
