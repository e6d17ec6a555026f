#include "handles.hpp"
#include "taut/field.hpp"
#include "values.hpp"

using namespace taut::c;

static_assert(TAUT_STEP_AT_SOURCE == taut::Field::at_source && TAUT_STEP_NONE == taut::Field::no_step);

struct taut_field {
  taut::Field field;
};

taut_status taut_field_create(taut_field** field) {
  return create(field, [] { return new taut_field; });
}

void taut_field_destroy(taut_field* field) { delete field; }

taut_status taut_field_compute(taut_field* field, const taut_grid* grid, const taut_goal* sources,
                               size_t source_count, const taut_options* options, double limit) {
  return guarded([&] {
    // Taken out meanwhile, so that a failure leaves no earlier field behind.
    taut::Field flood = std::exchange(required(field, "field").field, {});
    flood.compute(grid_of(grid), to_goals(sources, source_count), Settings(options).options(), limit);
    field->field = std::move(flood);
    return report_outcome(field->field.status(), field->field.refusal());
  });
}

taut_status taut_field_get_info_sized(const taut_field* field, taut_field_info* info, size_t struct_size) {
  return guarded([&] {
    const taut::Field& flood = required(field, "field").field;
    const taut::Rect area = flood.area();
    write_sized(info, struct_size,
                {.area = {area.x, area.y, area.width, area.height},
                 .costs = flood.costs().data(),
                 .steps = flood.steps().data(),
                 .sources = flood.sources().data()});
  });
}

taut_status taut_field_get_cell(const taut_field* field, taut_cell cell, taut_field_cell* contents) {
  return guarded([&] {
    const taut::Field& flood = required(field, "field").field;
    const taut::Cell at = to_cell(cell);
    required(contents, "contents") = {flood.cost(at), from_cell(flood.next(at).value_or(at)),
                                      flood.source(at)};
    return report_outcome(flood.reaches(at) ? taut::Status::found : taut::Status::unreachable, {});
  });
}

taut_status taut_field_path(const taut_field* field, taut_cell from, taut_path* path) {
  return answer(path, [&](taut::Path& found) { found = required(field, "field").field.path(to_cell(from)); });
}
