#include <cstddef>

#include "handles.hpp"
#include "taut/geometry.hpp"
#include "values.hpp"

using namespace taut::c;

// The arrays are handed out without a copy.
static_assert(sizeof(taut_point) == sizeof(taut::Point) &&
              offsetof(taut_point, y) == offsetof(taut::Point, y));
static_assert(sizeof(taut_taken_link) == sizeof(taut::TakenLink) &&
              offsetof(taut_taken_link, link) == offsetof(taut::TakenLink, link));
static_assert(sizeof(int32_t) == sizeof(int));

taut_status taut::c::report_outcome(Status status, std::string_view refusal) {
  if (status == Status::found) return TAUT_OK;
  return report(static_cast<taut_status>(status), status == Status::refused ? refusal : name(status));
}

taut_status taut_path_create(taut_path** path) {
  return create(path, [] { return new taut_path; });
}

void taut_path_destroy(taut_path* path) { delete path; }

taut_status taut_path_get_info_sized(const taut_path* path, taut_path_info* info, size_t struct_size) {
  return guarded([&] {
    const taut::Path& found = required(path, "path").path;
    write_sized(
        info, struct_size,
        {.points = reinterpret_cast<const taut_point*>(found.points.data()),
         .point_count = found.points.size(),
         .length = found.length,
         .cost = found.cost,
         .expansions = found.expansions,
         .goal = found.goal,
         .first_cell = from_cell(found.first_cell),
         .last_cell = from_cell(found.last_cell),
         .status = static_cast<taut_status>(found.status),
         .algorithm = static_cast<taut_algorithm>(found.algorithm),
         .moves = static_cast<taut_moves>(found.moves),
         .vertices = static_cast<taut_vertices>(found.vertices),
         .optimal = found.optimal,
         .snapped = found.snapped,
         .indexed = found.indexed,
         .floors = found.floors.empty() ? nullptr : reinterpret_cast<const int32_t*>(found.floors.data()),
         .links = reinterpret_cast<const taut_taken_link*>(found.links.data()),
         .link_count = found.links.size(),
         .wraps = found.wraps.data(),
         .wrap_count = found.wraps.size()});
  });
}

taut_status taut_line_of_sight(const taut_grid* grid, taut_endpoint from, taut_endpoint to,
                               const taut_options* agent, taut_flag* is_clear) {
  return guarded([&] {
    required(is_clear, "is_clear") =
        taut::line_of_sight(grid_of(grid), to_endpoint(from), to_endpoint(to), Settings(agent).options());
  });
}

taut_status taut_path_is_clear(const taut_grid* grid, const taut_path* path, const taut_options* agent,
                               taut_flag* is_clear) {
  return guarded([&] {
    required(is_clear, "is_clear") =
        taut::is_clear(grid_of(grid), required(path, "path").path, Settings(agent).options());
  });
}

taut_status taut_path_first_blocked(const taut_grid* grid, const taut_path* path, taut_endpoint now,
                                    const taut_options* agent, size_t* segment) {
  return guarded([&] {
    required(segment, "segment") = taut::first_blocked(grid_of(grid), required(path, "path").path,
                                                       to_endpoint(now), Settings(agent).options())
                                       .value_or(SIZE_MAX);
  });
}

taut_status taut_path_smooth(const taut_grid* grid, taut_path* path, const taut_options* agent) {
  return guarded([&] {
    taut::Path& rough = required(path, "path").path;
    rough = taut::smooth(grid_of(grid), rough, Settings(agent).options());
  });
}

taut_status taut_path_cells(const taut_grid* grid, const taut_path* path, const taut_options* agent,
                            taut_cell* cells, size_t capacity, size_t* count) {
  return guarded([&] {
    const auto walk = taut::cells(grid_of(grid), required(path, "path").path, Settings(agent).options());
    claim(cells, capacity, walk.size(), count);
    std::transform(walk.begin(), walk.end(), cells, from_cell);
  });
}
