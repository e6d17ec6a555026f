#pragma once

#include <algorithm>
#include <array>

#include "grid/inlining.hpp"
#include "grid/surface.hpp"

namespace taut::detail {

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

  TAUT_INLINE void prefetch(Id id) const {
    if (costs_ != nullptr) TAUT_PREFETCH(costs_ + id);
  }

  /// Calls `visit(direction, cost)` for each step of `directions` that turns from `arrival` by a quarter at
  /// most, legal or not. Whatever the costs, no other is on a cheapest path: it leads to a neighbor of the
  /// vertex before, and the one orthogonal step from there is cheaper.
  template <class Visit>
  TAUT_INLINE void for_onward_steps(Id from, Direction arrival, Directions directions, Visit visit) const {
    if (costs_ == nullptr || !is_between_centers_) {
      for (int turn = -2; turn <= 2; turn += directions == orthogonals ? 2 : 1)
        visit(turned(arrival, turn), (*this)(from, turned(arrival, turn)));
      return;
    }
    const float* const costs = costs_;
    const double own = costs[from];
    const auto visit_turn = [&](int turn) {
      const Direction direction = turned(arrival, turn);
      visit(direction, lengths_[direction] * (own + costs[from + cells_[direction][1]]));
    };
    visit_turn(-2);
    visit_turn(0);
    visit_turn(2);
    if (directions == orthogonals) return;
    visit_turn(-1);
    visit_turn(1);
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
