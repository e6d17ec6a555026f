#pragma once

#include "search/goal_distance.hpp"
#include "search/problem.hpp"
#include "search/step_costs.hpp"

namespace taut::detail {

/// The state space of single steps between the vertices of a grid.
template <class CostType = double>
class StepSpace {
 public:
  using Cost = CostType;

  /// A vertex, by its `Layout::id`.
  using State = Id;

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

  [[nodiscard]] Point point(State state) const { return plane_point(vertex(state), problem_->vertices); }

  [[nodiscard]] bool is_goal(State state) const {
    return state != start_on_pinch && problem_->goals.holds(vertex(state));
  }

  template <class Visit>
  TAUT_INLINE void for_each_successor(State state, Visit visit) const {
    const Id id = state == start_on_pinch ? state_at(problem_->start.vertex) : state;
    for (Directions left = legal_steps(state); left != 0;) {
      const Direction direction = take_first(left);
      if (!turns_away(id, direction))
        visit(id + layout_.offset(direction), step_costs_.template as<Cost>(id, direction));
    }
  }

  /// Calls `visit(previous, cost)` for each step that leads to a state.
  template <class Visit>
  TAUT_INLINE void for_each_predecessor(State state, Visit visit) const {
    // Only a pinch makes a step legal in one direction alone.
    if (problem_->vertices == Vertices::centers) return for_each_successor(state, visit);
    const Id start_id = state_at(problem_->start.vertex);
    for (Direction direction = 0; direction < direction_count; ++direction) {
      const Id id = (state == start_on_pinch ? start_id : state) - layout_.offset(direction);
      const State previous = id == start_id ? start() : id;
      if (id != start_on_pinch && has(legal_steps(previous), direction) && !turns_away(id, direction))
        visit(previous, step_costs_.template as<Cost>(id, direction));
    }
  }

 protected:
  /// With the diagonals, whatever the moves.
  [[nodiscard]] Directions all_legal_steps(State state) const {
    return state == start_on_pinch ? problem_->start.exits : steps_[state];
  }
  [[nodiscard]] Directions legal_steps(State state) const {
    return all_legal_steps(state) & directions_of(problem_->moves);
  }

  [[nodiscard]] const Problem& problem() const { return *problem_; }

 private:
  /// A pinch can be entered but not left. A start on one leaves on its own side, and so is a state of its
  /// own: the other side of the same point may be the goal. This id is outside the map.
  static constexpr State start_on_pinch = 0;

  /// See `Goals::turns_away`.
  [[nodiscard]] TAUT_INLINE bool turns_away(Id from, Direction direction) const {
    return problem_->goals.has_pinch() &&
           problem_->goals.turns_away(layout_.vertex(from).step(direction), layout_.vertex(from));
  }

  const Problem* problem_ = nullptr;
  Layout layout_;
  const std::uint8_t* steps_ = nullptr;
  StepCosts step_costs_;
};

}  // namespace taut::detail
