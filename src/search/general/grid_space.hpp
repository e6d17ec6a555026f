#pragma once

#include <numbers>

#include "search/general/step_space.hpp"
#include "search/goal_surcharge.hpp"

namespace taut::detail {

/// The single steps of a grid with the problem's heuristic: what a `GeneralEngine` runs on. A straight step
/// is `Unit` long.
template <class Cost = double, std::int64_t Unit = straight_step>
class GridSpace : public StepSpace<Cost> {
 public:
  static double cost_unit() { return Unit; }

  void begin(const Surface& surface, const Problem& problem) {
    distance_ =
        GoalDistance<double>(problem.goals, problem.heuristic, Unit * problem.weight * problem.costs.least);
    surcharge_.measure(surface, problem, Unit);
  }

  void bind(const Surface& surface, const Problem& problem) {
    StepSpace<Cost>::bind(surface, problem, Unit,
                          Unit == straight_step ? diagonal_step : Unit * std::numbers::sqrt2);
  }

  [[nodiscard]] Cost heuristic(Id state) const {
    const Vertex at = this->vertex(state);
    return Cost(distance_(at)) + surcharge_(at);
  }

 private:
  GoalDistance<double> distance_;
  GoalSurcharge<Cost> surcharge_;
};

}  // namespace taut::detail
