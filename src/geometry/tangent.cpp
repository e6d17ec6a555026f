#include "geometry/tangent.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace taut::detail {

double Pivot::angle_at(Point heading) const {
  if (side == 0) return 0;
  const Point mirrored{heading.x * quadrant().x, heading.y * quadrant().y};
  return side * quadrant().x * quadrant().y > 0 ? angle_of(mirrored.x, mirrored.y)
                                                : angle_of(mirrored.y, mirrored.x);
}

// With d from center to center and k the difference of the signed radii, d = length * heading + k * normal.
std::optional<Tangent> tangent_between(const Pivot& from, const Pivot& to) {
  const Point d{to.center.x - from.center.x, to.center.y - from.center.y};
  const double k = to.side * to.radius - from.side * from.radius;
  // If their quadrants differ, only a heading along an axis suits both, and then |k| is the offset across it.
  const auto is_ruled_out = [&](double sign, double other_sign, double offset) {
    return sign * other_sign < 0 && std::abs(std::abs(offset) - std::abs(k)) > angle_tolerance;
  };
  if (is_ruled_out(from.quadrant().x, to.quadrant().x, d.x) ||
      is_ruled_out(from.quadrant().y, to.quadrant().y, d.y))
    return std::nullopt;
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
  constexpr auto inverses = [] {
    std::array<double, 16> terms{};
    for (std::size_t i = 0; i < terms.size(); ++i) terms[i] = 1.0 / static_cast<double>(31 - 2 * i);
    return terms;
  }();
  double series = 0;
  for (const double inverse : inverses) series = inverse - t * t * series;
  return y <= x ? 2 * t * series : std::numbers::pi / 2 - 2 * t * series;
}

}  // namespace taut::detail
