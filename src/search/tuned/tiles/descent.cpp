#include "search/tuned/tiles/descent.hpp"

#include <algorithm>
#include <cmath>

namespace taut::detail {

bool Descent::is_legal(Vertex at, Direction direction) const {
  const TileSteps& steps = flood_->steps();
  return has(steps.legal[steps.layout.id(at)] & steps.directions, direction);
}

double Descent::cost(Vertex at, Direction direction) const {
  return step_cost_(flood_->steps().layout.id(at), direction);
}

Direction Descent::step_back(Vertex at) const {
  const TileSteps& steps = flood_->steps();
  const double own = flood_->g(at);
  Direction best = direction_count;
  double least = TileFlood::unreached;
  for (Direction d = 0; d < direction_count; ++d) {
    const Vertex next = at.step(d);
    if (!has(steps.directions, d) || !steps.layout.contains({next.x, next.y}) || flood_->g(next) >= own)
      continue;
    // An edit under a sliced search may have left no legal way back. Such a route is repaired afterward.
    const double g = is_legal(at, d) ? flood_->g(next) + cost(at, d) : std::numeric_limits<double>::max();
    if (g >= least) continue;
    least = g;
    best = d;
  }
  return best;
}

/// Where g is interpolated, the way down runs between a straight and a diagonal step. This takes each in its
/// share, and keeps in `drift` how far the way is from the vertex.
Direction Descent::step_downhill(Vertex at, Point& drift) const {
  const Direction best = step_back(at);
  if (best == direction_count) return best;
  const auto g_at = [&](Direction d) {
    return is_legal(at, d) ? flood_->g(at.step(d)) : TileFlood::unreached;
  };
  const Direction other = turned(best, g_at(turned(best, -1)) < g_at(turned(best, 1)) ? -1 : 1);
  const Direction straight = is_diagonal(best) ? other : best;
  const Direction diagonal = is_diagonal(best) ? best : other;
  const double own = flood_->g(at);
  if (std::max(g_at(straight), g_at(diagonal)) >= own) return best;
  // Beside dearer ground the two do not mix.
  const double length = cost(at, straight);
  if (g_at(other) + cost(at, other) > own + length / 2) return best;

  const double share = std::clamp((g_at(straight) - g_at(diagonal)) / (own - g_at(straight)), 0.0, 1.0);
  const int aside_x = step_x[diagonal] - step_x[straight];
  const int aside_y = step_y[diagonal] - step_y[straight];
  const double aside = drift.x * aside_x + drift.y * aside_y + share;
  const double left = aside > 0.5 ? aside - 1 : aside;
  drift = {left * aside_x, left * aside_y};
  return aside > 0.5 ? diagonal : straight;
}

void Descent::trace_back(Vertex at, Route& route) const {
  const bool interpolates = flood_->steps().interpolates;
  Point drift;
  Direction last = direction_count;
  for (double g = flood_->g(at); g != 0; g = flood_->g(at)) {
    // Of equally dear steps, the one straight on makes the fewest turns.
    const bool goes_on = !interpolates && last != direction_count && is_legal(at, last) &&
                         flood_->g(at.step(last)) < g &&
                         flood_->g(at.step(last)) + cost(at, last) <= g * (1 + 0x1p-50);
    const Direction direction = goes_on ? last : interpolates ? step_downhill(at, drift) : step_back(at);
    if (direction == direction_count) break;
    if (direction != last) route.add(at);
    last = direction;
    at = at.step(direction);
  }
  route.add(at);
}

}  // namespace taut::detail
