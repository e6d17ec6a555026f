#include "taut/fleet.hpp"

#include <algorithm>

#include "found.hpp"
#include "interruptible.hpp"
#include "keywords.hpp"
#include "shared_grid.hpp"

namespace taut::python {
namespace {

/// The keywords that all calls about a fleet take.
struct FleetKeywords {
  FleetKeywords(const SharedGrid& map, const nb::dict& given, bool rotations) {
    const Keywords keywords(given, map.space, options.movement);
    keywords.goal_keywords.require_plain("is not for a fleet, whose goals are single cells");
    space = keywords.space;
    options.movement = keywords.options;
    options.rotations = rotations;
  }

  [[nodiscard]] std::vector<Trip> trips(nb::handle start_places, nb::handle goal_places) const {
    std::vector<Trip> all;
    for (const Query& query : read_pairs(space, start_places, goal_places))
      all.push_back({query.start.cell(), query.goal.cell()});
    return all;
  }

  [[nodiscard]] std::vector<Timetable> timetables(nb::handle paths) const {
    std::vector<Timetable> all;
    for (const nb::handle path : paths) all.push_back(space.cells(path));
    return all;
  }

  /// The fields of `FleetPlan` in Python. The places of all paths are one array.
  [[nodiscard]] nb::tuple write(const FleetPlan& plan) const {
    raise_if_refused(plan.status, plan.message);
    std::vector<Cell> cells;
    std::vector<std::int64_t> arrivals;
    cells.reserve(plan.sum_of_costs + plan.paths.size());
    for (const Timetable& path : plan.paths) {
      cells.insert(cells.end(), path.begin(), path.end());
      arrivals.push_back(std::ssize(path) - 1);
    }
    return nb::make_tuple(name(plan.status), plan.message, nb::tuple(nb::cast(plan.agents)), plan.lower_bound,
                          to_array(std::move(arrivals), std::array{plan.paths.size()}),
                          space.write_places(cells));
  }

  Space space;
  FleetOptions options;
};

/// `keep` gets the plan even if an exception interrupts the work.
void plan_all(SharedGrid& map, nb::handle starts, nb::handle goals, const nb::dict& given, bool rotations,
              nb::handle effort, nb::handle seconds, nb::handle threads, nb::handle progress,
              const nb::callable& keep) {
  const Turn turn = map.read();
  FleetKeywords keywords(map, given, rotations);
  const std::vector<Trip> trips = keywords.trips(starts, goals);
  FleetOptions& options = keywords.options;
  if (!effort.is_none()) options.effort = read_count(effort, "effort");
  if (!seconds.is_none()) options.seconds = read_number(seconds, "seconds");
  options.threads =
      static_cast<unsigned>(std::min<std::uint64_t>(read_count(threads, "threads"), Batch::cores()));
  Interruptible work;
  options.movement.cancel = work.cancel_check();
  if (!progress.is_none()) {
    options.progress = [&](const FleetProgress& now) {
      bool goes_on = false;
      work.call_python(
          [&] { goes_on = nb::cast<bool>(progress(now.sum_of_costs, now.lower_bound, now.share)); });
      return goes_on;
    };
  }
  work.run([&] {
    const FleetPlan plan = plan_fleet(map.grid, trips, options);
    work.call_python_anyway([&] { keep(keywords.write(plan)); });
  });
}

nb::tuple plan_one(SharedGrid& map, nb::handle other_paths, nb::handle start, nb::handle goal, nb::handle now,
                   const nb::dict& given, bool rotations) {
  const Turn turn = map.read();
  FleetKeywords keywords(map, given, rotations);
  const std::vector<Timetable> others = keywords.timetables(other_paths);
  const Trip trip{keywords.space.cell(start), keywords.space.cell(goal)};
  const std::uint64_t tick = read_count(now, "now");
  Interruptible work;
  keywords.options.movement.cancel = work.cancel_check();
  FleetPlan plan;
  work.run([&] { plan = plan_around(map.grid, others, trip, tick, keywords.options); });
  return keywords.write(plan);
}

nb::tuple check_paths(SharedGrid& map, nb::handle paths, nb::handle starts, nb::handle goals,
                      const nb::dict& given, bool rotations) {
  const Turn turn = map.read();
  const FleetKeywords keywords(map, given, rotations);
  const PlanCheck check =
      check_plan(map.grid, keywords.timetables(paths), keywords.options, keywords.trips(starts, goals));
  if (check.fault == PlanFault::refused) throw std::invalid_argument(check.message);
  return nb::make_tuple(name(check.fault), check.message, nb::tuple(nb::cast(check.agents)), check.tick,
                        keywords.space.write_place(check.cell));
}

OutputArray order_of(SharedGrid& map, nb::handle paths, const nb::dict& given) {
  const Turn turn = map.read();
  std::vector<std::uint64_t> rows;
  for (const Handover& one : passing_order(map.grid, FleetKeywords(map, given, true).timetables(paths)))
    rows.insert(rows.end(), {one.agent, one.tick, one.other, one.other_tick, one.is_in_rotation});
  return to_rows(std::move(rows), 5);
}

}  // namespace

void bind_fleet(nb::module_& module) {
  const nb::arg any = nb::arg();
  module.def("plan_fleet", plan_all, any, any, any, any, any, nb::arg().none(), nb::arg().none(), any,
             nb::arg().none(), any);
  module.def("plan_around", plan_one);
  module.def("check_plan", check_paths);
  module.def("passing_order", order_of);
}

}  // namespace taut::python
