#pragma once

#include "search/goal_distance.hpp"
#include "search/problem.hpp"
#include "search/step_costs.hpp"

namespace taut::detail {

/// The state space of single steps between the vertices of a grid.
template <class CostType = double>
class GridSpace {
 public:
  using Cost = CostType;

  /// A vertex, by its `Layout::id`.
  using State = Id;

  /// The length of a straight step.
  static constexpr double cost_unit = straight_step;

  /// Lasts until the surface's next edit. `straight` and `diagonal` are the lengths of the steps.
  void bind(const Surface& surface, const Problem& problem, double straight = straight_step,
            double diagonal = diagonal_step) {
    problem_ = &problem;
    layout_ = surface.layout();
    steps_ = surface.steps(problem.rule()).data();
    step_costs_ = StepCosts(surface, problem.vertices, straight, diagonal);
  }

  [[nodiscard]] State start() const {
    return problem_->start.is_on_pinch() ? start_on_pinch : state_at(problem_->start.vertex);
  }
  [[nodiscard]] State state_at(Vertex vertex) const { return layout_.id(vertex); }
  [[nodiscard]] Vertex vertex(State state) const {
    return state == start_on_pinch ? problem_->start.vertex : layout_.vertex(state);
  }

  [[nodiscard]] bool is_goal(State state) const {
    return state != start_on_pinch && problem_->goals.holds(vertex(state));
  }

  template <class Visit>
  void for_each_successor(State state, Visit visit) const {
    const Vertex from = vertex(state);
    const Id id = layout_.id(from);
    Directions left =
        (state == start_on_pinch ? problem_->start.exits : steps_[id]) & directions_of(problem_->moves);
    while (left != 0) {
      const Direction direction = take_first(left);
      if (!problem_->goals.turns_away(from.step(direction), from))
        visit(id + layout_.offset(direction), step_costs_.template as<Cost>(id, direction));
    }
  }

  /// Calls `visit(previous, cost)` for each step that leads to a state.
  template <class Visit>
  void for_each_predecessor(State state, Visit visit) const {
    const Vertex to = vertex(state);
    for (Directions left = directions_of(problem_->moves); left != 0;) {
      const Direction direction = take_first(left);
      const Vertex from = to.step(direction, -1);
      const Id id = layout_.id(from);
      const bool leaves_pinch = problem_->start.is_on_pinch() && from == problem_->start.vertex;
      if (has(leaves_pinch ? problem_->start.exits : steps_[id], direction) &&
          !problem_->goals.turns_away(to, from))
        visit(leaves_pinch ? start_on_pinch : id, step_costs_.template as<Cost>(id, direction));
    }
  }

 protected:
  [[nodiscard]] const Problem& problem() const { return *problem_; }

 private:
  /// A pinch can be entered but not left. A start on one leaves on its own side, and so is a state of its
  /// own: the other side of the same point may be the goal. This id is outside the map.
  static constexpr State start_on_pinch = 0;

  const Problem* problem_ = nullptr;
  Layout layout_;
  const std::uint8_t* steps_ = nullptr;
  StepCosts step_costs_;
};

}  // namespace taut::detail
