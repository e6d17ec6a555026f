#include "binding.hpp"
#include "message.hpp"
#include "taut/field.hpp"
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

TAUT_EXPORT Field* taut_field(const GridHandle& map, double limit) {
  const auto& [sources, options] = arguments<GoalQuery>();
  return new Field(map->grid, sources, options, limit);
}

TAUT_EXPORT void taut_field_describe(const Field& field) {
  static_assert(sizeof(Heading) == 2 * sizeof(float));
  const std::span ways(reinterpret_cast<const float*>(field.directions().data()),
                       2 * field.directions().size());
  answer(FieldArrays{field.status(), field.refusal(), field.area(), field.costs(), field.steps(),
                     field.sources(), ways});
}

TAUT_EXPORT void taut_field_path(const Field& field, int x, int y) {
  latest_path() = field.path({x, y});
  answer(latest_path());
}

TAUT_EXPORT void taut_field_delete(Field* field) { delete field; }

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
  handle.replanner.set_avoid(arguments<Avoided>().cells);
}

}  // namespace taut::binding
