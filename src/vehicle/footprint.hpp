#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "vehicle/kinematics.hpp"

namespace taut::detail::driving {

struct Segment {
  Point from;
  Point to;
};

struct Disc {
  Point center;
  double radius = 0;
};

double distance_between(Point point, Segment segment);
double distance_between(Segment a, Segment b);

/// Why the corners make no footprint; empty if they do.
std::string_view objection_to_footprint(std::span<const Point> corners);

/// A vehicle's body in its own coordinates: a polygon or a point, grown by `padding`.
///
/// It is smaller than the real one by `contact_slack`, so that a body may touch a wall.
struct Footprint {
  static constexpr double contact_slack = 1e-6;

  /// Under `is_core_on_pose`, `core` is the largest disc around the pose if there is one, and not the largest
  /// of all.
  Footprint(std::span<const Point> polygon, double radius, bool is_core_on_pose);

  /// Whether the body overlaps a segment that is given in its coordinates.
  [[nodiscard]] bool overlaps(Segment segment) const;

  /// The most that a point of the body travels.
  [[nodiscard]] double travel(Move move) const;

  std::vector<Point> corners;
  std::vector<Segment> edges;
  double padding = 0;
  double reach = 0;  ///< From the pose to the farthest point.
  double width = 0;  ///< Across the heading.
  double middle_y = 0;

  Disc core;                ///< Inside the body. A gap that is too narrow for it is too narrow.
  std::vector<Disc> inner;  ///< Inside the body, along its length.
  std::vector<Disc> cover;  ///< Together they hold the body.
};

}  // namespace taut::detail::driving
