#pragma once

#include <algorithm>
#include <cmath>
#include <numeric>

#include "geometry/sight.hpp"

namespace taut::detail {

constexpr HalfPoint half_point_near(Point point) {
  return {static_cast<int>(2 * point.x), static_cast<int>(2 * point.y)};
}
constexpr bool is_half_point(Point point) { return plane_point(half_point_near(point)) == point; }

/// A segment, divided into steps at the vertices of its own lattice that lie on it.
struct LatticeSegment {
  LatticeSegment(Point first, Point last) : from(first), to(last) {
    const double dx = to.x - from.x;
    const double dy = to.y - from.y;
    if (is_half_point(from) && dx == std::floor(dx) && dy == std::floor(dy)) {
      steps = std::max(1, std::gcd(static_cast<int>(dx), static_cast<int>(dy)));
    }
  }

  [[nodiscard]] Point at(int step) const {
    if (step == steps) return to;
    return {from.x + (to.x - from.x) / steps * step, from.y + (to.y - from.y) / steps * step};
  }

  Point from;
  Point to;
  int steps = 1;
};

}  // namespace taut::detail
