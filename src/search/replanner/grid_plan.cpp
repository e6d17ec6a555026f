#include "search/replanner/grid_plan.hpp"

#include "search/cancelable.hpp"

namespace taut::detail {

bool GridPlan::repair(const Surface& surface, const Problem& problem, CancelCheck cancel,
                      std::uint64_t& budget, Route& route) {
  // Without a mark the next call starts again, as it must if memory runs out below.
  EditLog::Mark mark = std::exchange(mark_, {});
  search_.space().bind(surface, problem);
  const bool keeps_a_goal = collect_goals(problem);
  if (!collect_edits(surface, mark) || !keeps_a_goal) {
    search_.restart(surface.layout().size());
    edited_.clear();
    old_goals_.clear();
    scale_ = 0;
  }
  move_start(surface, problem);
  search_.replace_goals(old_goals_, goals_);
  for (const Id state : edited_) search_.update_vertex(state);

  const bool is_over = advance_unless_canceled(
      cancel, budget, [this](std::uint64_t& slice) { return search_.compute_shortest_path(slice); });
  search_.move_open_to_backlog();
  mark_ = std::move(mark);
  if (is_over) search_.trace([&](Id state) { route.add(search_.space().vertex(state)); });
  return is_over;
}

/// Says whether any of the last goals is still one.
bool GridPlan::collect_goals(const Problem& problem) {
  goals_.swap(old_goals_);
  goals_.clear();
  for (const Terminal& goal : problem.goals.all()) goals_.push_back(search_.space().state_at(goal.vertex));
  return std::any_of(old_goals_.begin(), old_goals_.end(),
                     [&](Id old) { return std::binary_search(goals_.begin(), goals_.end(), old); });
}

/// Lists the states whose steps may have changed, and says whether they are few enough to be worth a repair.
bool GridPlan::collect_edits(const Surface& surface, EditLog::Mark& mark) {
  const Layout& layout = surface.layout();
  const ReplanNodes& nodes = search_.nodes();
  const std::size_t most = nodes.size() / 2;
  edited_.clear();
  const bool is_known = surface.edits().catch_up(mark, [&](Rect edit) {
    const Rect area = overlap(grown(edit, surface.step_reach()), layout.bounds());
    for (int y = area.y; y < bottom_of(area) && edited_.size() <= most; ++y) {
      for (Id state = layout.id(area.x, y); state < layout.id(right_of(area), y); ++state) {
        // A state without a node may have got a step to one that has.
        const auto has_any = [&](Id middle) { return nodes.has_any(middle - 1, middle + 1); };
        if (has_any(state) || has_any(state - layout.stride()) || has_any(state + layout.stride()))
          edited_.push_back(state);
      }
    }
  });
  return is_known && edited_.size() <= most;
}

void GridPlan::move_start(const Surface& surface, const Problem& problem) {
  Space& space = search_.space();
  const double scale = straight_step * double{surface.cost_range().least} * problem.weight;
  const double moved =
      std::exchange(scale_, scale) == scale ? space.from_start(problem.start.vertex) : ReplanNode::unknown;
  start_.clear();
  start_.add(problem.start, 0);
  start_.seal(problem.start.vertex);
  space.start_vertex = problem.start.vertex;
  space.from_start = GoalDistance<double>(start_, problem.heuristic, scale);
  search_.move_start(space.start(), moved);
}

}  // namespace taut::detail
