// The way back from vertex to vertex keeps near the true path, but zigzags about it. Straightening it checks
// and prices each new segment exactly, so the path stays clear and only gets cheaper.

#include "search/field/field_path.hpp"

#include "geometry/path_walk.hpp"
#include "geometry/relaxation.hpp"
#include "geometry/route.hpp"
#include "search/field/cell_start.hpp"
#include "search/field/taut_string.hpp"

namespace taut::detail {

void trace_rays(const Wavefront& wavefront, Path& path) {
  const FieldSnapshot& snapshot = wavefront.snapshot();
  const Rect window = snapshot.window();
  const int scale = snapshot.scale();
  Cell cell{path.first_cell.x - window.x, path.first_cell.y - window.y};
  CellStart start;
  read_starts(wavefront, cell, {&start, 1});

  Path traced{.moves = Moves::any, .first_cell = {scale * cell.x, scale * cell.y}};
  Route rough(traced.points, snapshot.vertices());
  if (!snapshot.has_centers()) rough.add(Point{cell.x + 0.5, cell.y + 0.5});
  Vertex at = start.vertex.unpack();
  for (; start.g != 0 && !wavefront.label(at).is_seed; at = at.step(wavefront.way_back(at))) rough.add(at);
  if (start.g != 0) {
    rough.add(at);
    cell = wavefront.seed_cell(at);
  }
  rough.add(Point{scale * (cell.x + 0.5), scale * (cell.y + 0.5)});
  traced.last_cell = {scale * cell.x, scale * cell.y};

  if (snapshot.surface().is_uniform()) {
    pull_taut(snapshot, traced);
  } else {
    Relaxation().run(snapshot.surface(), snapshot.body(), {.may_leave_vertices = true}, traced);
  }
  measure_path(snapshot.surface(), traced);

  Route route(path.points, Vertices::centers);
  for (const Point point : traced.points)
    route.add(Point{window.x + point.x / scale, window.y + point.y / scale});
  path.length = traced.length / scale;
  path.cost = traced.cost / scale;
  path.last_cell = {window.x + cell.x, window.y + cell.y};
}

}  // namespace taut::detail
