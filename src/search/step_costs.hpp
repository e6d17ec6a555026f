#pragma once

#include <algorithm>
#include <array>
#include <type_traits>

#include "grid/inlining.hpp"
#include "grid/surface.hpp"
#include "search/tuned/batch.hpp"

namespace taut::detail {

/// A g must fall to this share of itself to count as lower: the rest is rounding.
inline constexpr double beyond_rounding = 1 - 1e-12;

/// A vertex that was reached by a single step.
struct StepEntry {
  double g;
  PackedVertex at;
  Direction arrival;
};

/// Prices legal single steps: a step's length times the mean cost along it.
class StepCosts {
 public:
  StepCosts() = default;

  StepCosts(const Surface& surface, Vertices vertices, double straight, double diagonal)
      : costs_(surface.is_uniform() ? nullptr : surface.costs()),
        is_between_centers_(vertices == Vertices::centers),
        pays_dearer_side_(surface.is_for_rectangle()) {
    const Layout& layout = surface.layout();
    const double scale = costs_ == nullptr ? surface.cost_range().least : is_between_centers_ ? 0.5 : 1;
    // The cell that a diagonal from a corner crosses.
    const auto crossed = [&](Direction d) {
      return layout.id(std::min(step_x[d], 0), std::min(step_y[d], 0)) - layout.id(0, 0);
    };
    for (Direction d = 0; d < direction_count; ++d) {
      lengths_[d] = scale * (is_diagonal(d) ? diagonal : straight);
      const int aside = is_diagonal(d) ? 0 : 1;
      cells_[d] = is_between_centers_ ? Cells{0, layout.offset(d)}
                                      : Cells{crossed(turned(d, -aside)), crossed(turned(d, aside))};
    }
  }

  TAUT_INLINE double operator()(Id from, Direction direction) const {
    if (costs_ == nullptr) return lengths_[direction];
    const double first = costs_[from + cells_[direction][0]];
    const double second = costs_[from + cells_[direction][1]];
    if (is_between_centers_) return lengths_[direction] * (first + second);
    const double dearer = std::max(first, second);
    return lengths_[direction] * (pays_dearer_side_ && dearer != blocked ? dearer : std::min(first, second));
  }

  /// The same in another type. Each term is exact in a double if the lengths are whole, though their sum is
  /// not.
  template <class Cost>
  [[nodiscard]] Cost as(Id from, Direction direction) const {
    if (std::is_same_v<Cost, double> || costs_ == nullptr || !is_between_centers_)
      return Cost((*this)(from, direction));
    return Cost(lengths_[direction] * costs_[from]) +
           Cost(lengths_[direction] * costs_[from + cells_[direction][1]]);
  }

  TAUT_INLINE void prefetch(Id id) const {
    if (costs_ != nullptr) prefetch_element(costs_, id);
  }

  /// Those of the legal steps for which `test(direction, cost)` holds. It may be asked about others too.
  template <class Test>
  TAUT_INLINE Directions where(Id from, Directions legal, bool has_diagonals, Test test) const {
    if (costs_ == nullptr)
      return legal & directions_where(has_diagonals, [&](Direction d) TAUT_INLINE_LAMBDA {
               return test(d, lengths_[d % 2]);
             });
    if (!is_between_centers_) {
      Directions found = 0;
      while (legal != 0) {
        const Direction d = take_first(legal);
        found |= static_cast<Directions>(Flag(test(d, (*this)(from, d))).bit()) << d;
      }
      return found;
    }
    const float* const costs = costs_ + from;
    const std::ptrdiff_t stride = cells_[south][1];
    const double own = *costs;
    return legal & directions_where(has_diagonals, [&](Direction d) TAUT_INLINE_LAMBDA {
             return test(d, lengths_[d % 2] * (own + costs[step_y[d] * stride + step_x[d]]));
           });
  }

 private:
  /// The two cells that a step joins or, between corners, runs between; as offsets from where it starts.
  using Cells = std::array<Id, 2>;

  const float* costs_ = nullptr;
  bool is_between_centers_ = true;
  bool pays_dearer_side_ = false;
  std::array<double, direction_count> lengths_{};
  std::array<Cells, direction_count> cells_{};
};

}  // namespace taut::detail
