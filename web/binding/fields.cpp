#include <cstdint>
#include <span>
#include <vector>

#include "binding.hpp"
#include "message.hpp"
#include "taut/field.hpp"

namespace taut::binding {

TAUT_EXPORT Field* taut_field(const GridHandle& map, double limit, Flow flow) {
  const auto& [sources, options] = arguments<GoalQuery>();
  return new Field(map->grid, sources, options, limit, flow);
}

/// Without values, they are the costs of a field around the sources.
TAUT_EXPORT Field* taut_field_from(const GridHandle& map, double limit, Flow flow, double scale,
                                   const double* values) {
  const auto& [sources, options] = arguments<GoalQuery>();
  auto* const field = values == nullptr ? new Field(map->grid, sources, options) : new Field();
  if (values == nullptr && !*field) return field;
  const std::span starts = values == nullptr ? field->costs() : std::span(values, cell_count(map->grid));
  field->compute_from(map->grid, starts, scale, options, limit, flow);
  return field;
}

TAUT_EXPORT void taut_field_describe(const Field& field) {
  static_assert(sizeof(Heading) == 2 * sizeof(float));
  const std::span ways(reinterpret_cast<const float*>(field.directions().data()),
                       2 * field.directions().size());
  answer(FieldArrays{field.status(), field.refusal(), field.area(), field.floors(), field.costs(),
                     field.steps(), field.sources(), ways});
}

/// Answers with the steps that are links, each as a link from its cell to the next.
TAUT_EXPORT void taut_field_links(const Field& field, const GridHandle& map) {
  Links taken;
  for (const Link& link : map->grid.links()) {
    for (const Cell end : {link.from, link.to}) {
      if (field.step(end) == Field::by_link) taken.links.push_back({end, field.next(end).value_or(end)});
    }
  }
  answer(taken);
}

TAUT_EXPORT void taut_field_path(const Field& field) {
  latest_path() = field.path(arguments<Cell>());
  answer(latest_path());
}

TAUT_EXPORT void taut_field_delete(Field* field) { delete field; }

}  // namespace taut::binding
