#include "query/world/real_ends.hpp"

#include <algorithm>

#include "world/route.hpp"
#include "world/sight/walker.hpp"

namespace taut::detail {
namespace {

/// Whether the path has a last segment, and that is no link and no step across a seam.
bool ends_straight(const Path& path) {
  const std::size_t last = path.points.size() - 1;
  return last != 0 && (path.links.empty() || path.links.back().segment + 1 != last) &&
         (path.wraps.empty() || path.wraps.back() + 1 != last);
}

bool runs_straight_to(const Path& path, Point next) {
  if (!ends_straight(path)) return false;
  const Point before = path.points[path.points.size() - 2];
  return distance(before, path.points.back()) + distance(path.points.back(), next) - distance(before, next) <
         1e-13;
}

/// Joins a position to the last point.
void join_last(const WorldGround& ground, const Options& agent, Point position, Path& path) {
  std::vector<Point>& points = path.points;
  const Point center = points.back();
  if (position == center) return;
  const Point before = ends_straight(path) ? points[points.size() - 2] : center;
  Point joint = center;
  if (before != center && path.moves != Moves::any) {
    const Point run{before.x - center.x, before.y - center.y};
    const double steps =
        ground.lattice.is_hex() ? length_of(run.x, run.y) : std::max(std::abs(run.x), std::abs(run.y));
    // A run that is shorter than half a step is the other end's way to the center.
    joint = steps < 0.5 + contact_tolerance
                ? before
                : Point{center.x + run.x / steps / 2, center.y + run.y / steps / 2};
    if (!SegmentWalker(*ground.surface, *ground.structure, agent, path.last_cell.floor)
             .is_body_clear(joint, position))
      joint = center;
  }
  const double extra = distance(joint, position) - distance(joint, center);
  path.length += extra;
  path.cost = std::max(0.0, path.cost + extra * ground.surface->cost_unit() *
                                            ground.surface->cost(ground.lattice.stacked(path.last_cell)));
  points.back() = joint;
  while (runs_straight_to(path, position)) points.pop_back();
  if (position != points.back()) points.push_back(position);
  if (!path.floors.empty()) path.floors.resize(points.size(), path.last_cell.floor);
}

}  // namespace

void join_real_ends(const WorldGround& ground, const Options& agent, std::optional<Point> start,
                    std::optional<Point> goal, Path& path) {
  if (start) {
    reverse_path(path);
    join_last(ground, agent, *start, path);
    reverse_path(path);
  }
  if (goal) join_last(ground, agent, *goal, path);
}

}  // namespace taut::detail
