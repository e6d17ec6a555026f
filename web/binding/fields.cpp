#include <cstdint>
#include <span>

#include "binding.hpp"
#include "message.hpp"
#include "taut/field.hpp"

namespace taut::binding {

TAUT_EXPORT Field* taut_field(const GridHandle& map, double limit, Flow flow) {
  const auto& [sources, options] = arguments<GoalQuery>();
  return new Field(map->grid, sources, options, limit, flow);
}

TAUT_EXPORT void taut_field_describe(const Field& field) {
  static_assert(sizeof(Heading) == 2 * sizeof(float));
  const std::span ways(reinterpret_cast<const float*>(field.directions().data()),
                       2 * field.directions().size());
  answer(FieldArrays{field.status(), field.refusal(), field.area(), field.floors(), field.costs(),
                     field.steps(), field.sources(), ways});
}

TAUT_EXPORT void taut_field_path(const Field& field) {
  latest_path() = field.path(arguments<Cell>());
  answer(latest_path());
}

TAUT_EXPORT void taut_field_delete(Field* field) { delete field; }

}  // namespace taut::binding
