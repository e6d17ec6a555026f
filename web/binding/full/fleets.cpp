#include "taut/fleet.hpp"

#include <vector>

#include "../binding.hpp"
#include "../message.hpp"

namespace taut::binding {
namespace {

std::vector<Timetable> timetables_of(const Timetables& flat) {
  std::vector<Timetable> paths;
  const Cell* next = reinterpret_cast<const Cell*>(flat.cells.data());
  for (const std::int32_t length : flat.lengths) {
    paths.emplace_back(next, next + length);
    next += length;
  }
  return paths;
}

/// With one thread, which calls back with its progress as the answer.
FleetQuery& fleet_query() {
  auto& query = arguments<FleetQuery>();
  query.options.threads = 1;
  query.options.progress = [](const FleetProgress& progress) {
    answer(progress);
    return taut_call_back(0, 0, 0) != 0;
  };
  return query;
}

/// What the answer of the latest call lies in.
struct FleetAnswer {
  FlatPlan plan;
  std::vector<std::int32_t> numbers;
  std::vector<Cell> cells;
  PlanCheck check;
};

FleetAnswer& fleet_answer() {
  static FleetAnswer held;
  return held;
}

void answer_plan(FleetPlan plan) {
  FleetAnswer& held = fleet_answer();
  for (const Timetable& path : std::exchange(plan.paths, {})) {
    held.numbers.push_back(static_cast<std::int32_t>(path.size()));
    held.cells.insert(held.cells.end(), path.begin(), path.end());
  }
  held.plan = {std::move(plan), {held.numbers, numbers_in<std::int32_t>(std::span<const Cell>(held.cells))}};
  answer(held.plan);
}

}  // namespace

TAUT_EXPORT void taut_plan_fleet(const GridHandle& map) {
  const FleetQuery& query = fleet_query();
  answer_plan(plan_fleet(map->grid, query.trips, query.options));
}

TAUT_EXPORT void taut_plan_around(const GridHandle& map, std::size_t now) {
  const auto& [trips, others, options] = fleet_query();
  answer_plan(plan_around(map->grid, timetables_of(others), trips.front(), now, options));
}

TAUT_EXPORT void taut_check_plan(const GridHandle& map) {
  const auto& [trips, paths, options] = fleet_query();
  answer(fleet_answer().check = check_plan(map->grid, timetables_of(paths), options, trips));
}

TAUT_EXPORT void taut_passing_order(const GridHandle& map) {
  std::vector<std::int32_t>& numbers = fleet_answer().numbers;
  for (const Handover& handover : passing_order(map->grid, timetables_of(fleet_query().paths))) {
    for (const std::size_t number : {handover.agent, handover.tick, handover.other, handover.other_tick})
      numbers.push_back(static_cast<std::int32_t>(number));
    numbers.push_back(handover.is_in_rotation ? 1 : 0);
  }
  answer_flat<std::int32_t>(numbers);
}

/// It must follow each of the calls above, once the answer is read.
TAUT_EXPORT void taut_fleet_release() { fleet_answer() = {}; }

}  // namespace taut::binding
