#include "geometry/joining.hpp"

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <optional>

#include "geometry/cell_walk.hpp"
#include "geometry/collision.hpp"

namespace taut::detail {
namespace {

/// A cell is dear if it costs this many times as much as the next.
constexpr float dear_cell_factor = 8;

/// The point about `cells` rows or columns along a segment. Its share of the segment has few binary digits,
/// so it is exactly on a segment between lattice points.
Point point_along(Point from, Point to, double cells) {
  constexpr double parts = 1 << 20;
  const double extent = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
  if (extent <= cells) return to;
  const Point step{(to.x - from.x) / extent, (to.y - from.y) / extent};
  if (step.x == std::floor(step.x) && step.y == std::floor(step.y))
    return {from.x + step.x * cells, from.y + step.y * cells};
  const double share = std::floor(cells / extent * parts) / parts;
  return {from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

void turn_around(Path& path) {
  std::reverse(path.points.begin(), path.points.end());
  std::swap(path.first_cell, path.last_cell);
}

/// Replaces the first point of a path with a later one that the position can go straight to at no greater
/// cost. It says whether that dropped the first segment whole.
bool cut_first_corner(const Surface& surface, Path& path, Point position, Body body) {
  std::vector<Point>& points = path.points;
  const Cell cell = path.first_cell;
  const Point first = points[0];
  const Point second = points[1];
  // The cost of the path from the position, by way of `via`, to its third point or its end.
  const auto cost_by = [&](Point via) -> std::optional<double> {
    CellWalk walk(surface, cell, path.moves, path.vertices);
    const bool is_clear =
        walk.follow(position, via) && walk.follow(via, second) &&
        (points.size() > 2 ? walk.follow(second, points[2]) : walk.finish(path.last_cell)) &&
        keeps_clear(surface, position, via, body, path.moves) &&
        keeps_clear(surface, via, second, body, path.moves);
    return is_clear ? std::optional(walk.cost()) : std::nullopt;
  };
  // A path of single steps leaves their directions only in its own cell, or to get out of a dear one.
  const auto may_join_at = [&](Point via) {
    if (via == first || path.moves == Moves::any) return via != first;
    const double away = std::max(std::abs(via.x - cell.x - 0.5), std::abs(via.y - cell.y - 0.5));
    // Along an edge, the side that a `CellWalk` keeps to depends on its direction.
    const bool runs_on_edge = (via.x == position.x && via.x == std::floor(via.x)) ||
                              (via.y == position.y && via.y == std::floor(via.y));
    return away <= 0.5 ||
           (away <= 1 && path.moves != Moves::four && !runs_on_edge &&
            surface.cost(cell) > dear_cell_factor * surface.cost(free_cell_at(surface, via).value_or(cell)));
  };
  const std::optional<double> cost_by_first = cost_by(first);
  for (const Point via : {second, point_along(first, second, 1), point_along(first, second, 0.5)}) {
    const std::optional<double> cost = may_join_at(via) ? cost_by(via) : std::nullopt;
    if (!cost || *cost > cost_by_first.value_or(*cost) * (1 + 1e-9)) continue;
    points[0] = via;
    if (via == second) points.erase(points.begin());
    return via == second;
  }
  return false;
}

}  // namespace

void join_start(const Surface& surface, Path& path, Point position, Cell cell, Body body) {
  std::vector<Point>& points = path.points;
  path.first_cell = cell;
  if (position == points.front()) return;
  while (points.size() >= 2 && cut_first_corner(surface, path, position, body)) {
  }
  if (points.size() >= 2 && runs_straight(position, points[0], points[1])) points.erase(points.begin());
  if (points.front() != position) points.insert(points.begin(), position);
}

void join_end(const Surface& surface, Path& path, Point position, Cell cell, Body body) {
  turn_around(path);
  join_start(surface, path, position, cell, body);
  turn_around(path);
}

}  // namespace taut::detail
