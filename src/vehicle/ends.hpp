#pragma once

#include <optional>
#include <vector>

#include "vehicle/course.hpp"

namespace taut::detail::driving {

/// The poses that will do as a goal.
class GoalRegion {
 public:
  explicit GoalRegion(const VehicleGoal& goal);

  [[nodiscard]] bool is_one_pose() const { return tolerance_ == 0 && within_ == 0; }
  [[nodiscard]] bool holds(const Stance& stance) const;
  [[nodiscard]] Stance nearest(Point at, double yaw) const;

  /// A spread of its poses at which the body fits.
  [[nodiscard]] std::vector<Stance> samples(const Driver& driver) const;

  /// Its poses that are worth steering for from a pose: those at the end of an arc and a line.
  [[nodiscard]] std::vector<Stance> aims(const Stance& from, Point at, const Steering& steering) const;

  /// The same goal at the nearest position where the body fits, if there is one within `snap_reach` cells
  /// plus the body's half width. It moves through no wall, unless it starts in one. A position with room to
  /// steer comes before any without.
  [[nodiscard]] std::optional<GoalRegion> snapped(const Driver& driver, bool is_start) const;

  [[nodiscard]] const Stance& middle() const { return middle_; }

 private:
  /// Its own yaw, and the multiples of a full turn over `count` that will do.
  [[nodiscard]] std::vector<double> yaws(int count) const;

  Stance middle_;
  double tolerance_;
  double within_;
};

}  // namespace taut::detail::driving
