#include "vehicle/ends.hpp"

#include <algorithm>

namespace taut::detail::driving {
namespace {

constexpr int usual_yaw_count = 32;
constexpr int finest_yaw_count = 256;

/// The points of a square lattice within a disc of so many of its steps, the nearest first.
std::vector<Point> lattice_in_disc(double radius, int steps) {
  std::vector<Point> points;
  for (int y = -steps; y <= steps; ++y) {
    for (int x = -steps; x <= steps; ++x) {
      if (x * x + y * y <= steps * steps) points.push_back({1.0 * x, 1.0 * y});
    }
  }
  std::stable_sort(points.begin(), points.end(), [](Point a, Point b) { return dot(a, a) < dot(b, b); });
  for (Point& point : points) point = (radius / std::max(steps, 1)) * point;
  return points;
}

/// A body that touches a wall with its side can never leave it, since its tail would swing into the wall.
bool can_steer(const Driver& driver, const Stance& stance, bool is_start) {
  constexpr double angle = full_turn / 16;
  for (int gear = 1; gear >= (driver.steering.can_reverse() ? -1 : 1); gear -= 2) {
    for (const double turn : {angle, -angle}) {
      if (driver.sweep.is_clear(stance,
                                Move{(is_start ? gear : -gear) * angle * driver.steering.radius(), turn}))
        return true;
    }
  }
  return false;
}

}  // namespace

GoalRegion::GoalRegion(const VehicleGoal& goal)
    : middle_(Pose{goal.at.x, goal.at.y, goal.yaw.value_or(0)}),
      tolerance_(goal.yaw ? std::min(goal.yaw_tolerance, half_turn) : half_turn),
      within_(std::min(goal.within, 2.0 * Grid::max_side)) {}

bool GoalRegion::holds(const Stance& stance) const {
  return norm(stance.at - middle_.at) <= within_ && std::abs(wrapped(stance.yaw - middle_.yaw)) <= tolerance_;
}

Stance GoalRegion::nearest(Point at, double yaw) const {
  const double distance = norm(at - middle_.at);
  if (distance > within_) at = middle_.at + (within_ / distance) * (at - middle_.at);
  const double turn = wrapped(yaw - middle_.yaw);
  return {at, std::abs(turn) <= tolerance_ ? yaw : middle_.yaw + std::copysign(tolerance_, turn)};
}

std::vector<double> GoalRegion::yaws(int count) const {
  std::vector<double> list{middle_.yaw};
  if (tolerance_ == 0) return list;
  if (tolerance_ < half_turn) list.insert(list.end(), {middle_.yaw - tolerance_, middle_.yaw + tolerance_});
  for (int i = 0; i < count; ++i) {
    const double yaw = full_turn * i / count;
    const double turn = std::abs(wrapped(yaw - middle_.yaw));
    if (turn != 0 && turn <= tolerance_) list.push_back(yaw);
  }
  return list;
}

std::vector<Stance> GoalRegion::samples(const Driver& driver) const {
  std::vector<Stance> stances;
  // A finer spread is for a region that has little room.
  for (const bool is_fine : {false, true}) {
    const double spacing = is_fine ? 0.5 : std::max(driver.body.core.radius, 1.0);
    const int steps = static_cast<int>(std::min(std::ceil(within_ / spacing), is_fine ? 24.0 : 4.0));
    const std::vector<double> headings = yaws(is_fine && steps < 8 ? finest_yaw_count : usual_yaw_count);
    for (const Point offset : lattice_in_disc(within_, steps)) {
      for (const double yaw : headings) {
        const Stance stance(middle_.at + offset, yaw);
        if (stances.size() < 2048 && driver.sweep.fits(stance)) stances.push_back(stance);
      }
    }
    if (!stances.empty()) break;
  }
  return stances;
}

std::vector<Stance> GoalRegion::aims(const Stance& from, Point at, const Steering& steering) const {
  std::vector<Stance> stances;
  for (const Point target : {at, nearest(from.at, 0).at}) {
    for (int gear = 1; gear >= (steering.can_reverse() ? -1 : 1); gear -= 2) {
      for (const int side : {1, -1}) {
        const double yaw = target == from.at ? from.yaw : steering.yaw_toward(from, target, side, gear);
        if (!std::isnan(yaw)) stances.push_back(nearest(target, yaw));
      }
    }
    if (within_ == 0) break;
  }
  return stances;
}

std::optional<GoalRegion> GoalRegion::snapped(const Driver& driver, bool is_start) const {
  const Footprint speck({}, 0, true);
  const SweepTest sight(driver.walls, speck);
  const bool is_in_the_open = sight.fits(middle_);
  const double reach = snap_reach + driver.body.core.radius + within_;
  const std::vector<double> headings = yaws(usual_yaw_count);
  std::optional<GoalRegion> cramped;
  for (const Point offset : lattice_in_disc(reach, static_cast<int>(std::min(std::ceil(2 * reach), 40.0)))) {
    GoalRegion moved = *this;
    moved.middle_.at = middle_.at + offset;
    moved.within_ = 0;
    const auto fits = [&](double yaw) { return driver.sweep.fits({moved.middle_.at, yaw}); };
    const auto is_roomy = [&](double yaw) {
      return fits(yaw) && can_steer(driver, {moved.middle_.at, yaw}, is_start);
    };
    if (std::none_of(headings.begin(), headings.end(), fits) ||
        (is_in_the_open && !sight.is_clear({middle_.at, angle_of(offset)}, Move{norm(offset), 0})))
      continue;
    if (std::any_of(headings.begin(), headings.end(), is_roomy)) return moved;
    if (!cramped) cramped = moved;
  }
  return cramped;
}

}  // namespace taut::detail::driving
