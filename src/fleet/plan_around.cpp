#include <algorithm>
#include <utility>

#include "fleet/check.hpp"
#include "fleet/request.hpp"
#include "fleet/sipp.hpp"
#include "fleet/watch.hpp"
#include "fleet/wording.hpp"

namespace taut::detail::fleet {
namespace {

/// The others as they are from `now` on, which becomes tick 0.
struct Others {
  std::span<const Timetable> paths;
  std::size_t now;

  [[nodiscard]] std::span<const Cell> ahead(std::size_t agent) const {
    return std::span(paths[agent]).subspan(std::min(now, paths[agent].size() - 1));
  }
};

FleetPlan check_room(const Lattice& lattice, const Others& others, Trip trip) {
  const std::size_t own = others.paths.size();
  for (std::size_t other = 0; other < own; ++other) {
    if (others.ahead(other).front() == trip.start)
      return failure(Status::refused, "", {other, own},
                     " have the same start, " + text_of(lattice, trip.start));
    if (others.ahead(other).back() == trip.goal)
      return failure(Status::refused, "", {other, own},
                     " have the same goal, " + text_of(lattice, trip.goal));
  }
  return {};
}

/// The instance has one agent. The others all have the number after it, which is never taken out of a draft.
FleetPlan search_around(const Instance& instance, const Others& others, std::uint64_t& budget, Watch& watch) {
  const Roadmap& roadmap = instance.roadmap;
  Reservations reservations(roadmap.size());
  Plan plan(1);
  Route& route = plan.front();
  for (std::size_t other = 0; other < others.paths.size(); ++other) {
    route.clear();
    for (const Cell cell : others.ahead(other))
      route.push_back(roadmap.node_at(roadmap.lattice().vertex(cell)));
    reservations.add(1, route);
  }
  const Draft draft(instance, reservations, 2);
  Sipp sipp(instance, draft);
  bool is_over = !sipp.begin(0, Sipp::no_limit);
  while (!is_over) {
    if (budget == 0 || watch.says_stop())
      return failure(Status::budget_exhausted, "no path was found in time");
    std::uint64_t slice = std::min(budget, CancelCheck::interval);
    budget -= slice;
    is_over = sipp.resume(slice);
    budget += slice;
  }
  if (!sipp.take(route))
    return failure(Status::unreachable, "the others leave ", {others.paths.size()}, " no way to its goal");
  return success(roadmap, std::move(plan),
                 static_cast<std::uint64_t>(instance.distances.front().ticks_from_start));
}

}  // namespace
}  // namespace taut::detail::fleet

taut::FleetPlan taut::plan_around(const Grid& grid, std::span<const Timetable> others, Trip trip,
                                  std::size_t now, const FleetOptions& options) {
  using namespace detail::fleet;
  Watch watch(options);
  if (options.effort || options.seconds)
    return failure(Status::refused,
                   "one path around others has no effort and no seconds; use max_expansions");
  const detail::Lattice& lattice = grid.state().lattice();
  const Options rules = movement_of(lattice, options, {trip.start});
  if (const std::string_view objection = objection_to_fleet(grid.state(), rules); !objection.empty())
    return failure(Status::refused, objection);
  const detail::Movement movement(grid.state(), rules);
  if (PlanCheck check = find_fault(movement, others, {.first_tick = now, .minds_steps = false}); !check) {
    FleetPlan refusal = failure(Status::refused, check.message);
    refusal.agents = std::move(check.agents);
    return refusal;
  }
  FleetPlan plan = check_trips(movement, {&trip, 1}, others.size());
  if (plan) plan = check_room(lattice, {others, now}, trip);
  if (!plan) return plan;

  // With prices the search can miss a way, so it is only proven that there is none without them.
  std::uint64_t budget = rules.max_expansions;
  for (const bool has_prices : {true, false}) {
    Instance instance = instance_of(Roadmap(movement, has_prices), {&trip, 1}, options.rotations);
    instance.distances.push_back(
        BucketFlood(instance.roadmap).measure(instance.starts.front(), instance.goals.front()));
    plan = search_around(instance, {others, now}, budget, watch);
    if (plan.status != Status::unreachable || !instance.roadmap.has_prices()) break;
  }
  return plan;
}
