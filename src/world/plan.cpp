#include "world/plan.hpp"

#include "search/cancelable.hpp"

namespace taut::detail {

bool WorldPlan::suits(const WorldProblem& problem) {
  const auto goals = problem.goals.all();
  return !problem.keeps_ties() &&
         std::all_of(goals.begin(), goals.end(), [](const Place& goal) { return goal.price == 0; });
}

bool WorldPlan::repair(const WorldProblem& problem, std::uint64_t& budget) {
  // Without marks the next call starts again, as it must if memory runs out below.
  std::array<EditLog::Mark, 2> marks = std::exchange(marks_, {});
  search_.space().states = &problem.space;
  const bool keeps_a_goal = collect_goals(problem);
  if (!collect_edits(problem, marks) || !keeps_a_goal) {
    search_.restart(problem.space.layout().size() * problem.space.layers());
    search_.space().least_edge = problem.ground.least_cost() * world_unit * 0x1p-30;
    edited_.clear();
    old_goals_.clear();
    least_cost_ = 0;
  }
  move_start(problem);
  search_.replace_goals(old_goals_, goals_);
  for (const State state : edited_) search_.update_vertex(state);

  const bool is_over = advance_unless_canceled(problem.options->cancel, budget, [this](std::uint64_t& slice) {
    return search_.compute_shortest_path(slice);
  });
  search_.move_open_to_backlog();
  marks_ = std::move(marks);
  return is_over;
}

bool WorldPlan::trace(WorldRoute& route) {
  const WorldSpace& states = *search_.space().states;
  std::optional<State> last;
  search_.trace([&](State state) {
    if (!last) route.begin(states.vertex(state));
    std::optional<WorldSpace::Edge> cheapest;
    states.for_each_edge(last.value_or(state), false, [&](const WorldSpace::Edge& edge) {
      if (last && edge.to == state && (!cheapest || edge.cost < cheapest->cost)) cheapest = edge;
    });
    if (cheapest) route.add(lattice_, cheapest->at, cheapest->side, cheapest->link);
    last = state;
  });
  return last.has_value();
}

/// Says whether any of the last goals is still one.
bool WorldPlan::collect_goals(const WorldProblem& problem) {
  goals_.swap(old_goals_);
  goals_.clear();
  for (const Place& goal : problem.goals.all()) {
    for (unsigned layer = 0; layer < problem.space.layers(); ++layer)
      goals_.push_back(goal.id * problem.space.layers() + layer);
  }
  return std::any_of(old_goals_.begin(), old_goals_.end(),
                     [&](State old) { return std::binary_search(goals_.begin(), goals_.end(), old); });
}

/// Lists the states whose edges may have changed, and says whether they are few enough to be worth a repair.
bool WorldPlan::collect_edits(const WorldProblem& problem, std::array<EditLog::Mark, 2>& marks) {
  const bool is_same_lattice = std::exchange(lattice_, problem.ground.lattice) == problem.ground.lattice;
  edited_.clear();
  return problem.ground.for_each_edited(marks, is_same_lattice ? search_.nodes().size() : 0, false,
                                        [&](Vertex at) { note_edited(problem.space, at); }) &&
         is_same_lattice;
}

/// A state without a node may have got an edge to one that has.
void WorldPlan::note_edited(const WorldSpace& states, Vertex at) {
  const auto has_nodes = [&](Vertex cell) {
    const State first = states.layout().id(cell) * states.layers();
    return search_.nodes().has_any(first, first + states.layers() - 1);
  };
  bool is_near_nodes = has_nodes(at);
  states.for_each_move(
      at, false, [&](Vertex next, Direction, const LinkTable::Arc*) { is_near_nodes |= has_nodes(next); });
  for (unsigned layer = 0; is_near_nodes && layer < states.layers(); ++layer)
    edited_.push_back(states.layout().id(at) * states.layers() + layer);
}

void WorldPlan::move_start(const WorldProblem& problem) {
  Space& space = search_.space();
  const Place& start = problem.seeds.all().front();
  space.start = start.at.unpack();
  // With links the heuristic obeys no triangle inequality, which `moved` rests on.
  const double least_cost =
      problem.ground.steps->links(false).arcs().empty() ? problem.ground.least_cost() : 0;
  const bool is_same_measure = std::exchange(least_cost_, least_cost) == least_cost && least_cost != 0;
  const double moved = is_same_measure ? space.from_start(space.start) : ReplanNode::unknown;
  WorldDistance::Metric metric = problem.metric;
  if (problem.options->diagonal.alternates) metric.diagonal = metric.straight;
  space.from_start.aim(problem.ground, metric, {&start, 1}, true, nullptr);
  search_.move_start(problem.space.start_at(start.id), moved);
}

}  // namespace taut::detail
