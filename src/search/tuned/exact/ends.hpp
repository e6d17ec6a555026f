#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "search/tuned/exact/approaches.hpp"

namespace taut::detail {

/// What the start and the goals of a query see.
///
/// Where they see too many corners, as in a wide field of specks, scans are limited by a *horizon*: the
/// ellipse that holds all paths up to some length. That depends on the map and the query alone, never on a
/// cache.
class Ends {
 public:
  struct Sighting {
    std::uint32_t goal = 0;
    double length = endless;
  };

  /// Keeps the problem.
  void begin(const Surface& surface, const Problem& problem);

  [[nodiscard]] Point start() const { return start_; }
  [[nodiscard]] Point goal(std::uint32_t index) const {
    return end_point(problem_->goals.all()[index], problem_->vertices);
  }
  [[nodiscard]] const PlaneDistance& to_goals() const { return to_goals_; }
  void drop_weight() { to_goals_.drop_weight(); }

  /// The nearest goal that the start sees, if there is one, and whether no other is nearer.
  [[nodiscard]] const Sighting& in_sight() const { return in_sight_; }
  [[nodiscard]] bool sees_nearest_goal() const { return in_sight_.length == nearest_; }

  /// Scans from the goals and the start: without a limit if that takes little effort and `keeps_horizon` is
  /// false, and otherwise for paths up to `length`. It gives the edges from the start, which last until the
  /// finder's next scan.
  std::span<const Edge> scan(double length, bool keeps_horizon, EdgeFinder& finder);

  /// The horizon of the last scan, or `endless`.
  [[nodiscard]] double longest() const { return longest_; }
  [[nodiscard]] const Disc& target() const { return target_; }
  [[nodiscard]] const Approaches& approaches() const { return approaches_; }

 private:
  [[nodiscard]] bool start_sees(const Surface& surface, std::uint32_t index) const;
  std::optional<std::span<const Edge>> scan_within(Horizon horizon, EdgeFinder& finder);

  const Problem* problem_ = nullptr;
  Point start_;
  PlaneDistance to_goals_;
  Sighting in_sight_;
  double nearest_ = 0;
  Approaches approaches_;
  double longest_ = endless;
  Disc target_;  // around the goals within the horizon
  double widest_horizon_ = 0;
  std::int64_t first_effort_ = 0;  // for unlimited scans, before any horizon is tried
  std::int64_t effort_tried_ = 0;
};

}  // namespace taut::detail
