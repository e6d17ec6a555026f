#pragma once

#include <algorithm>
#include <array>

#include "grid/inlining.hpp"
#include "grid/surface.hpp"

namespace taut::detail {

/// A cost for each direction.
using StepPrices = std::array<double, direction_count>;

/// The steps that turn by a quarter at most. Whatever the costs, no other is on a cheapest path: it leads to
/// a neighbor of the vertex before, and the one orthogonal step from there is cheaper.
constexpr Directions onward_steps(Direction arrival) {
  constexpr Directions around_east = 0xc7c7;
  return (around_east >> (direction_count - arrival)) & all_directions;
}

/// Prices legal single steps: a step's length times the mean cost along it.
class StepCosts {
 public:
  StepCosts() = default;

  StepCosts(const Surface& surface, Vertices vertices, double straight, double diagonal)
      : costs_(surface.is_uniform() ? nullptr : surface.costs()),
        is_between_centers_(vertices == Vertices::centers) {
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
    return lengths_[direction] * (is_between_centers_ ? first + second : std::min(first, second));
  }

  /// Gives the steps among `legal` that go onward and for which `is_better(direction, g + cost)` holds, and
  /// puts their `g + cost` in `prices`. On uneven costs no branch predictor can guess which those are, so it
  /// tests every onward step without a branch, the illegal ones too.
  template <class IsBetter>
  TAUT_INLINE Directions better_steps(Id from, Direction arrival, Directions legal, double g,
                                      StepPrices& prices, IsBetter is_better) const {
    Directions better = 0;
    const auto test_onward = [&](auto cost_of) {
      const auto test = [&](int eighths) {
        const Direction direction = turned(arrival, eighths);
        const double price = g + cost_of(direction);
        prices[direction] = price;
        better |= static_cast<Directions>(is_better(direction, price)) << direction;
      };
      test(-2);
      test(-1);
      test(0);
      test(1);
      test(2);
    };
    if (costs_ != nullptr && is_between_centers_) {
      const double own = costs_[from];
      test_onward([&](Direction d) { return lengths_[d] * (own + costs_[from + cells_[d][1]]); });
    } else {
      test_onward([&](Direction d) { return (*this)(from, d); });
    }
    return better & legal;
  }

 private:
  /// The two cells that a step joins or, between corners, runs between; as offsets from where it starts.
  using Cells = std::array<Id, 2>;

  const float* costs_ = nullptr;
  bool is_between_centers_ = true;
  std::array<double, direction_count> lengths_{};
  std::array<Cells, direction_count> cells_{};
};

}  // namespace taut::detail
