#include "geometry/tangent.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace taut::detail {
namespace {

/// The normal at which a path touches a pivot, mirrored so that the outward quadrant is the first.
Point mirrored_normal(const Pivot& pivot, Point heading) {
  return {pivot.side * heading.y * pivot.outward.x, -pivot.side * heading.x * pivot.outward.y};
}

}  // namespace

Pivot::Pivot(ConvexCorner corner, Side passed_on, Body body)
    : radius(body.radius), side(passed_on), outward{-1.0 * step_x[corner.wall], -1.0 * step_y[corner.wall]} {
  const double shift = body.is_square ? 0.5 : 0;
  center = {corner.at.x + shift * outward.x, corner.at.y + shift * outward.y};
}

bool Pivot::admits(Point heading) const {
  const Point normal = mirrored_normal(*this, heading);
  return std::min(normal.x, normal.y) >= -angle_tolerance;
}

double Pivot::angle_at(Point heading) const {
  const Point normal = mirrored_normal(*this, heading);
  if (side == 0) return 0;
  return side * outward.x * outward.y > 0 ? angle_of(normal.x, normal.y) : angle_of(normal.y, normal.x);
}

// With d from center to center and k the difference of the signed radii, d = length * heading + k * normal.
std::optional<Tangent> tangent_between(const Pivot& from, const Pivot& to) {
  const Point d{to.center.x - from.center.x, to.center.y - from.center.y};
  const double k = to.side * to.radius - from.side * from.radius;
  const double squared_distance = d.x * d.x + d.y * d.y;
  Tangent tangent;
  if (squared_distance == 0) {
    // Corners on either side of a gap of one cell give a square the same pivot, and it passes straight
    // through.
    const Point along{(from.outward.x - to.outward.x) / 2, (from.outward.y - to.outward.y) / 2};
    if (from.side * to.side <= 0 || along.x * along.y != 0) return std::nullopt;
    tangent.heading = along;
  } else {
    if (squared_distance < k * k - std::abs(k) * contact_tolerance * 2) return std::nullopt;
    tangent.length = std::sqrt(std::max(0.0, squared_distance - k * k));
    tangent.heading = {(tangent.length * d.x + k * d.y) / squared_distance,
                       (tangent.length * d.y - k * d.x) / squared_distance};
  }
  return from.admits(tangent.heading) && to.admits(tangent.heading) ? std::optional(tangent) : std::nullopt;
}

double angle_of(double x, double y) {
  // The angle is 2 atan(t), with t at most tan(pi / 8) on the nearer side of the diagonal.
  const double t = std::max(0.0, std::min(x, y)) / (1 + std::max(x, y));
  double series = 0;
  for (int term = 31; term > 0; term -= 2) series = 1.0 / term - t * t * series;
  return y <= x ? 2 * t * series : std::numbers::pi / 2 - 2 * t * series;
}

}  // namespace taut::detail
