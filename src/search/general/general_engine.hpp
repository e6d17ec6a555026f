#pragma once

#include "search/engine.hpp"
#include "search/general/strict_open_list.hpp"
#include "search/reporter.hpp"
#include "taut/detail/best_first.hpp"

namespace taut::detail {

/// Runs an algorithm of the general search on a state space of a grid, strictly by least f. Besides what the
/// search needs, the space has:
///
///     void begin(surface, problem)       for each search
///     void bind(surface, problem)        takes its pointers into the surface, anew for each slice
///     State start()
///     Cost heuristic(State)              the problem's, weighted
///     Point point(State)
///     double cost_unit()                 its number for a cost of 1
template <class Space, class Algorithm>
class GeneralEngine : public Engine {
 public:
  void begin(const Surface& surface, const Problem& problem) override {
    problem_ = &problem;
    search_.clear();
    search_.open_list().clear();
    Space& space = search_.space();
    space.begin(surface, problem);
    space.bind(surface, problem);
    search_.heuristic().space = &space;
    search_.listener().reporter = Reporter<true>(problem, space.cost_unit() / surface.cost_unit());
    search_.add_start(space.start());
  }

  bool advance(const Surface& surface, std::uint64_t& budget) override {
    search_.space().bind(surface, *problem_);
    return search_.run(Algorithm(), budget);
  }

  void trace_back(Route& route) override {
    for_each_state_back([&](typename Space::State state) { route.add(search_.space().point(state)); });
  }

 protected:
  [[nodiscard]] Space& space() { return search_.space(); }

  /// From the goal to the start, if there is a path.
  void for_each_state_back(auto visit) const {
    if (const std::optional<NodeId> goal = search_.goal())
      search_.trace_back(*goal, [&](NodeId node) { visit(search_.state(node)); });
  }

 private:
  using Cost = typename Space::Cost;

  struct SpaceHeuristic {
    Cost operator()(typename Space::State state) const { return space->heuristic(state); }

    const Space* space = nullptr;
  };

  struct Listener {
    void operator()(EventKind kind, const auto& search, NodeId node) const {
      if (!reporter.is_on()) return;
      const auto point_of = [&](NodeId id) { return search.space().point(search.state(id)); };
      reporter.node(kind, point_of(node), point_of(search.parent(node)), search.g(node), search.h(node));
    }

    Reporter<true> reporter;
  };

  const Problem* problem_ = nullptr;
  BestFirstSearch<Space, SpaceHeuristic, StrictOpenList<OpenNode<Cost>>, Listener> search_;
};

}  // namespace taut::detail
