#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <limits>
#include <span>

#include "grid/inlining.hpp"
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

/// More than a search's path can be long. It enters each vertex once, or a few times if its jumps cross.
inline std::uint64_t longest_path(const Layout& layout) { return 4 * diagonal_step * layout.size(); }

/// A heuristic: the distance to the nearest goal, times a scale.
template <class Cost>
class Estimate {
 public:
  Estimate() = default;

  /// `scale` is what the estimate of one straight step comes to. Keeps `goals`.
  Estimate(const Goals& goals, Heuristic heuristic, double scale)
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
  }

  TAUT_INLINE Cost operator()(Vertex from) const {
    if (shape_ == Shape::steps) return by_steps(std::abs(from.x - goal_.x), std::abs(from.y - goal_.y));
    if (shape_ == Shape::line) return by_line(from.x - goal_.x, from.y - goal_.y);
    return to_boxes(from);
  }

 private:
  /// One goal is so much the usual case that it has its own shapes.
  enum class Shape : std::uint8_t { steps, line, boxes };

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
    return least;
  }

  std::span<const Goals::Box> boxes_;
  Vertex goal_;
  Shape shape_ = Shape::boxes;
  Cost per_longer_axis_ = 0;
  Cost per_shorter_axis_ = 0;
  double scale_ = 0;
  bool is_euclidean_ = false;
};

}  // namespace taut::detail
