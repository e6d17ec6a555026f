// The questions that only the engines for worlds answer.

#include <optional>
#include <span>

#include "../binding.hpp"
#include "../message.hpp"
#include "taut/field.hpp"
#include "taut/geometry.hpp"

namespace taut::binding {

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

/// -1 if there is none.
TAUT_EXPORT int taut_first_blocked(const GridHandle& map) {
  const WalkFrom& walk = arguments<WalkFrom>();
  const std::optional<std::size_t> segment = first_blocked(map->grid, walk.path, walk.now, walk.agent);
  return segment ? static_cast<int>(*segment) : -1;
}

}  // namespace taut::binding
