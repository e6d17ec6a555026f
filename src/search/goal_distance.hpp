#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <limits>
#include <span>

#include "grid/inlining.hpp"
#include "search/goal_surcharge.hpp"
#include "search/goals.hpp"
#include "taut/options.hpp"

namespace taut::detail {

/// Step lengths in whole units, so that equally long paths tie exactly. Their ratio is within 2e-12 of the
/// square root of two: it ranks two paths as their true lengths do unless one has 470,832 more diagonals.
inline constexpr std::int64_t straight_step = 470832;
inline constexpr std::int64_t diagonal_step = 665857;

constexpr std::int64_t step_length(Direction direction) {
  return straight_step + direction % 2 * (diagonal_step - straight_step);
}

/// An upper bound on g. A path enters each vertex once, or a few times if its jumps cross.
inline std::uint64_t longest_path(const Layout& layout) { return 4 * diagonal_step * layout.size(); }

/// A heuristic: the distance to the nearest goal, times a scale.
template <class Cost>
class GoalDistance {
 public:
  GoalDistance() = default;

  /// `scale` is what the estimate of one straight step comes to. `goals` must outlive this.
  GoalDistance(const Goals& goals, Heuristic heuristic, double scale)
      : boxes_(goals.boxes()),
        goal_(goals.all().front().vertex),
        scale_(scale),
        is_euclidean_(heuristic == Heuristic::euclidean) {
    if (goals.all().size() == 1 || heuristic == Heuristic::zero)
      shape_ = is_euclidean_ ? Shape::line : Shape::steps;
    if (heuristic == Heuristic::zero || heuristic == Heuristic::euclidean) return;
    per_longer_axis_ = static_cast<Cost>(scale);
    if (heuristic == Heuristic::manhattan) per_shorter_axis_ = per_longer_axis_;
    if (heuristic == Heuristic::octile) {
      per_shorter_axis_ = static_cast<Cost>(scale * (diagonal_step - straight_step) / straight_step);
    }
    if (boxes_.size() == 1 && goals.all().size() > 4) find_hull(goals);
  }

  /// Adds a surcharge, which must outlive this, to every value.
  void add(const GoalSurcharge<double>& surcharge) {
    if (surcharge.is_zero()) return;
    surcharge_ = &surcharge;
    if (shape_ != Shape::hull) shape_ = Shape::boxes;
  }

  TAUT_INLINE Cost operator()(Vertex from) const {
    if (shape_ == Shape::steps) return by_steps(std::abs(from.x - goal_.x), std::abs(from.y - goal_.y));
    if (shape_ == Shape::line) return by_line(from.x - goal_.x, from.y - goal_.y);
    return to_boxes(from);
  }

 private:
  /// `steps` and `line` are the inlined cases of a single goal.
  enum class Shape : std::uint8_t { steps, line, boxes, hull };

  static constexpr std::size_t octants = 8;

  [[nodiscard]] TAUT_INLINE Cost by_steps(int dx, int dy) const {
    const int shorter = std::min(dx, dy);  // with a `std::max` beside it, this would become a branch
    return per_longer_axis_ * (dx + dy - shorter) + per_shorter_axis_ * shorter;
  }

  [[nodiscard]] TAUT_INLINE Cost by_line(std::int64_t dx, std::int64_t dy) const {
    return static_cast<Cost>(scale_ * std::sqrt(static_cast<double>(dx * dx + dy * dy)));
  }

  [[nodiscard]] TAUT_NOINLINE Cost to_boxes(Vertex from) const {
    Cost least = std::numeric_limits<Cost>::max();
    for (const Goals::Box& box : boxes_) {
      const int dx = box.gap_x(from);
      const int dy = box.gap_y(from);
      least = std::min(least, is_euclidean_ ? by_line(dx, dy) : by_steps(dx, dy));
    }
    if (shape_ == Shape::hull) least = std::max(least, to_hull(from));
    return surcharge_ == nullptr ? least : least + static_cast<Cost>((*surcharge_)(from));
  }

  /// A distance in steps is the greatest of eight linear functions of the offset, one for each octant.
  [[nodiscard]] std::array<Cost, octants> by_octant(Vertex at) const {
    const int dx = at.x - goal_.x;
    const int dy = at.y - goal_.y;
    const auto both = [&](int longer, int shorter) {
      return per_longer_axis_ * longer + per_shorter_axis_ * shorter;
    };
    return {both(dx, dy), both(dx, -dy), both(-dx, dy), both(-dx, -dy),
            both(dy, dx), both(dy, -dx), both(-dy, dx), both(-dy, -dx)};
  }

  void find_hull(const Goals& goals) {
    shape_ = Shape::hull;
    for (const Goals::Goal& goal : goals.all()) {
      const std::array<Cost, octants> levels = by_octant(goal.vertex);
      for (std::size_t i = 0; i < octants; ++i) hull_[i] = std::min(hull_[i], levels[i]);
    }
  }

  /// The distance to the goals' convex hull, which is tighter than that to their box. Unless h is exact on
  /// open ground, a search expands all the equally short paths across it, not just one.
  [[nodiscard]] Cost to_hull(Vertex from) const {
    const std::array<Cost, octants> levels = by_octant(from);
    Cost most = 0;
    for (std::size_t i = 0; i < octants; ++i) most = std::max(most, hull_[i] - levels[i]);
    return most;
  }

  std::span<const Goals::Box> boxes_;
  const GoalSurcharge<double>* surcharge_ = nullptr;
  Vertex goal_;
  Shape shape_ = Shape::boxes;
  Cost per_longer_axis_ = 0;
  Cost per_shorter_axis_ = 0;
  double scale_ = 0;
  bool is_euclidean_ = false;
  std::array<Cost, octants> hull_{};  // the least of `by_octant` among the goals
};

}  // namespace taut::detail
