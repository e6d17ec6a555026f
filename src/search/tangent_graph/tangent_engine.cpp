// The shortest path of a disc or a square: A* on the tangent graph, with each edge tested only when its end
// is about to be expanded (Cohen, Phillips and Likhachev, 2014).

#include "search/general/general_engine.hpp"
#include "search/tangent_graph/tangent_space.hpp"

namespace taut::detail {
namespace {

struct LazyEdges {
  static bool set_vertex(auto& search, NodeId s) {
    TangentSpace& space = search.space();
    if (space.is_dominated(search.state(s), search.g(s)) || !space.is_clear(search.state(s))) return false;
    space.record_arrival(search.state(s), search.g(s));
    return true;
  }

  static void update_vertex(auto& search, NodeId s, NodeId successor, double cost) {
    TangentSpace& space = search.space();
    const double g = search.g(s) + cost;
    if (!search.is_improved_by(successor, g * (1 + 1e-13)) || space.is_dominated(search.state(successor), g))
      return;
    // An observer should see no edge through a wall. The same states are expanded either way.
    if (!search.listener().reporter.is_on() || space.is_clear(search.state(successor)))
      search.open(successor, s, g);
  }
};

class TangentEngine final : public GeneralEngine<TangentSpace, LazyEdges> {
 public:
  void trace_back(Route& route) override {
    Point departure;
    for_each_state_back([&](TangentSpace::State state) {
      space().add_to_route(state, departure, route);
      departure = space().edge(state).tangent.heading;
    });
  }
};

}  // namespace

const EngineType tangent_search{[](const Surface&, const Problem& problem) {
                                  return problem.algorithm == Algorithm::exact && !problem.body.is_point();
                                },
                                make_engine<TangentEngine>};

}  // namespace taut::detail
