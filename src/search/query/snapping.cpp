#include "search/query/snapping.hpp"

#include <algorithm>

#include "geometry/cell_walk.hpp"

namespace taut::detail {
namespace {

bool leads_to_goal(const Footing& footing, const Terminal& start, std::span<const Goal> goals) {
  return std::any_of(goals.begin(), goals.end(), [&](const Goal& goal) {
    const std::optional<Terminal> terminal = footing.terminal(goal.at);
    return terminal && footing.region(*terminal) == footing.region(start);
  });
}

}  // namespace

std::optional<Terminal> snapped_start(const Footing& footing, const BitPlane& passable,
                                      const Request& request) {
  const Endpoint& start = request.start;
  const Point from = point_of(start, footing.vertices());
  const auto is_in_sight = [&](const Terminal& to) {
    CellWalk walk(passable, start.cell());
    return walk.follow(from, footing.point(to.vertex)) && walk.finish(to.cell);
  };
  const auto is_useful = [&](const Terminal& place) { return leads_to_goal(footing, place, request.goals); };
  const bool is_in_wall = !passable.test(start.x, start.y);
  const double reach = snap_reach + request.options.radius + (request.options.size - 1);
  const Rect window = overlap(grown({start.x, start.y, 1, 1}, static_cast<int>(reach) + 1),
                              footing.surface().layout().bounds());

  std::optional<Terminal> best;
  double least = reach * reach;
  for (int y = window.y; y < bottom_of(window); ++y) {
    for (int x = window.x; x < right_of(window); ++x) {
      const Vertex vertex = vertex_of({x, y, start.corner});
      const double square = squared_distance(from, footing.point(vertex));
      const std::optional<Terminal> candidate =
          square > least ? std::nullopt : footing.in_cell({x, y}, vertex);
      if (!candidate || (!is_in_wall && !is_in_sight(*candidate))) continue;
      if (best && square == least && (is_useful(*best) || !is_useful(*candidate))) continue;
      best = candidate;
      least = square;
    }
  }
  return best;
}

}  // namespace taut::detail
