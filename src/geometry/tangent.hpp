#pragma once

// A body's shortest path is a string pulled taut around the convex corners of walls, each grown by the body.
// A disc grows a corner into a circle. A square moves it half a cell outward, which is a circle of radius 0.

#include <algorithm>
#include <optional>

#include "grid/body.hpp"
#include "grid/corner.hpp"

namespace taut::detail {

/// The side of a path that a corner is on: 1 if the path turns around it clockwise, with y down, or else -1.
using Side = int;

/// Angles that differ by less than this are the same but for rounding.
inline constexpr double angle_tolerance = 1e-7;

/// A circle that a path passes on one side. An end of the path is one without a side.
struct Pivot {
  Pivot() = default;
  explicit Pivot(Point end) : center(end) {}
  Pivot(ConvexCorner corner, Side passed_on, Body body)
      : radius(body.radius),
        side(passed_on),
        outward{-1.0 * step_x[corner.wall], -1.0 * step_y[corner.wall]} {
    const double shift = body.is_square ? 0.5 : 0;
    center = {corner.at.x + shift * outward.x, corner.at.y + shift * outward.y};
  }

  /// The diagonal of the quadrant of the headings that it admits; (0, 0) for an end of the path.
  [[nodiscard]] Point quadrant() const { return {-side * outward.y, side * outward.x}; }

  /// Where a path with this unit heading touches the circle.
  [[nodiscard]] Point touching_point(Point heading) const {
    return {center.x + side * radius * heading.y, center.y - side * radius * heading.x};
  }

  /// Whether that is on the quarter of the circle that faces away from the wall.
  [[nodiscard]] bool admits(Point heading) const {
    return std::min(heading.x * quadrant().x, heading.y * quadrant().y) >= -angle_tolerance;
  }

  /// How far along that quarter it is, in radians from 0 to pi / 2.
  [[nodiscard]] double angle_at(Point heading) const;

  Point center;
  double radius = 0;
  Side side = 0;
  Point outward;  // the diagonal that leads away from the wall
};

/// A segment that touches two pivots.
struct Tangent {
  Point heading;
  double length = 0;
};

/// The tangent from one to the other, if both admit its heading. It may overlap other walls.
std::optional<Tangent> tangent_between(const Pivot& from, const Pivot& to);

/// The angle of a unit vector of the first quadrant. Unlike `std::atan2`, it is the same on every platform.
double angle_of(double x, double y);

}  // namespace taut::detail
