// The shortest path in the plane: A* on the visibility graph (Lozano-Pérez and Wesley, 1979), cut down to
// what a taut string can use (Oh and Leong, 2017). A shortest path bends only at convex corners of walls, and
// only toward the wall. So the successors of a corner are the goals and the corners in its sight that such a
// bend leads to. This is for a point; `tangent_graph/` has the same for a body.

#include <algorithm>

#include "geometry/visibility.hpp"
#include "search/general/general_engine.hpp"
#include "search/plane_distance.hpp"
#include "search/textbook/astar.hpp"

namespace taut::detail {
namespace {

class VisibilitySpace {
 public:
  using Cost = double;

  struct State {
    enum Kind : int { start, corner, goal } kind = start;
    Vertex at;  // of a corner; for a goal, x is its index

    friend bool operator==(State, State) = default;
  };

  void begin(const Surface& /*surface*/, const Problem& problem) { to_goals_.measure_to(problem); }
  void bind(const Surface& surface, const Problem& problem) {
    surface_ = &surface;
    problem_ = &problem;
    visibility_.bind(surface);
  }

  static State start() { return {}; }
  static bool is_goal(State state) { return state.kind == State::goal; }
  [[nodiscard]] double cost_unit() const { return 1.0 / problem_->costs.least; }
  [[nodiscard]] double heuristic(State state) const {
    return is_goal(state) ? 0 : to_goals_.estimate(point(state));
  }

  [[nodiscard]] Point point(State state) const {
    if (state.kind == State::corner) return corner_point(state.at);
    return (is_goal(state) ? goal_terminal(state) : problem_->start).point(problem_->vertices);
  }

  /// Says where the path comes from, for the next state that is expanded.
  void set_predecessor(State parent) { previous_ = point(parent); }

  void for_each_successor(State state, auto visit) {
    const Point from = as_sighted(point(state));
    const auto visit_if_taut = [&](State next) {
      if (state == start() || is_taut(state.at, point(next))) visit(next, distance(from, point(next)));
    };
    for (int index = 0; index < std::ssize(problem_->goals.all()); ++index) {
      const State goal{State::goal, {index, 0}};
      if (sees_goal(state, goal_terminal(goal))) visit_if_taut(goal);
    }
    const Directions exits = state == start() ? problem_->start.exits : all_directions;
    visibility_.scan_around(from, exits, [&](ConvexCorner corner) {
      if (!is_end(corner_point(corner.at))) visit_if_taut({State::corner, corner.at});
    });
  }

 private:
  [[nodiscard]] const Terminal& goal_terminal(State goal) const {
    return problem_->goals.all()[static_cast<std::size_t>(goal.at.x)];
  }

  /// A corner at an end of the path is that end, and no state of its own.
  [[nodiscard]] bool is_end(Point at) const {
    const auto is_at = [&](const Terminal& end) { return end.point(problem_->vertices) == at; };
    const auto& goals = problem_->goals.all();
    return is_at(problem_->start) || std::any_of(goals.begin(), goals.end(), is_at);
  }

  [[nodiscard]] bool sees_goal(State state, const Terminal& goal) const {
    const std::optional<Cell> first =
        state == start() ? problem_->start.cell : free_cell_at(*surface_, point(state));
    if (!first) return false;
    CellWalk walk(surface_->rows(), *first);
    return walk.follow(point(state), goal.point(problem_->vertices)) && walk.finish(goal.cell);
  }

  /// Whether the path from `previous_` goes straight on at a corner, or bends toward its wall.
  [[nodiscard]] bool is_taut(Vertex at, Point next) const {
    const std::optional<ConvexCorner> corner = convex_corner_at(surface_->rows(), at);
    if (!corner) return false;  // an edit has removed it
    const Point in{at.x - previous_.x, at.y - previous_.y};
    const Point out{next.x - at.x, next.y - at.y};
    // The sign of a cross product with `in` tells left from right.
    const double wall_side = in.x * step_y[corner->wall] - in.y * step_x[corner->wall];
    const double turn_side = in.x * out.y - in.y * out.x;
    const bool turns_back = in.x * out.x + in.y * out.y < 0;
    return wall_side * turn_side >= 0 && !turns_back;
  }

  const Surface* surface_ = nullptr;
  const Problem* problem_ = nullptr;
  Visibility visibility_;
  PlaneDistance to_goals_;
  Point previous_;
};

struct TautAStar : AStar {
  static bool set_vertex(auto& search, NodeId s) {
    search.space().set_predecessor(search.state(search.parent(s)));
    return true;
  }
};

}  // namespace

const EngineType textbook_exact{
    [](const Surface&, const Problem& problem) { return problem.algorithm == Algorithm::exact; },
    make_engine<GeneralEngine<VisibilitySpace, TautAStar>>};

}  // namespace taut::detail
