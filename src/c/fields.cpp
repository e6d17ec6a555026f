#include "handles.hpp"
#include "taut/field.hpp"
#include "taut/live_field.hpp"
#include "values.hpp"

using namespace taut::c;

static_assert(TAUT_STEP_AT_SOURCE == taut::Field::at_source && TAUT_STEP_NONE == taut::Field::no_step);
static_assert(TAUT_STEP_BY_LINK == taut::Field::by_link);
static_assert(sizeof(taut_heading) == sizeof(taut::Heading));

struct taut_field {
  [[nodiscard]] const taut::Field& shown() const { return live == nullptr ? field : live->field(); }

  taut::Field field;
  const taut::LiveField* live = nullptr;  // if it is part of a `taut_live_field`
};

namespace {

/// Runs `compute(flood)` on the handle's field.
template <class Compute>
taut_status replace_field(taut_field* field, Compute compute) {
  return guarded([&] {
    // Taken out meanwhile, so that a failure leaves no earlier field behind.
    taut::Field flood = std::exchange(required(field, "field").field, {});
    compute(flood);
    field->field = std::move(flood);
    return report_outcome(field->field.status(), field->field.refusal());
  });
}

taut_status flood_from_sources(taut_field* field, const taut_grid* grid, const taut_goal* sources,
                               size_t source_count, const taut_options* options, double limit,
                               taut::Flow flow) {
  return replace_field(field, [&](taut::Field& flood) {
    flood.compute(grid_of(grid), to_goals(sources, source_count), Settings(options).options(), limit, flow);
  });
}

}  // namespace

taut_status taut_field_create(taut_field** field) {
  return create(field, [] { return new taut_field; });
}

void taut_field_destroy(taut_field* field) { delete field; }

taut_status taut_field_compute(taut_field* field, const taut_grid* grid, const taut_goal* sources,
                               size_t source_count, const taut_options* options, double limit) {
  return flood_from_sources(field, grid, sources, source_count, options, limit, taut::Flow::inward);
}

taut_status taut_field_compute_outward(taut_field* field, const taut_grid* grid, const taut_goal* sources,
                                       size_t source_count, const taut_options* options, double limit) {
  return flood_from_sources(field, grid, sources, source_count, options, limit, taut::Flow::outward);
}

taut_status taut_field_compute_from(taut_field* field, const taut_grid* grid, const double* values,
                                    size_t count, double scale, const taut_options* options, double limit,
                                    taut_flag is_outward) {
  return replace_field(field, [&](taut::Field& flood) {
    const taut::Grid& map = grid_of(grid);
    flood.compute_from(map, cell_array(map, values, count, "values"), scale, Settings(options).options(),
                       limit, is_outward != 0 ? taut::Flow::outward : taut::Flow::inward);
  });
}

taut_status taut_field_get_info_sized(const taut_field* field, taut_field_info* info, size_t struct_size) {
  return guarded([&] {
    const taut::Field& flood = required(field, "field").shown();
    const taut::Rect area = flood.area();
    write_sized(info, struct_size,
                {.area = {area.x, area.y, area.width, area.height},
                 .costs = flood.costs().data(),
                 .steps = flood.steps().data(),
                 .sources = flood.sources().data(),
                 .directions = flood.directions().empty()
                                   ? nullptr
                                   : reinterpret_cast<const taut_heading*>(flood.directions().data()),
                 .floors = flood.floors()});
  });
}

taut_status taut_field_get_cell(const taut_field* field, taut_cell cell, taut_field_cell* contents) {
  return guarded([&] {
    const taut::Field& flood = required(field, "field").shown();
    const taut::Cell at = to_cell(cell);
    required(contents, "contents") = {flood.cost(at), from_cell(flood.next(at).value_or(at)),
                                      flood.source(at)};
    return report_outcome(flood.reaches(at) ? taut::Status::found : taut::Status::unreachable, {});
  });
}

taut_status taut_field_path(const taut_field* field, taut_cell from, taut_path* path) {
  return answer(path,
                [&](taut::Path& found) { found = required(field, "field").shown().path(to_cell(from)); });
}

taut_status taut_field_get_direction(const taut_field* field, taut_cell cell, taut_heading* direction) {
  return guarded([&] {
    const taut::Field& flood = required(field, "field").shown();
    const taut::Heading way = flood.direction(to_cell(cell));
    required(direction, "direction") = {way.x, way.y};
    return report_outcome(flood.reaches(to_cell(cell)) ? taut::Status::found : taut::Status::unreachable, {});
  });
}

struct taut_live_field {
  taut_live_field(const taut_grid* map, std::span<const taut::Goal> sources, const taut_options* options,
                  double limit, taut::Flow flow)
      : grid(share(map)), settings(options), live(*grid, sources, settings.options(), limit, flow) {}

  SharedGrid grid;
  Settings settings;
  taut::LiveField live;
  taut_field view{.live = &live};
};

taut_status taut_live_field_create(const taut_grid* grid, const taut_goal* sources, size_t source_count,
                                   const taut_options* options, double limit, taut_live_field** live) {
  return create(live, [&] {
    return new taut_live_field(grid, to_goals(sources, source_count), options, limit, taut::Flow::inward);
  });
}

taut_status taut_live_field_create_outward(const taut_grid* grid, const taut_goal* sources,
                                           size_t source_count, const taut_options* options, double limit,
                                           taut_live_field** live) {
  return create(live, [&] {
    return new taut_live_field(grid, to_goals(sources, source_count), options, limit, taut::Flow::outward);
  });
}

void taut_live_field_destroy(taut_live_field* live) { delete live; }

taut_status taut_live_field_update(taut_live_field* live, uint64_t work) {
  return guarded([&] {
    taut::LiveField& self = required(live, "live").live;
    if (!self.update(work)) return report(TAUT_IN_PROGRESS, "the field needs more work");
    return report_outcome(self.field().status(), self.field().refusal());
  });
}

taut_status taut_live_field_set_sources(taut_live_field* live, const taut_goal* sources,
                                        size_t source_count) {
  return guarded([&] { required(live, "live").live.set_sources(to_goals(sources, source_count)); });
}

taut_status taut_live_field_set_avoid(taut_live_field* live, const taut_cell* cells, size_t cell_count) {
  return guarded([&] { required(live, "live").live.set_avoid(to_cells(cells, cell_count)); });
}

taut_status taut_live_field_get_info_sized(const taut_live_field* live, taut_live_field_info* info,
                                           size_t struct_size) {
  return guarded([&] {
    const taut_live_field& self = required(live, "live");
    write_sized(info, struct_size,
                {.field = &self.view, .work = self.live.work(), .is_current = self.live.is_current()});
  });
}
