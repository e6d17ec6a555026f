#include "query/gap_threading.hpp"

#include <algorithm>
#include <numbers>

#include "geometry/collision.hpp"
#include "geometry/lattice_segment.hpp"
#include "geometry/route.hpp"
#include "search/bucket_queue.hpp"
#include "search/textbook/astar.hpp"

namespace taut::detail {
namespace {

/// The steps of half a cell within a window.
struct HalfStepSpace {
  using State = HalfPoint;
  using Cost = double;

  [[nodiscard]] bool is_goal(HalfPoint at) const { return at == goal; }

  void for_each_successor(HalfPoint from, auto visit) const {
    for (Directions left = surface->half_lattice()->steps(from); left != 0;) {
      const Direction direction = take_first(left);
      const HalfPoint to = from.step(direction);
      const Cell crossed{std::min(from.x, to.x) / 2, std::min(from.y, to.y) / 2};
      if (holds(window, {to.x, to.y}))
        visit(to, surface->cost(crossed) * (is_diagonal(direction) ? std::numbers::sqrt2 : 1));
    }
  }

  const Surface* surface = nullptr;
  Rect window;
  HalfPoint goal;
};

/// Adds the way from the last point to another, and says whether there is one nearby.
bool go_to(const Surface& surface, Body body, HalfPoint to, std::vector<Point>& points) {
  const HalfPoint from = half_point_near(points.back());
  Route route(points, Vertices::centers);
  if (keeps_clear(surface, plane_point(from), plane_point(to), body)) {
    route.add(plane_point(to));
    return true;
  }
  constexpr int margin = 4;
  BestFirstSearch<HalfStepSpace, ZeroHeuristic<double>, SerialQueue<OpenNode<double>>> search(
      {&surface, grown(enclosing({from.x, from.y, 1, 1}, {to.x, to.y, 1, 1}), margin), from});
  search.open_list().reset(0, {surface.cost_bounds().least, 2.0 * surface.cost_bounds().most});
  search.add_start(to);
  std::uint64_t budget = unlimited;
  search.run(ReopeningAStar(), budget);
  const std::optional<NodeId> found = search.goal();
  if (found) search.trace_back(*found, [&](NodeId node) { route.add(plane_point(search.state(node))); });
  return found.has_value();
}

}  // namespace

bool thread_gaps(const Surface& surface, Body body, const Terminal& start, const Terminal& goal,
                 std::vector<Point>& route) {
  const auto is_blocked = [&](Point from, Point to) { return !keeps_clear(surface, from, to, body); };
  if (!start.off_center && !goal.off_center &&
      std::adjacent_find(route.begin(), route.end(), is_blocked) == route.end())
    return false;

  std::vector<Point> points{plane_point(start.lattice_point(Vertices::centers))};
  const auto pass = [&](Point center) {
    const Vertex vertex{static_cast<int>(center.x), static_cast<int>(center.y)};
    if (const auto point = surface.half_lattice()->point_for(vertex)) go_to(surface, body, *point, points);
  };
  pass(route.front());
  for (std::size_t i = 1; i < route.size(); ++i) {
    const LatticeSegment segment(route[i - 1], route[i]);
    for (int step = is_blocked(segment.from, segment.to) ? 1 : segment.steps; step <= segment.steps; ++step)
      pass(segment.at(step));
  }
  if (!go_to(surface, body, goal.lattice_point(Vertices::centers), points)) points.clear();
  route = std::move(points);
  return true;
}

}  // namespace taut::detail
