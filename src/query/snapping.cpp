#include "query/snapping.hpp"

#include <algorithm>
#include <cmath>

#include "geometry/cell_walk.hpp"

namespace taut::detail {
namespace {

bool leads_to_goal(const TerminalFinder& terminals, const Terminal& start, std::span<const Goal> goals) {
  return std::any_of(goals.begin(), goals.end(), [&](const Goal& goal) {
    const std::optional<Terminal> terminal = terminals.for_endpoint(goal.at);
    return terminal && terminals.region(*terminal) == terminals.region(start);
  });
}

/// From a start in a wall, the line is followed backward: once it has met a wall, it must stay in walls.
bool crosses_no_wall(const AgentSurface& surface, const Endpoint& start, Point from, Point to,
                     const Terminal& target) {
  if (!surface.is_solid({std::min(start.x, surface->layout().width() - 1),
                         std::min(start.y, surface->layout().height() - 1)})) {
    CellWalk walk(surface.passable(), start.cell());
    return walk.follow(from, to) && (target.position || walk.finish(target.cell));
  }
  bool is_in_wall = false;
  const int samples = static_cast<int>(16 * distance(from, to)) + 1;
  for (int i = 0; i < samples; ++i) {
    const double share = (i + 0.5) / samples;
    const Cell cell{static_cast<int>(to.x + (from.x - to.x) * share),
                    static_cast<int>(to.y + (from.y - to.y) * share)};
    if (!surface->layout().contains(cell)) continue;
    if (surface.is_solid(cell)) {
      is_in_wall = true;
    } else if (is_in_wall || !surface.passable().test(cell.x, cell.y)) {
      return false;
    }
  }
  return true;
}

}  // namespace

std::optional<Terminal> snapped_start(const AgentSurface& surface, const TerminalFinder& terminals,
                                      const Request& request) {
  const Endpoint& start = request.start;
  const Options& options = request.options;
  const Point from = terminals.point(start);
  const auto is_useful = [&](const Terminal& place) {
    return leads_to_goal(terminals, place, request.goals);
  };
  const double reach = snap_reach + options.radius + (std::max(options.size, rows_covered(options)) - 1);
  const Rect window =
      overlap(grown({start.x, start.y, 1, 1}, static_cast<int>(reach) + 1), surface->layout().bounds());

  std::optional<Terminal> best;
  double least = reach * reach;
  for (int y = window.y; y < bottom_of(window); ++y) {
    for (int x = window.x; x < right_of(window); ++x) {
      if (distance(from, {x + 0.5, y + 0.5}) - 1 > std::sqrt(least)) continue;
      const std::optional<Terminal> candidate =
          terminals.in_cell_or_gap({x, y}, vertex_of({x, y, start.corner}));
      if (!candidate) continue;
      const Point to = terminals.point(*candidate);
      const double square = squared_distance(from, to);
      if (square > least || !crosses_no_wall(surface, start, from, to, *candidate)) continue;
      if (best && square == least && (is_useful(*best) || !is_useful(*candidate))) continue;
      best = candidate;
      least = square;
    }
  }
  return best;
}

}  // namespace taut::detail
