// The shortest path of a disc or a square: A* on the tangent graph.

#include "search/general/general_engine.hpp"
#include "search/tangent_graph/tangent_space.hpp"
#include "search/textbook/astar.hpp"

namespace taut::detail {
namespace {

struct TangentAStar : AStar {
  static bool set_vertex(auto& search, NodeId s) {
    return search.space().is_worth_expanding(search.state(s));
  }
};

class TangentEngine final : public GeneralEngine<TangentSpace, TangentAStar> {
 public:
  void warm_up(const Surface& surface, const Problem& problem) override { space().warm_up(surface, problem); }

  void trace_back(Route& route) override {
    Point departure;
    for_each_state_back([&](TangentSpace::State state) {
      space().add_to_route(state, departure, route);
      departure = space().heading(state);
    });
  }
};

}  // namespace

const EngineType tangent_search{[](const Surface&, const Problem& problem) {
                                  return problem.algorithm == Algorithm::exact && !problem.body.is_point();
                                },
                                make_engine<TangentEngine>};

}  // namespace taut::detail
