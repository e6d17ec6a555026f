#include "binding.hpp"
#include "message.hpp"
#include "taut/replanner.hpp"

namespace taut::binding {

struct ReplannerHandle {
  GridHandle map;
  Replanner replanner;
};

TAUT_EXPORT void taut_find(const GridHandle& map) {
  const auto& [start, goals, options] = arguments<PathQuery>();
  map->planner.find_cheapest(start, goals, options, latest_path());
  answer(latest_path());
}

TAUT_EXPORT void taut_warm_up(const GridHandle& map) { map->planner.warm_up(arguments<Options>()); }

TAUT_EXPORT ReplannerHandle* taut_replanner_new(const GridHandle& map) {
  const auto& [goals, options] = arguments<GoalQuery>();
  return new ReplannerHandle{map, Replanner(map->grid, goals, options)};
}

TAUT_EXPORT void taut_replanner_delete(ReplannerHandle* handle) { delete handle; }

TAUT_EXPORT void taut_replanner_find(ReplannerHandle& handle) {
  handle.replanner.find(arguments<Endpoint>(), latest_path());
  answer(latest_path());
}

TAUT_EXPORT void taut_replanner_set_goals(ReplannerHandle& handle) {
  handle.replanner.set_goals(arguments<GoalQuery>().goals);
}

TAUT_EXPORT void taut_replanner_set_avoid(ReplannerHandle& handle) {
  handle.replanner.set_avoid(arguments<CellSet>().cells);
}

}  // namespace taut::binding
