#include "taut/geometry.hpp"

#include "geometry/path_walk.hpp"
#include "geometry/sight.hpp"
#include "geometry/smoothing.hpp"
#include "geometry/terminal.hpp"
#include "grid/grid_state.hpp"

namespace taut {

bool line_of_sight(const Grid& grid, Endpoint from, Endpoint to) {
  if (!grid.is_free(from.cell()) || !grid.is_free(to.cell())) return false;
  const detail::Surface& surface = grid.state().surface;
  const auto vertices_of = [](Endpoint end) {
    return end.corner == Corner::none ? Vertices::centers : Vertices::corners;
  };
  const detail::Terminal first = detail::terminal_at(surface, from, vertices_of(from));
  const detail::Terminal last = detail::terminal_at(surface, to, vertices_of(to));
  const detail::HalfPoint a = detail::half_point(first.vertex, vertices_of(from));
  const detail::HalfPoint b = detail::half_point(last.vertex, vertices_of(to));
  if (a == b) return first.coincides_with(last);
  return first.faces(b.x - a.x, b.y - a.y) && last.faces(a.x - b.x, a.y - b.y) &&
         detail::Sight(surface).is_clear(a, b);
}

bool is_clear(const Grid& grid, const Path& path) {
  return detail::walk_path(grid.state().surface, path).has_value();
}

Path smooth(const Grid& grid, const Path& path) {
  const detail::Surface& surface = grid.state().surface;
  Path smoothed = path;
  smoothed.moves = Moves::any;
  if (!is_clear(grid, smoothed)) return path;
  std::vector<Point> rough;
  detail::smooth_points(surface, smoothed, false, nullptr, rough);
  detail::measure_path(surface, smoothed);
  smoothed.optimal = path.optimal && path.moves == Moves::any;
  return smoothed;
}

std::vector<Cell> cells(const Grid& grid, const Path& path) {
  const detail::Surface& surface = grid.state().surface;
  const bool may_cut = path.moves == Moves::eight_cut || path.moves == Moves::eight_squeeze;
  std::vector<Cell> walk;
  const auto add = [&](Cell next) {
    if (!walk.empty() && !may_cut && next.x != walk.back().x && next.y != walk.back().y) {
      const Cell across{next.x, walk.back().y};
      const Cell down{walk.back().x, next.y};
      const bool is_legal = path.moves != Moves::four && surface.is_free(across) && surface.is_free(down);
      if (!is_legal) walk.push_back(surface.is_free(across) ? across : down);
    }
    walk.push_back(next);
  };
  if (!detail::walk_path(surface, path, add)) walk.clear();
  return walk;
}

}  // namespace taut
