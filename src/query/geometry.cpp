#include "taut/geometry.hpp"

#include <array>
#include <optional>

#include "geometry/cells.hpp"
#include "geometry/path_surface.hpp"
#include "geometry/path_walk.hpp"
#include "geometry/relaxation.hpp"
#include "geometry/sight.hpp"
#include "geometry/smoothing.hpp"
#include "geometry/terminal.hpp"
#include "grid/lean.hpp"
#include "query/path_check.hpp"
#include "query/world/goal_cells.hpp"
#include "world/path_reader.hpp"
#include "world/sight/tightening.hpp"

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

bool sight_in_world(const Grid& grid, const Endpoint& from, const Endpoint& to, const Options& agent) {
  const detail::Lattice& lattice = grid.state().lattice();
  detail::valid_agent(agent);
  if (from.floor != to.floor || !lattice.contains(from) || !lattice.contains(to)) return false;
  const auto point_of = [&](const Endpoint& end) {
    return lattice.is_hex() ? end.position.value_or(lattice.center(end.cell()))
                            : detail::point_of(end, vertices_of(end));
  };
  const auto stacked = [&](const Endpoint& end) {
    const Cell cell = lattice.stacked(lattice.cell_of(end));
    return lattice.is_hex() ? Point{1.0 * cell.x, 1.0 * cell.y} : lattice.stacked(point_of(end), end.floor);
  };
  const PathSurface surface(grid, agent, {agent.moves, vertices_of(from), &from},
                            std::array{stacked(from), stacked(to)});
  const detail::SegmentWalker walker(*surface, grid.state().structure, agent, from.floor);
  const Cell first = detail::cell_in_world(*surface, lattice, from);
  if (!walker.is_free(first)) return false;
  detail::Footing footing = walker.start(first, point_of(from));
  return walker.is_body_clear(footing.at, footing.at) && walker.follow(footing, point_of(to)) &&
         walker.can_end_in(footing, detail::cell_in_world(*surface, lattice, to));
}

/// A path whose segments could pass a stop or too high a step stays as it is.
Path smooth_in_world(const Grid& grid, const Path& path, const Options& agent) {
  Path smoothed = path;
  smoothed.moves = Moves::any;
  const detail::PathCheck check(grid, agent, smoothed);
  if (!agent.stop.empty() || agent.max_step != StepLimit() || agent.climb_cost != ClimbCost() ||
      check.first_blocked(smoothed))
    return path;
  detail::Tightening().run(*check.world(), agent, smoothed);
  smoothed.optimal = path.optimal && path.moves == Moves::any;
  return smoothed;
}

}  // namespace

bool line_of_sight(const Grid& grid, Endpoint from, Endpoint to, const Options& agent) {
  if (!grid.is_flat() || from.floor != 0 || to.floor != 0)
    return !detail::is_lean() && sight_in_world(grid, from, to, agent);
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
  return !detail::PathCheck(grid, agent, path).first_blocked(path);
}

std::optional<std::size_t> first_blocked(const Grid& grid, const Path& path, Endpoint now,
                                         const Options& agent) {
  return detail::PathCheck(grid, agent, path, now).first_blocked_from(path, now);
}

std::vector<Cell> cells(const Grid& grid, const Path& path, const Options& agent) {
  if (!detail::PathCheck::is_for_world(grid, agent, path))
    return detail::cells_on_flat_map(grid, path, agent);
  const detail::PathCheck check(grid, agent, path);
  std::vector<Cell> walk;
  if (detail::PathReader(*check.world(), agent, path).first_blocked(&walk)) walk.clear();
  return walk;
}

Path smooth(const Grid& grid, const Path& path, const Options& agent) {
  if (detail::PathCheck::is_for_world(grid, agent, path)) return smooth_in_world(grid, path, agent);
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
