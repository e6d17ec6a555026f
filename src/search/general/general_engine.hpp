#pragma once

#include "search/engine.hpp"
#include "search/general/strict_open_list.hpp"
#include "search/goal_distance.hpp"
#include "search/reporter.hpp"
#include "taut/detail/best_first.hpp"

namespace taut::detail {

/// Runs an algorithm of the general search on a state space of a grid, strictly by least f.
template <class Space, class Algorithm>
class GeneralEngine final : public Engine {
 public:
  void warm_up(const Surface& surface, const Problem& problem) override {
    search_.space().bind(surface, problem);
  }

  void begin(const Surface& surface, const Problem& problem) override {
    problem_ = &problem;
    search_.clear();
    search_.open_list().clear();
    search_.space().bind(surface, problem);
    search_.listener().reporter = Reporter<true>(problem, Space::cost_unit / surface.cost_unit());
    Guide& guide = search_.heuristic();
    guide.space = &search_.space();
    guide.distance = GoalDistance<double>(problem.goals, problem.heuristic,
                                          Space::cost_unit * problem.costs.least * problem.weight);
    guide.surcharge.measure(surface, problem, Space::cost_unit);
    search_.add_start(search_.space().start());
  }

  bool advance(const Surface& surface, std::uint64_t& budget) override {
    search_.space().bind(surface, *problem_);
    return search_.run(Algorithm(), budget);
  }

  void trace_back(Route& route) override {
    if (const std::optional<NodeId> goal = search_.goal())
      search_.trace_back(*goal, [&](NodeId node) { route.add(search_.space().vertex(search_.state(node))); });
  }

 private:
  using Cost = typename Space::Cost;

  struct Guide {
    Cost operator()(typename Space::State state) const {
      const Vertex at = space->vertex(state);
      return Cost(distance(at)) + surcharge(at);
    }

    const Space* space = nullptr;
    GoalDistance<double> distance;
    GoalSurcharge<Cost> surcharge;
  };

  struct Listener {
    void operator()(EventKind kind, const auto& search, NodeId node) const {
      if (!reporter.is_on()) return;
      const auto vertex_of = [&](NodeId id) { return search.space().vertex(search.state(id)); };
      reporter.vertex(kind, vertex_of(node), vertex_of(search.parent(node)), search.g(node), search.h(node));
    }

    Reporter<true> reporter;
  };

  const Problem* problem_ = nullptr;
  BestFirstSearch<Space, Guide, StrictOpenList<OpenNode<Cost>>, Listener> search_;
};

}  // namespace taut::detail
