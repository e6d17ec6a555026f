// Theta* and Lazy Theta* in a world. No segment leads past a link, so the end of one is a state of its own.

#include "search/textbook/astar.hpp"
#include "search/textbook/lazy_theta.hpp"
#include "search/textbook/theta.hpp"
#include "world/general_engine.hpp"
#include "world/sight/walker.hpp"

namespace taut::detail {
namespace {

/// A state is twice a cell's id, plus 1 at the end of a link.
class SegmentSpace {
 public:
  using Cost = double;
  using State = WorldSpace::State;

  void bind(const WorldProblem& problem) { problem_ = &problem; }
  static void for_each_seed_state(Id cell, auto visit) { visit(2 * cell); }
  static bool ends_link(State state) { return state % 2 != 0; }
  [[nodiscard]] Vertex vertex(State state) const { return problem_->space.layout().vertex(state / 2); }

  void for_each_successor(State state, auto visit) {
    problem_->space.for_each_edge(state / 2, problem_->is_reversed, [&](const WorldSpace::Edge& edge) {
      arrival = edge.side == by_link ? by_link : by_segment;
      visit(2 * edge.to + (edge.side == by_link ? 1 : 0), edge.cost);
    });
  }

  void for_each_predecessor(State state, auto visit) const {
    problem_->space.for_each_edge(state / 2, !problem_->is_reversed, [&](const WorldSpace::Edge& edge) {
      if (edge.side == by_link) return;
      visit(2 * edge.to, edge.cost);
      if ((problem_->ground.steps->table(!problem_->is_reversed)[edge.to] & WorldSteps::has_links) != 0)
        visit(2 * edge.to + 1, edge.cost);
    });
  }

  /// Call `segment_cost` right after it.
  [[nodiscard]] bool has_line_of_sight(State from, State to) const {
    // A flood tests a segment for each cell, and longer ones would hardly lower a cost.
    constexpr double longest_in_flood = 24;
    const Lattice& lattice = problem_->ground.lattice;
    const Cell first = lattice.cell(vertex(problem_->is_reversed ? to : from));
    const Cell last = lattice.cell(vertex(problem_->is_reversed ? from : to));
    if (problem_->is_flood() &&
        squared_distance(lattice.center(first), lattice.center(last)) > longest_in_flood * longest_in_flood)
      return false;
    const SegmentWalker walker(*problem_->ground.surface, *problem_->ground.structure, *problem_->options,
                               first.floor);
    Footing footing = walker.start(first, lattice.center(first));
    const bool is_clear =
        first.floor == last.floor && walker.is_free(first) && walker.follow(footing, lattice.center(last));
    last_cost_ = is_clear ? footing.cost * world_unit : std::numeric_limits<double>::infinity();
    if (Observer* const observer = problem_->options->observer) {
      observer->on_event({is_clear ? EventKind::sight_clear : EventKind::sight_blocked, lattice.center(last),
                          lattice.center(first), 0, 0, 0, last.floor, first.floor});
    }
    return is_clear;
  }

  [[nodiscard]] double segment_cost(State /*from*/, State /*to*/) const { return last_cost_; }

  [[nodiscard]] double least_segment_cost(State from, State to) const {
    const Lattice& lattice = problem_->ground.lattice;
    return problem_->ground.least_cost() * world_unit *
           distance(lattice.center(lattice.cell(vertex(from))), lattice.center(lattice.cell(vertex(to))));
  }

  Direction arrival = as_seed;

 private:
  const WorldProblem* problem_ = nullptr;
  mutable double last_cost_ = 0;
};

template <class AnyAngle>
struct BetweenLinks {
  static bool set_vertex(auto& search, NodeId s) {
    if (SegmentSpace::ends_link(search.state(s))) return true;
    const NodeId parent = search.parent(s);
    if (!AnyAngle::set_vertex(search, s)) return false;
    // On unequal costs a line can be cheaper than Lazy Theta* assumed, and a field shows each g.
    if (std::is_same_v<AnyAngle, LazyTheta> && parent != s && search.parent(s) == parent)
      search.set_parent(s, parent,
                        std::min(search.g(s), search.g(parent) + search.space().segment_cost(
                                                                     search.state(parent), search.state(s))));
    return true;
  }

  static void update_vertex(auto& search, NodeId s, NodeId successor, double cost) {
    if (SegmentSpace::ends_link(search.state(s)) || SegmentSpace::ends_link(search.state(successor)))
      return AStar::update_vertex(search, s, successor, cost);
    // The end of a link stands for its cell, to which no segment need lead back.
    if (search.state(successor) + 1 != search.state(search.parent(s)))
      AnyAngle::update_vertex(search, s, successor, cost);
  }
};

}  // namespace

const WorldEngineType world_theta{
    [](const WorldProblem& problem) { return problem.algorithm == Algorithm::theta; },
    make_general_world_engine<SegmentSpace, BetweenLinks<Theta>>};

const WorldEngineType world_lazy_theta{
    [](const WorldProblem& problem) { return problem.algorithm == Algorithm::lazy_theta; },
    make_general_world_engine<SegmentSpace, BetweenLinks<LazyTheta>>};

}  // namespace taut::detail
