// Jump Point Search (Harabor and Grastien, 2011): A* whose successors are the ends of jumps. A jump goes in a
// straight line until it is on a goal or a wall forces a turn. A diagonal one also ends where a jump to its
// side would.

#include "grid/canonical_order.hpp"
#include "search/general/general_engine.hpp"
#include "search/general/grid_space.hpp"
#include "search/textbook/astar.hpp"

namespace taut::detail {
namespace {

class JumpSpace : public GridSpace<> {
 public:
  void bind(const Surface& surface, const Problem& problem) {
    GridSpace::bind(surface, problem);
    pruned_ = &canonical_successors(problem.steps(), surface.has_clearance());
  }

  /// Prunes the directions of the next state that is expanded, by the way in which it was reached.
  void set_predecessor(State parent, State state) {
    const Vertex at = vertex(state);
    const Vertex from = vertex(parent);
    directions_ =
        parent == state ? legal_steps(state) : successors(at, direction_of(at.x - from.x, at.y - from.y));
  }

  void for_each_successor(State state, auto visit) const {
    const Vertex from = vertex(state);
    for (Directions left = directions_; left != 0;) {
      const Direction direction = take_first(left);
      const bool is_primary = has(primary_directions(problem().steps()), direction);
      const int length = is_primary ? jump_primary(from, direction) : jump_secondary(from, direction);
      if (length != 0) visit(state_at(from.step(direction, length)), length * step_cost(direction));
    }
  }

 private:
  [[nodiscard]] Directions successors(Vertex at, Direction arrival) const {
    return (*pruned_)[arrival][all_legal_steps(state_at(at))];
  }
  [[nodiscard]] double step_cost(Direction direction) const {
    return static_cast<double>(step_length(direction)) * problem().costs.least;
  }

  /// The number of steps to the jump point; 0 if the line ends at a wall first.
  [[nodiscard]] int jump(Vertex from, Direction direction, auto finds_aside) const {
    const Reporter<true> reporter(problem(), 1);
    const Directions natural = natural_successors(problem().steps(), direction);
    Vertex at = from;
    for (int length = 1; has(legal_steps(state_at(at)), direction); ++length) {
      at = at.step(direction);
      const bool has_forced_neighbor = (successors(at, direction) & ~natural) != 0;
      if (problem().goals.holds(at) || has_forced_neighbor || finds_aside(at)) {
        reporter.line(EventKind::jump_found, at, from);
        return length;
      }
    }
    if (at != from) reporter.line(EventKind::jump_failed, at, from);
    return 0;
  }

  [[nodiscard]] int jump_secondary(Vertex from, Direction direction) const {
    return jump(from, direction, [](Vertex) { return false; });
  }

  [[nodiscard]] int jump_primary(Vertex from, Direction direction) const {
    const int turn = natural_turn(problem().steps());
    return jump(from, direction, [&](Vertex at) {
      return jump_secondary(at, turned(direction, -turn)) != 0 ||
             jump_secondary(at, turned(direction, turn)) != 0;
    });
  }

  const SuccessorTable* pruned_ = nullptr;
  Directions directions_ = 0;
};

struct JumpPointSearch : AStar {
  static bool set_vertex(auto& search, NodeId s) {
    search.space().set_predecessor(search.state(search.parent(s)), search.state(s));
    return true;
  }
};

}  // namespace

const EngineType textbook_jps{
    [](const Surface&, const Problem& problem) { return problem.algorithm == Algorithm::jps; },
    make_engine<GeneralEngine<JumpSpace, JumpPointSearch>>};

}  // namespace taut::detail
