#include "taut/geometry.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <stdexcept>

#include "geometry/path_walk.hpp"
#include "geometry/sight.hpp"
#include "geometry/smoothing.hpp"
#include "geometry/terminal.hpp"
#include "grid/fail.hpp"
#include "grid/grid_state.hpp"

namespace taut {
namespace {

using detail::AgentSurface;

constexpr Vertices vertices_of(Endpoint end) {
  return end.corner == Corner::none ? Vertices::centers : Vertices::corners;
}

AgentSurface surface_for(const Grid& grid, const Options& agent, Vertices vertices) {
  const std::string_view objection = detail::objection_to_agent(agent);
  if (!objection.empty()) detail::fail<std::invalid_argument>(objection.data());
  return {grid.state(), agent, vertices};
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

constexpr Cell cell_around(Point center) { return {static_cast<int>(center.x), static_cast<int>(center.y)}; }

/// How many cells a path has if it runs between centers, along the directions of its moves; otherwise 0.
std::size_t count_stepped_cells(const detail::Layout& layout, const Path& path) {
  std::size_t count = 1;
  Cell at = path.first_cell;
  if (path.points.empty() || path.points.front() != Point{at.x + 0.5, at.y + 0.5}) return 0;
  for (const Point point : path.points) {
    if (!detail::is_on_map(layout, point)) return 0;
    const Cell to = cell_around(point);
    if (point != Point{to.x + 0.5, to.y + 0.5}) return 0;
    const int across = std::abs(to.x - at.x);
    const int down = std::abs(to.y - at.y);
    if (across != 0 && down != 0 && (across != down || path.moves == Moves::four)) return 0;
    count += static_cast<std::size_t>(std::max(across, down));
    at = to;
  }
  return at == path.last_cell ? count : 0;
}

/// The cells of a path that takes only legal single steps between centers, many times quicker than by a
/// `CellWalk`. Empty for any other path.
std::vector<Cell> cells_of_steps(const detail::Surface& surface, const Path& path) {
  const std::size_t count = count_stepped_cells(surface.layout(), path);
  if (count == 0) return {};
  const int sides_needed = path.moves == Moves::eight_squeeze ? 0 : path.moves == Moves::eight_cut ? 1 : 2;
  const auto free_at = [&](int x, int y) { return static_cast<int>(surface.is_free({x, y})); };
  std::vector<Cell> walk(count);
  Cell* next = walk.data();
  Cell at = *next++ = path.first_cell;
  int is_clear = free_at(at.x, at.y);
  for (const Point point : path.points) {
    const Cell to = cell_around(point);
    const Cell step{detail::heading(to.x - at.x), detail::heading(to.y - at.y)};
    const bool has_sides = sides_needed != 0 && step.x != 0 && step.y != 0;
    for (int left = std::max(std::abs(to.x - at.x), std::abs(to.y - at.y)); left != 0; --left) {
      if (has_sides && free_at(at.x + step.x, at.y) + free_at(at.x, at.y + step.y) < sides_needed) return {};
      *next++ = at = {at.x + step.x, at.y + step.y};
      is_clear &= free_at(at.x, at.y);
    }
  }
  if (is_clear == 0) walk.clear();
  return walk;
}

}  // namespace

bool line_of_sight(const Grid& grid, Endpoint from, Endpoint to, const Options& agent) {
  const AgentSurface surface = surface_for(grid, agent, vertices_of(from));
  if (!detail::is_on_map(surface->layout(), from) || !detail::is_on_map(surface->layout(), to)) return false;
  const std::optional<Cell> first = detail::free_cell_of(*surface, from);
  const std::optional<Cell> last = detail::free_cell_of(*surface, to);
  if (!first || !last) return false;
  const Point a = detail::point_of(from, vertices_of(from));
  const Point b = detail::point_of(to, vertices_of(to));
  detail::CellWalk walk(*surface, *first, Moves::any, Vertices::centers);
  const bool is_clear = from.position || to.position ? walk.follow(a, b) && walk.finish(*last, [](Cell) {})
                                                     : lattice_sight(*surface, from, to);
  return is_clear && (agent.radius == 0 || detail::keeps_margin(*surface, a, b, agent.radius));
}

bool is_clear(const Grid& grid, const Path& path, const Options& agent) {
  return detail::walk_path(*surface_for(grid, agent, path.vertices), path, agent.radius).has_value();
}

Path smooth(const Grid& grid, const Path& path, const Options& agent) {
  const AgentSurface surface = surface_for(grid, agent, path.vertices);
  Path smoothed = path;
  smoothed.moves = Moves::any;
  if (!detail::walk_path(*surface, smoothed, agent.radius)) return path;
  std::vector<Point> rough;
  detail::smooth_points(*surface, smoothed, {.radius = agent.radius}, rough);
  detail::measure_path(*surface, smoothed);
  smoothed.optimal = path.optimal && path.moves == Moves::any;
  return smoothed;
}

std::vector<Cell> cells(const Grid& grid, const Path& path, const Options& agent) {
  const AgentSurface surface = surface_for(grid, agent, path.vertices);
  const bool may_cut = path.moves == Moves::eight_cut || path.moves == Moves::eight_squeeze;
  std::vector<Cell> walk = agent.radius == 0 ? cells_of_steps(*surface, path) : std::vector<Cell>();
  if (!walk.empty()) return walk;
  const auto add = [&](Cell next) {
    if (!walk.empty() && !may_cut && next.x != walk.back().x && next.y != walk.back().y) {
      const Cell across{next.x, walk.back().y};
      const Cell down{walk.back().x, next.y};
      const bool is_legal = path.moves != Moves::four && surface->is_free(across) && surface->is_free(down);
      if (!is_legal) walk.push_back(surface->is_free(across) ? across : down);
    }
    walk.push_back(next);
  };
  if (!detail::walk_path(*surface, path, agent.radius, add)) walk.clear();
  return walk;
}

}  // namespace taut
