#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

#include "geometry/cell_walk.hpp"
#include "geometry/visibility.hpp"
#include "search/plane_distance.hpp"

namespace taut::detail {

/// Limits scans, either by their effort or to where a path of a given length can go. By default it does not.
class Horizon {
 public:
  static constexpr int rows_between_checks = 32;

  Horizon() = default;

  /// Gives up after this many cones. A long cone counts once for every `rows_between_checks` rows.
  explicit Horizon(std::int64_t effort) : effort_left_(effort) {}

  /// From now on, keeps to the paths from `origin` to `target` that are no longer than `length`.
  void aim(Point origin, const Disc& target, double length) {
    origin_ = origin;
    target_ = target;
    length_ = length * (1 + 1e-9) + 1e-9;
  }

  /// Whether the scans so far may have missed something.
  [[nodiscard]] bool has_cut() const { return has_cut_; }
  [[nodiscard]] bool is_spent() const { return effort_left_ < 0; }
  [[nodiscard]] std::int64_t effort_left() const { return effort_left_; }

  TAUT_INLINE bool admits(Direction quadrant, Cone cone, double rise) {
    return passes(--effort_left_ >= 0 && (length_ == endless || reaches(quadrant, cone, rise)));
  }

  TAUT_INLINE bool admits(Point at) {
    return length_ == endless ||
           passes(distance(origin_, at) + std::max(0.0, distance(at, target_.center) - target_.radius) <=
                  length_);
  }

 private:
  bool passes(bool is_admitted) {
    has_cut_ |= !is_admitted;
    return is_admitted;
  }

  /// Whether a path of at most `length_` can cross the row at `rise` within the cone. The shortest one
  /// crosses where the straight line does, clamped to the cone; a target on the origin's side of the row is
  /// mirrored in it first.
  [[nodiscard]] bool reaches(Direction quadrant, Cone cone, double rise) const {
    if (rise == 0) return true;
    const double run = step_x[quadrant] * (target_.center.x - origin_.x);
    const double beyond = std::abs(step_y[quadrant] * (target_.center.y - origin_.y) - rise);
    const double crossing = std::clamp(run / (rise + beyond), cone.low, cone.high) * rise;
    return rise <= length_ &&
           length_of(crossing, rise) + length_of(run - crossing, beyond) <= length_ + target_.radius;
  }

  std::int64_t effort_left_ = std::numeric_limits<std::int64_t>::max();
  Point origin_;
  Disc target_;
  double length_ = endless;
  bool has_cut_ = false;
};

}  // namespace taut::detail
