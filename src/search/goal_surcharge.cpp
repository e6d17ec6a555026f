#include "search/goal_surcharge.hpp"

#include "grid/sorting.hpp"
#include "search/general/step_space.hpp"
#include "search/general/strict_open_list.hpp"
#include "search/general/wide_cost.hpp"
#include "search/textbook/astar.hpp"

namespace taut::detail {
namespace {

/// Ground is dear if it costs this many times as much as the cheapest on the straight line from the start.
constexpr float dear_factor = 8;

/// On a short trip, the perimeter lies within so many cells of a goal.
constexpr int perimeter_reach = 12;
constexpr std::uint64_t most_perimeter_expansions = 16'384;
constexpr std::size_t most_goals = 1024;

/// The least cost of the cells that a vertex is in or touches.
float cost_at(const Surface& surface, Vertex at, Vertices vertices) {
  const auto cost = [&](int dx, int dy) { return surface.cost({at.x - dx, at.y - dy}); };
  return vertices == Vertices::centers ? cost(0, 0)
                                       : std::min({cost(0, 0), cost(1, 0), cost(0, 1), cost(1, 1)});
}

float least_cost_on_the_way(const Surface& surface, const Problem& problem) {
  constexpr int samples = 8;
  const Vertex from = problem.start.vertex;
  const Vertex to = problem.goals.all().front().vertex;
  float least = blocked;
  for (int i = 0; i < samples; ++i) {
    const Vertex at{from.x + (to.x - from.x) * i / samples, from.y + (to.y - from.y) * i / samples};
    least = std::min(least, cost_at(surface, at, problem.vertices));
  }
  return least;
}

/// A grid with its steps reversed, whose goals are where the dear ground ends.
template <class Cost>
struct OutwardSpace : StepSpace<Cost> {
  void for_each_successor(Id state, auto visit) const { this->for_each_predecessor(state, visit); }

  [[nodiscard]] bool is_goal(Id state) const {
    const Vertex at = this->vertex(state);
    return cost_at(*surface, at, this->problem().vertices) < dear_cost ||
           (this->problem().is_short_trip && cells_from_goals(at) > perimeter_reach) ||
           at == this->problem().start.vertex;
  }

  const Surface* surface = nullptr;
  float dear_cost = 0;
  GoalDistance<double> cells_from_goals;
};

template <class Cost>
struct NegativeDistance {
  Cost operator()(Id state) const { return Cost(-distance(space->vertex(state))); }

  const StepSpace<Cost>* space = nullptr;
  GoalDistance<double> distance;
};

}  // namespace

template <class Cost>
class GoalSurcharge<Cost>::Perimeter
    : public BestFirstSearch<OutwardSpace<Cost>, NegativeDistance<Cost>, StrictOpenList<OpenNode<Cost>>> {};

template <class Cost>
GoalSurcharge<Cost>::GoalSurcharge() = default;
template <class Cost>
GoalSurcharge<Cost>::GoalSurcharge(GoalSurcharge&&) noexcept = default;
template <class Cost>
GoalSurcharge<Cost>& GoalSurcharge<Cost>::operator=(GoalSurcharge&&) noexcept = default;
template <class Cost>
GoalSurcharge<Cost>::~GoalSurcharge() = default;

template <class Cost>
void GoalSurcharge<Cost>::measure(const Surface& surface, const Problem& problem, double unit) {
  inside_.clear();
  area_ = {};
  beyond_ = {};
  const auto goals = problem.goals.all();
  if (surface.is_uniform() || problem.is_textbook || problem.heuristic == Heuristic::zero ||
      goals.size() > most_goals)
    return;
  const float dear_cost = dear_factor * least_cost_on_the_way(surface, problem);
  const auto is_dear = [&](const Terminal& goal) {
    return cost_at(surface, goal.vertex, problem.vertices) >= dear_cost;
  };
  if (!std::all_of(goals.begin(), goals.end(), is_dear)) return;

  if (!search_) search_ = std::make_unique<Perimeter>();
  Perimeter& search = *search_;
  search.clear();
  search.open_list().clear();
  OutwardSpace<Cost>& space = search.space();
  space.bind(surface, problem, unit, unit * diagonal_step / straight_step);
  space.surface = &surface;
  space.dear_cost = dear_cost;
  space.cells_from_goals = GoalDistance<double>(problem.goals, Heuristic::chebyshev, 1);
  const Heuristic consistent = problem.heuristic == Heuristic::manhattan && problem.moves != Moves::four
                                   ? Heuristic::octile
                                   : problem.heuristic;
  search.heuristic() = {&space, GoalDistance<double>(problem.goals, consistent, unit * problem.costs.least)};
  for (const Terminal& goal : goals) search.add_start(space.state_at(goal.vertex));
  std::uint64_t budget = most_perimeter_expansions;
  search.run(AStar(), budget);

  for (NodeId node = 0; node < search.node_count(); ++node) {
    if (!search.is_closed(node)) continue;
    const Vertex at = space.vertex(search.state(node));
    inside_.push_back({at, search.g(node) + search.h(node)});
    area_ = enclosing(area_, {at.x, at.y, 1, 1});
    beyond_ = std::max(beyond_, inside_.back().surcharge);
  }
  sort_by(inside_, [](const Inside& a, const Inside& b) {
    return std::tie(a.at.y, a.at.x, a.surcharge) < std::tie(b.at.y, b.at.x, b.surcharge);
  });
}

template class GoalSurcharge<double>;
template class GoalSurcharge<WideCost>;

}  // namespace taut::detail
