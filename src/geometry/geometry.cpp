#include "taut/geometry.hpp"

#include <array>
#include <optional>

#include "geometry/path_surface.hpp"
#include "geometry/path_walk.hpp"
#include "geometry/relaxation.hpp"
#include "geometry/sight.hpp"
#include "geometry/smoothing.hpp"
#include "geometry/terminal.hpp"

namespace taut {
namespace {

using detail::PathSurface;

constexpr Vertices vertices_of(Endpoint end) {
  return end.corner == Corner::none ? Vertices::centers : Vertices::corners;
}

bool lattice_sight(const detail::Surface& surface, Endpoint from, Endpoint to) {
  const detail::Terminal first = detail::terminal_at(surface, from, vertices_of(from));
  const detail::Terminal last = detail::terminal_at(surface, to, vertices_of(to));
  const detail::HalfPoint a = detail::half_point(first.vertex, vertices_of(from));
  const detail::HalfPoint b = detail::half_point(last.vertex, vertices_of(to));
  if (a == b) return first.coincides_with(last);
  return first.faces(b.x - a.x, b.y - a.y) && last.faces(a.x - b.x, a.y - b.y) &&
         detail::Sight(surface).is_clear(a, b);
}

}  // namespace

bool line_of_sight(const Grid& grid, Endpoint from, Endpoint to, const Options& agent) {
  const Point a = detail::point_of(from, vertices_of(from));
  const Point b = detail::point_of(to, vertices_of(to));
  const PathSurface surface(grid, agent, {agent.moves, vertices_of(from), &from}, std::array{a, b});
  if (!detail::is_on_map(surface->layout(), from) || !detail::is_on_map(surface->layout(), to)) return false;
  const std::optional<Cell> first = detail::free_cell_of(*surface, from);
  const std::optional<Cell> last = detail::free_cell_of(*surface, to);
  if (!first || !last) return false;
  detail::CellWalk walk(*surface, *first, Moves::any, Vertices::centers);
  const bool is_clear = from.position || to.position ? walk.follow(a, b) && walk.finish(*last)
                                                     : lattice_sight(*surface, from, to);
  return is_clear && detail::keeps_clear(*surface, a, b, detail::body_of(agent));
}

bool is_clear(const Grid& grid, const Path& path, const Options& agent) {
  return detail::walk_path(*PathSurface(grid, agent, path), path, detail::body_of(agent)).has_value();
}

std::optional<std::size_t> first_blocked(const Grid&, const Path&, Endpoint, const Options&) { return {}; }

Path smooth(const Grid& grid, const Path& path, const Options& agent) {
  const PathSurface surface(grid, agent, path);
  const detail::Body body = detail::body_of(agent);
  Path smoothed = path;
  smoothed.moves = Moves::any;
  if (!detail::walk_path(*surface, smoothed, body)) return path;
  detail::Shortcutter shortcutter(*surface, smoothed, path.points, body, nullptr);
  detail::smooth_by_bisection(shortcutter, path.points);
  if (!surface->is_uniform()) detail::Relaxation().run(*surface, body, {}, smoothed);
  detail::measure_path(*surface, smoothed);
  smoothed.optimal = path.optimal && path.moves == Moves::any;
  return smoothed;
}

}  // namespace taut
