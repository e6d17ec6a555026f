#include "geometry/joining.hpp"

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <optional>

#include "geometry/cell_walk.hpp"
#include "geometry/margin.hpp"

namespace taut::detail {
namespace {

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

}  // namespace

void join_start(const Surface& surface, Path& path, Point position, Cell cell, double radius) {
  std::vector<Point>& points = path.points;
  path.first_cell = cell;
  if (position == points.front()) return;
  if (points.size() == 1) {
    points.insert(points.begin(), position);
    return;
  }
  const Point first = points[0];
  const Point second = points[1];
  // The cost of the path from the position, by way of `via`, to just past its second point.
  const auto cost_by = [&](Point via) -> std::optional<double> {
    CellWalk walk(surface, cell, path.moves, path.vertices);
    const bool is_clear =
        walk.follow(position, via) && walk.follow(via, second) &&
        (points.size() > 2 ? walk.follow(second, points[2]) : walk.finish(path.last_cell)) &&
        (radius == 0 ||
         (keeps_margin(surface, position, via, radius) && keeps_margin(surface, via, second, radius)));
    return is_clear ? std::optional(walk.cost()) : std::nullopt;
  };
  const std::optional<double> cost_by_first = cost_by(first);
  const bool may_skip = path.moves == Moves::any || distance(first, second) < 2;
  for (const Point via :
       {may_skip ? second : first, point_along(first, second, 1), point_along(first, second, 0.5)}) {
    const std::optional<double> cost = via == first ? std::nullopt : cost_by(via);
    if (!cost || *cost > cost_by_first.value_or(*cost) * (1 + 1e-9)) continue;
    points[0] = via;
    if (via == second) points.erase(points.begin());
    break;
  }
  if (points.size() >= 2 && runs_straight(position, points[0], points[1])) points.erase(points.begin());
  if (points.front() != position) points.insert(points.begin(), position);
}

void join_end(const Surface& surface, Path& path, Point position, Cell cell, double radius) {
  turn_around(path);
  join_start(surface, path, position, cell, radius);
  turn_around(path);
}

}  // namespace taut::detail
