#include "../binding.hpp"
#include "../message.hpp"
#include "taut/live_field.hpp"

namespace taut::binding {

struct LiveFieldHandle {
  GridHandle map;
  LiveField live;
};

TAUT_EXPORT LiveFieldHandle* taut_live_field_new(const GridHandle& map, double limit, Flow flow) {
  const auto& [sources, options] = arguments<GoalQuery>();
  return new LiveFieldHandle{map, LiveField(map->grid, sources, options, limit, flow)};
}

TAUT_EXPORT void taut_live_field_delete(LiveFieldHandle* handle) { delete handle; }

TAUT_EXPORT bool taut_live_field_update(LiveFieldHandle& handle, double work) {
  return handle.live.update(to_budget(work));
}

TAUT_EXPORT bool taut_live_field_is_current(const LiveFieldHandle& handle) {
  return handle.live.is_current();
}

TAUT_EXPORT double taut_live_field_work(const LiveFieldHandle& handle) {
  return static_cast<double>(handle.live.work());
}

TAUT_EXPORT const Field* taut_live_field_field(const LiveFieldHandle& handle) { return &handle.live.field(); }

TAUT_EXPORT void taut_live_field_set_sources(LiveFieldHandle& handle) {
  handle.live.set_sources(arguments<GoalQuery>().goals);
}

TAUT_EXPORT void taut_live_field_set_avoid(LiveFieldHandle& handle) {
  handle.live.set_avoid(arguments<CellSet>().cells);
}

TAUT_EXPORT void taut_field_cell(const Field& field) {
  const Cell cell = arguments<Cell>();
  const Heading way = field.direction(cell);
  answer(FieldCell{field.cost(cell), field.next(cell), {way.x, way.y}, field.source(cell)});
}

}  // namespace taut::binding
