#include "query/path_repair.hpp"

#include <cstddef>
#include <map>
#include <utility>

#include "geometry/collision.hpp"
#include "geometry/lattice_segment.hpp"
#include "geometry/route.hpp"
#include "query/terminal_finder.hpp"

namespace taut::detail {
namespace {

/// A detour starts and ends this many points clear of the break, so that it need not turn sharply at it.
constexpr std::size_t run_up = 6;

std::vector<Point> with_lattice_points(const std::vector<Point>& route) {
  std::vector<Point> points{route.front()};
  for (std::size_t i = 1; i < route.size(); ++i) {
    const LatticeSegment segment(route[i - 1], route[i]);
    for (int step = 1; step <= segment.steps; ++step) points.push_back(segment.at(step));
  }
  return points;
}

/// A body touches only free cells, and its terminal's own cell may be a step away from where its route
/// starts.
Cell first_cell(const Surface& surface, const Problem& problem, Point first) {
  return problem.body.is_point() ? problem.start.cell
                                 : free_cell_at(surface, first).value_or(problem.start.cell);
}

/// How many of the points can be walked to, in order.
std::size_t count_reachable(const Surface& surface, const Problem& problem, const std::vector<Point>& points,
                            const Terminal* goal) {
  CellWalk walk(surface, first_cell(surface, problem, points.front()), problem.moves, problem.vertices);
  for (std::size_t i = 1; i < points.size(); ++i) {
    if (!walk.follow(points[i - 1], points[i])) return i;
    if (!keeps_clear(surface, points[i - 1], points[i], problem.body, problem.moves)) return i;
  }
  return goal != nullptr && (!problem.body.is_point() || walk.finish(goal->cell)) ? points.size() + 1
                                                                                  : points.size();
}

/// The terminal at a point of the route, if a detour can start or end there.
std::optional<Terminal> junction_at(const Surface& surface, const Problem& problem, Point point) {
  const Vertex vertex{static_cast<int>(point.x), static_cast<int>(point.y)};
  const TerminalFinder terminals(surface, problem);
  if (vertex.x == point.x && vertex.y == point.y && surface.is_pinch(vertex)) return std::nullopt;
  if (terminals.point(vertex) != point) return terminals.for_endpoint(Endpoint::at(point));
  const std::optional<Cell> cell = free_cell_at(surface, point);
  return cell ? terminals.in_cell(*cell, vertex) : std::nullopt;
}

}  // namespace

std::optional<PathBreak> find_break(const Surface& surface, const Problem& problem,
                                    const std::vector<Point>& route, const Terminal* goal) {
  const std::vector<Point> points = with_lattice_points(route);
  const std::size_t reachable = count_reachable(surface, problem, points, goal);
  if (reachable > points.size()) return std::nullopt;

  PathBreak broken{.from = problem.start};
  std::size_t last = reachable - std::min(reachable, run_up);
  while (last > 0 && !junction_at(surface, problem, points[last])) --last;
  if (last > 0) broken.from = junction_at(surface, problem, points[last]).value_or(problem.start);
  broken.head.assign(points.begin(), points.begin() + static_cast<std::ptrdiff_t>(last) + 1);

  const TerminalFinder terminals(surface, problem);
  for (std::size_t first = reachable + run_up; first + 1 < points.size(); ++first) {
    const std::optional<Terminal> to = junction_at(surface, problem, points[first]);
    if (!to || terminals.region(*to) != terminals.region(broken.from)) continue;
    broken.to = to;
    broken.tail.assign(points.begin() + static_cast<std::ptrdiff_t>(first), points.end());
    break;
  }
  return broken;
}

std::vector<Point> splice_detour(const PathBreak& broken, const std::vector<Point>& detour,
                                 const Problem& problem) {
  std::vector<Point> points = broken.head;
  const std::vector<Point> middle = with_lattice_points(detour);
  points.insert(points.end(), middle.begin(), middle.end());
  points.insert(points.end(), broken.tail.begin(), broken.tail.end());

  // The last point is left out, since it may share a pinch with the first.
  std::map<std::pair<double, double>, std::size_t> last_visit;
  for (std::size_t i = 0; i + 1 < points.size(); ++i) last_visit[{points[i].x, points[i].y}] = i;
  std::vector<Point> closed;
  Route route(closed, problem.vertices);
  for (std::size_t i = 0; i < points.size(); ++i) {
    if (i + 1 < points.size()) i = last_visit[{points[i].x, points[i].y}];
    route.add(points[i]);
  }
  return closed;
}

}  // namespace taut::detail
