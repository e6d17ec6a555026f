#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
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
  return is_diagonal(direction) ? diagonal_step : straight_step;
}

/// A heuristic: the distance to the nearest goal, times a scale.
template <class Cost>
class Estimate {
 public:
  Estimate() = default;

  /// `scale` is what the estimate of one straight step comes to. Keeps `goals`.
  Estimate(const Goals& goals, Heuristic heuristic, double scale)
      : first_box_(goals.boxes().front()), other_boxes_(goals.boxes().subspan(1)), scale_(scale) {
    if (heuristic == Heuristic::zero) other_boxes_ = {};
    is_euclidean_ = heuristic == Heuristic::euclidean;
    if (heuristic == Heuristic::zero || heuristic == Heuristic::euclidean) return;
    per_longer_axis_ = static_cast<Cost>(scale);
    if (heuristic == Heuristic::manhattan) per_shorter_axis_ = per_longer_axis_;
    if (heuristic == Heuristic::octile) {
      per_shorter_axis_ = static_cast<Cost>(scale * (diagonal_step - straight_step) / straight_step);
    }
  }

  TAUT_INLINE Cost operator()(Vertex from) const {
    Cost least = to(first_box_, from);
    if (!other_boxes_.empty()) [[unlikely]] {
      for (const Goals::Box& box : other_boxes_) least = std::min(least, to(box, from));
    }
    return least;
  }

 private:
  [[nodiscard]] TAUT_INLINE Cost to(const Goals::Box& box, Vertex from) const {
    const int dx = box.gap_x(from);
    const int dy = box.gap_y(from);
    if (is_euclidean_) {
      const auto squared = static_cast<double>(std::int64_t{dx} * dx + std::int64_t{dy} * dy);
      return static_cast<Cost>(scale_ * std::sqrt(squared));
    }
    const int excess = positive_part(dx - dy);
    return per_longer_axis_ * (dy + excess) + per_shorter_axis_ * (dx - excess);
  }

  Goals::Box first_box_;
  std::span<const Goals::Box> other_boxes_;
  Cost per_longer_axis_ = 0;
  Cost per_shorter_axis_ = 0;
  double scale_ = 0;
  bool is_euclidean_ = false;
};

}  // namespace taut::detail
