#pragma once

#include <cstddef>
#include <cstdint>

#include "grid/canonical_order.hpp"
#include "search/bucket_queue.hpp"
#include "search/goal_distance.hpp"
#include "search/problem.hpp"
#include "search/step_costs.hpp"
#include "search/tuned/node_table.hpp"

// The two ways in which batched A* picks and prices its steps. In both, a bucket is narrower than the least
// rise of f, so the first bucket holds only steps that head straight for the goal.

namespace taut::detail {

/// On equal costs: only the canonical steps, at whole costs.
class CanonicalSteps {
 public:
  struct Entry {
    std::int64_t g;
    PackedVertex at;
    Direction arrival;
  };

  static constexpr std::int64_t bucket_width = std::int64_t{1} << 18;

  void begin(const Surface& surface, const Problem& problem) {
    successors_ = &canonical_successors(problem.steps(), surface.has_clearance());
  }
  void bind(const Surface& /*surface*/, const Problem& /*problem*/) {}

  static double least_step() { return straight_step; }
  static Bucketing bucketing() { return {bucket_width, 2.0 * diagonal_step}; }
  static std::uint64_t highest_rank(const Layout& layout) { return longest_path(layout); }
  static void prefetch(Id /*id*/) {}
  static std::uint64_t rank_of(std::int64_t g) { return static_cast<std::uint64_t>(g); }

  static std::int64_t cost(Id /*from*/, Direction direction) { return step_length(direction); }

  template <class Nodes>
  TAUT_INLINE Directions worth_taking(const Entry& entry, Id /*id*/, Directions legal,
                                      Nodes& /*nodes*/) const {
    return (*successors_)[entry.arrival][legal];
  }

 private:
  const SuccessorTable* successors_ = nullptr;
};

/// Every step, at the price of its cells: for unequal costs, for heuristics that overestimate, and for gap
/// steps.
class PricedSteps {
 public:
  using Entry = StepEntry;

  void begin(const Surface& surface, const Problem& problem) {
    range_ = problem.costs;
    least_step_ = straight_step * double{range_.least};
    directions_ = directions_of(problem.moves);
    stride_ = surface.layout().stride();
  }

  void bind(const Surface& surface, const Problem& problem) {
    costs_ = StepCosts(surface, problem.vertices, straight_step, diagonal_step);
  }

  [[nodiscard]] double least_step() const { return least_step_; }
  [[nodiscard]] Bucketing bucketing() const {
    return {least_step_ / 2, diagonal_step * (double{range_.most} + range_.least)};
  }

  TAUT_INLINE void prefetch(Id id) const { costs_.prefetch(id); }

  /// Positive doubles are ordered like their bits. The lowest bits are rounding noise, and not worth a
  /// reopening.
  [[nodiscard]] TAUT_INLINE std::uint64_t rank_of(double g) const {
    constexpr unsigned noise_bits = 12;
    return (bits_of(g + least_step_) - bits_of(least_step_)) >> noise_bits;
  }

  [[nodiscard]] std::uint64_t highest_rank(const Layout& layout) const {
    return rank_of(static_cast<double>(longest_path(layout)) * range_.most);
  }

  [[nodiscard]] TAUT_INLINE double cost(Id from, Direction direction) const {
    return costs_(from, direction);
  }

  template <class Nodes>
  TAUT_INLINE Directions worth_taking(const Entry& entry, Id id, Directions legal, Nodes& nodes) const {
    return costs_.where(id, legal & directions_, directions_ != orthogonals,
                        [&](Direction d, double cost) TAUT_INLINE_LAMBDA {
                          return nodes.is_improved_by(rank_of(entry.g + cost), id,
                                                      step_y[d] * stride_ + step_x[d]);
                        });
  }

 private:
  StepCosts costs_;
  CostRange range_{1, 1};
  double least_step_ = 1;
  std::ptrdiff_t stride_ = 0;
  Directions directions_ = all_directions;
};

}  // namespace taut::detail
