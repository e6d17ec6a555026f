// A* and Dijkstra's algorithm on the general search, under any rules of movement.

#include "search/textbook/astar.hpp"
#include "world/general_engine.hpp"

namespace taut::detail {
namespace {

/// A `WorldSpace` in the direction of a problem.
struct DirectedSpace {
  using Cost = double;
  using State = WorldSpace::State;

  void bind(const WorldProblem& problem) {
    space = &problem.space;
    is_reversed = problem.is_reversed;
  }

  /// A path may end in any layer.
  void for_each_seed_state(Id cell, auto visit) const {
    if (!is_reversed) return visit(space->start_at(cell));
    for (unsigned layer = 0; layer < space->layers(); ++layer) visit(cell * space->layers() + layer);
  }

  [[nodiscard]] Vertex vertex(State state) const { return space->vertex(state); }

  void for_each_successor(State state, auto visit) {
    space->for_each_edge(state, is_reversed, [&](const WorldSpace::Edge& edge) {
      arrival = edge.side;
      visit(edge.to, edge.cost);
    });
  }

  const WorldSpace* space = nullptr;
  bool is_reversed = false;
  Direction arrival = as_seed;
};

}  // namespace

const WorldEngineType world_astar{[](const WorldProblem&) { return true; },
                                  make_general_world_engine<DirectedSpace, AStar>};

}  // namespace taut::detail
