#include <vector>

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
  Arguments in;
  const Endpoint start = in.endpoint();
  const std::span<const Goal> goals = in.goals();
  map->planner.find_cheapest(start, goals, in.options(), latest_path());
  answer(latest_path());
}

TAUT_EXPORT void taut_warm_up(const GridHandle& map) { map->planner.warm_up(Arguments().options()); }

TAUT_EXPORT Field* taut_field(const GridHandle& map, double limit) {
  Arguments in;
  const std::span<const Goal> sources = in.goals();
  auto* field = new Field(map->grid, sources, in.options(), limit);
  const Rect area = field->area();
  answer({number_of(field->status()), address_of(field->refusal().data()), number_of(field->refusal().size()),
          number_of(field->path({-1, -1}).moves), number_of(area.x), number_of(area.y), number_of(area.width),
          number_of(area.height), address_of(field->costs().data()), address_of(field->steps().data()),
          address_of(field->sources().data())});
  return field;
}

TAUT_EXPORT void taut_field_delete(Field* field) { delete field; }

TAUT_EXPORT ReplannerHandle* taut_replanner_new(const GridHandle& map) {
  Arguments in;
  const std::span<const Goal> goals = in.goals();
  return new ReplannerHandle{map, Replanner(map->grid, goals, in.options())};
}

TAUT_EXPORT void taut_replanner_delete(ReplannerHandle* handle) { delete handle; }

TAUT_EXPORT void taut_replanner_find(ReplannerHandle& handle) {
  handle.replanner.find(Arguments().endpoint(), latest_path());
  answer(latest_path());
}

TAUT_EXPORT void taut_replanner_set_goals(ReplannerHandle& handle) {
  handle.replanner.set_goals(Arguments().goals());
}

TAUT_EXPORT void taut_replanner_set_avoid(ReplannerHandle& handle) {
  std::vector<Cell> cells;
  Arguments().cells(cells);
  handle.replanner.set_avoid(cells);
}

}  // namespace taut::binding
