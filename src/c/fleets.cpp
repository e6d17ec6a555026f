#include <cmath>

#include "handles.hpp"
#include "taut/fleet.hpp"
#include "values.hpp"

using namespace taut::c;

struct taut_fleet_plan {
  taut::FleetPlan plan;  // without its paths
  std::vector<taut_cell> cells;
  std::vector<taut_timetable> paths;
};

namespace {

/// `taut::FleetOptions`, with the callbacks that they point to.
struct FleetSettings {
  explicit FleetSettings(const taut_fleet_options* given) {
    const taut_fleet_options from = read_options(given, taut_default_fleet_options());
    if (from.movement != nullptr) options.movement = movement.set(from.movement);
    if (from.effort < -1) reject("effort", "must be 0 or more, or -1");
    if (from.effort != -1) options.effort = from.effort;
    if (from.seconds != INFINITY) options.seconds = from.seconds;
    options.threads = to_threads(from.threads);
    options.rotations = from.rotations != 0;
    if (from.on_progress == nullptr) return;
    options.progress = [from](const taut::FleetProgress& now) {
      const taut_fleet_progress progress{static_cast<int64_t>(now.sum_of_costs.value_or(UINT64_MAX)),
                                         static_cast<int64_t>(now.lower_bound), now.share};
      return from.on_progress(&progress, from.user) != 0;
    };
  }

  Settings movement;
  taut::FleetOptions options;
};

taut::Trip to_trip(taut_trip trip) { return {to_cell(trip.start), to_cell(trip.goal)}; }

std::vector<taut::Trip> to_trips(const taut_trip* first, size_t count) {
  std::vector<taut::Trip> trips;
  convert_all(array(first, count, "trips"), trips, to_trip);
  return trips;
}

std::vector<taut::Timetable> to_timetables(const taut_timetable* first, size_t count) {
  std::vector<taut::Timetable> paths;
  convert_all(array(first, count, "paths"), paths,
              [](taut_timetable path) { return to_cells(path.cells, path.count); });
  return paths;
}

/// `make` may read the plan that it replaces. If it fails, no earlier plan is left to be followed.
template <class Make>
taut_status replace_plan(taut_fleet_plan* place, Make make) noexcept {
  const taut_status status = guarded([&] {
    taut_fleet_plan& self = required(place, "plan");
    self = {make(), {}, {}};
    self.cells.reserve(self.plan.sum_of_costs + self.plan.paths.size());
    for (const taut::Timetable& path : std::exchange(self.plan.paths, {})) {
      self.paths.push_back({self.cells.data() + self.cells.size(), path.size()});
      for (const taut::Cell cell : path) self.cells.push_back(from_cell(cell));
    }
    return self.plan ? TAUT_OK : report(static_cast<taut_status>(self.plan.status), self.plan.message);
  });
  if (status < 0 && place != nullptr) *place = {};
  return status;
}

}  // namespace

taut_status taut_init_fleet_options(taut_fleet_options* options, size_t struct_size) {
  return init_options(options, struct_size,
                      {.effort = -1, .seconds = INFINITY, .rotations = taut::FleetOptions().rotations});
}

taut_status taut_fleet_plan_create(taut_fleet_plan** plan) {
  return create(plan, [] { return new taut_fleet_plan; });
}

void taut_fleet_plan_destroy(taut_fleet_plan* plan) { delete plan; }

taut_status taut_fleet_plan_get_info_sized(const taut_fleet_plan* plan, taut_fleet_plan_info* info,
                                           size_t struct_size) {
  return guarded([&] {
    const taut_fleet_plan& self = required(plan, "plan");
    write_sized(info, struct_size,
                {self.paths.data(), self.paths.size(), self.plan.agents.data(), self.plan.agents.size(),
                 static_cast<int64_t>(self.plan.sum_of_costs), static_cast<int64_t>(self.plan.lower_bound),
                 static_cast<int64_t>(self.plan.makespan)});
  });
}

taut_status taut_plan_fleet(const taut_grid* grid, const taut_trip* trips, size_t count,
                            const taut_fleet_options* options, taut_fleet_plan* plan) {
  return replace_plan(plan, [&] {
    return plan_fleet(grid_of(grid), to_trips(trips, count), FleetSettings(options).options);
  });
}

taut_status taut_plan_around(const taut_grid* grid, const taut_timetable* others, size_t count,
                             taut_trip trip, size_t now, const taut_fleet_options* options,
                             taut_fleet_plan* plan) {
  return replace_plan(plan, [&] {
    return plan_around(grid_of(grid), to_timetables(others, count), to_trip(trip), now,
                       FleetSettings(options).options);
  });
}

taut_status taut_check_plan_sized(const taut_grid* grid, const taut_timetable* paths, size_t count,
                                  const taut_trip* trips, const taut_fleet_options* options,
                                  taut_plan_check_info* info, size_t struct_size) {
  return guarded([&] {
    const taut::PlanCheck check =
        check_plan(grid_of(grid), to_timetables(paths, count), FleetSettings(options).options,
                   to_trips(trips, trips == nullptr ? 0 : count));
    const auto agent = [&](size_t place) {
      return check.agents.empty() ? 0 : check.agents[std::min(place, check.agents.size() - 1)];
    };
    write_sized(
        info, struct_size,
        {agent(0), agent(1), check.tick, from_cell(check.cell), static_cast<taut_plan_fault>(check.fault)});
    return check ? TAUT_OK : report(TAUT_REFUSED, check.message);
  });
}

taut_status taut_passing_order(const taut_grid* grid, const taut_timetable* paths, size_t path_count,
                               taut_handover* order, size_t capacity, size_t* count) {
  return guarded([&] {
    const std::vector<taut::Handover> all = passing_order(grid_of(grid), to_timetables(paths, path_count));
    claim(order, capacity, all.size(), count);
    std::transform(all.begin(), all.end(), order, [](const taut::Handover& one) {
      return taut_handover{one.agent, one.tick, one.other, one.other_tick, one.is_in_rotation};
    });
  });
}
