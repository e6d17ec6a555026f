#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "grid/prefetch.hpp"
#include "search/goal_distance.hpp"
#include "search/tuned/tiles/tile.hpp"
#include "world/ground.hpp"

namespace taut::detail {

/// A search in a world counts in these parts of a cost of 1, so that equally long paths tie exactly.
inline constexpr double world_unit = straight_step;

/// The heading of an agent that may leave in any direction for nothing.
inline constexpr Direction no_heading = direction_count;

/// What steps and turns cost under the rules of movement.
class StepPrices {
 public:
  StepPrices() = default;

  /// `unit` stands for a cost of 1, and `diagonal` is in place of the options' length.
  StepPrices(const WorldGround& ground, const Options& options, double unit, double diagonal)
      : costs_(ground.surface->is_uniform() ? nullptr : ground.surface->costs()),
        heights_(options.climb_cost == ClimbCost() ? nullptr : ground.steps->heights()),
        climb_(options.climb_cost.up * unit, options.climb_cost.down * unit),
        turn_cost_(options.turn_cost * unit),
        uniform_cost_(costs_ == nullptr ? ground.surface->cost_range().least : 1),
        hex_(ground.lattice.hex) {
    if (options.pay == Pay::enter) shares_ = {0, 1};
    const double scale = costs_ == nullptr ? ground.least_cost() : ground.surface->cost_unit();
    const bool alternates = options.diagonal.alternates;
    lengths_ = {scale * unit,
                scale * (alternates || ground.lattice.is_hex() ? unit : diagonal_in(unit, diagonal)),
                scale * 2 * unit};
  }

  static double diagonal_in(double unit, double length) {
    return unit == world_unit && length == Diagonal().length ? diagonal_step : unit * length;
  }

  /// Prices each step as the one that goes the other way.
  [[nodiscard]] StepPrices reversed() const {
    StepPrices other = *this;
    std::swap(other.shares_[0], other.shares_[1]);
    std::swap(other.climb_.up, other.climb_.down);
    return other;
  }

  /// Whether a step's price follows from its direction.
  [[nodiscard]] bool is_uniform() const { return costs_ == nullptr && heights_ == nullptr; }
  [[nodiscard]] bool minds_heights() const { return heights_ != nullptr; }
  TAUT_INLINE void prefetch(Id id) const { prefetch_element(costs_, id); }
  [[nodiscard]] double uniform_step(Direction side) const { return lengths_[side % 2]; }

  /// `parity` is 1 after an odd number of diagonals that alternate.
  [[nodiscard]] TAUT_INLINE double step(Id from, Id to, Direction side, unsigned parity = 0) const {
    const double level = level_step(from, to, side % 2 << parity);
    if (heights_ == nullptr) return level;
    const double rise = double{heights_[to]} - heights_[from];
    return level + std::max(rise * climb_.up, -rise * climb_.down);
  }

  /// The same without the climb. `kind` is 1 for a diagonal, and 2 for the longer of alternating ones.
  [[nodiscard]] TAUT_INLINE double level_step(Id from, Id to, unsigned kind) const {
    return costs_ == nullptr ? lengths_[kind]
                             : lengths_[kind] * (shares_[0] * costs_[from] + shares_[1] * costs_[to]);
  }

  [[nodiscard]] double turn(Direction heading, Direction side) const {
    if (heading == no_heading || turn_cost_ == 0) return 0;
    const int angle = std::abs(degrees_of(side) - degrees_of(heading));
    return turn_cost_ * std::min(angle, 360 - angle) / 90;
  }

  /// For steps that are priced by the costs of their cells, also where those are equal.
  void describe(DirectedSteps& steps) const {
    steps.lengths = {lengths_[0] / uniform_cost_, lengths_[1] / uniform_cost_};
    steps.shares = shares_;
    steps.heights = heights_;
    steps.climb = climb_;
  }

  /// Clockwise from east.
  [[nodiscard]] int degrees_of(Direction side) const {
    const int skew = hex_ == HexLayout::none || !is_diagonal(side) ? 0
                     : is_in_rows(hex_) == (side % 4 == 1)         ? 15
                                                                   : -15;
    return 45 * static_cast<int>(side) + skew;
  }

 private:
  const float* costs_ = nullptr;
  const float* heights_ = nullptr;
  std::array<double, 3> lengths_{};
  std::array<double, 2> shares_{0.5, 0.5};  // of the cell that is left, and of the one that is entered
  ClimbCost climb_;
  double turn_cost_ = 0;
  double uniform_cost_ = 1;  // what `lengths_` include
  HexLayout hex_ = HexLayout::none;
};

}  // namespace taut::detail
