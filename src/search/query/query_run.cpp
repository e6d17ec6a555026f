#include "search/query/query_run.hpp"

#include <algorithm>

#include "geometry/joining.hpp"
#include "geometry/path_walk.hpp"
#include "geometry/smoothing.hpp"
#include "search/cancelable.hpp"
#include "search/query/resolve.hpp"

namespace taut::detail {
namespace {

/// A path may turn on a pinch if it stays on its side, but no engine does so. It is needed in one place only:
/// along the edges of a cell with walls on all four sides, from one corner to the opposite one.
bool route_across_lone_cell(const Surface& surface, const Problem& problem, Route& route) {
  const Vertex from = problem.start.vertex;
  const Vertex across{2 * problem.start.cell.x + 1 - from.x, 2 * problem.start.cell.y + 1 - from.y};
  const Vertex turn{across.x, from.y};
  const auto is_goal = [&](Vertex at) { return problem.goals.reached(at, from) != nullptr; };
  const auto is_barred = [&](Vertex at) { return surface.is_pinch(at) && !is_goal(at); };
  if (!is_barred(turn) || !is_barred({from.x, across.y}) || !is_goal(across)) return false;
  for (const Vertex vertex : {across, turn, from}) route.add(vertex);
  return true;
}

}  // namespace

bool QueryRun::accept(const Request& request, Path& path) {
  path.points.clear();
  path = {.status = Status::refused,
          .algorithm = request.options.algorithm,
          .moves = request.options.moves,
          .vertices = request.vertices(),
          .points = std::move(path.points),
          .first_cell = request.start.cell(),
          .last_cell = request.goals.empty() ? Cell{} : request.goals.front().at.cell(),
          .refusal = objection_to_agent(request.options)};
  if (request.goals.empty()) path.refusal = "a query needs at least one goal";
  for (const Goal& goal : request.goals) {
    if (!(goal.within >= 0)) path.refusal = "a goal's distance must be 0 or more";
  }
  return path.refusal.empty();
}

void QueryRun::warm_up(const Surface& surface, const Options& options) {
  if (!resolve(surface, options, options.vertices, problem_).empty()) return;
  problem_.goals.clear();
  static_cast<void>(surface.components(problem_.moves));
  if (problem_.moves == Moves::any) static_cast<void>(surface.columns());
  direct_engines_.expect_more();
  engine_for_problem(surface).warm_up(surface, problem_);
}

bool QueryRun::pose(const AgentSurface& surface, const Request& request, Path& path) {
  engine_ = nullptr;
  cancel_ = request.options.cancel;
  path.refusal = resolve(*surface, request.options, path.vertices, problem_);
  path.algorithm = problem_.algorithm;
  path.moves = problem_.moves;
  placement_ =
      path.refusal.empty() ? place_endpoints(surface, request, problem_) : Placement{Status::refused};
  path.snapped = placement_.has_snapped;
  if (path.snapped) path.first_cell = problem_.start.cell;
  path.status = placement_.has_goals() ? Status::budget_exhausted : placement_.status;
  if (!placement_.has_goals()) return false;
  if (request.options.algorithm == Algorithm::automatic) adapt_to_goals(request.options, problem_);
  path.algorithm = problem_.algorithm;
  return true;
}

bool QueryRun::search(const Surface& surface, std::uint64_t& budget, std::vector<Point>& route) {
  Route from_goal(route, problem_.vertices);
  if (engine_ != nullptr || !route_without_search(surface, from_goal)) {
    if (engine_ == nullptr) {
      engine_ = &engine_for_problem(surface);
      engine_->begin(surface, problem_);
    }
    const auto advance = [&](std::uint64_t& slice) { return engine_->advance(surface, slice); };
    if (!advance_unless_canceled(cancel_, budget, advance)) return false;
    engine_->trace_back(from_goal);
  }
  std::reverse(route.begin(), route.end());
  return true;
}

void QueryRun::finish(const Surface& surface, Path& path) {
  const Goals::Goal* const goal = goal_of(path.points);
  path.status = goal == nullptr ? Status::unreachable : placement_.status;
  if (goal == nullptr) return;
  const Terminal& start = problem_.start;
  path.goal = goal->destination;
  path.first_cell = start.cell;
  path.last_cell = goal->cell;
  path.optimal = is_optimal(problem_) && start.position.value_or(point(start)) == point(start) &&
                 goal->position.value_or(point(*goal)) == point(*goal);
  if (problem_.algorithm == Algorithm::astar_ps) {
    smooth_points(surface, path, {problem_.radius, problem_.is_textbook, problem_.observer}, rough_points_);
  }
  const auto join = [&](auto join_side, const Terminal& end) {
    if (end.position)
      join_side(surface, path, *end.position, free_cell_at(surface, *end.position).value_or(end.cell),
                problem_.radius);
  };
  join(join_start, start);
  join(join_end, *goal);
  measure_path(surface, path);
}

const Goals::Goal* QueryRun::goal_of(const std::vector<Point>& route) const {
  if (route.empty()) return nullptr;
  const Point last = route.back();
  const Point before = route[route.size() - std::min<std::size_t>(route.size(), 2)];
  const auto is_reached = [&](const Terminal& goal) {
    if (point(goal) != last) return false;
    return route.size() == 1 ? is_already_on(goal)
                             : goal.faces(heading(before.x - last.x), heading(before.y - last.y));
  };
  // Of the goals that share a vertex, the path leads on to the nearest real position.
  const Goals::Goal* best = nullptr;
  const auto overshoot = [&](const Terminal& goal) {
    return goal.position ? distance(before, *goal.position) - distance(before, last) : 0;
  };
  for (const Goals::Goal& goal : problem_.goals.all()) {
    if (is_reached(goal) && (best == nullptr || overshoot(goal) < overshoot(*best))) best = &goal;
  }
  return best;
}

Engine& QueryRun::engine_for_problem(const Surface& surface) {
  if (is_sliced_ || problem_.observer != nullptr) return flexible_engines_.for_problem(surface, problem_);
  return direct_engines_.for_problem(surface, problem_);
}

Point QueryRun::point(const Terminal& terminal) const {
  if (problem_.algorithm == Algorithm::exact && terminal.position) return *terminal.position;
  return plane_point(half_point(terminal.vertex, problem_.vertices));
}

bool QueryRun::is_already_on(const Terminal& goal) const {
  return point(goal) == point(problem_.start) && (goal.exits & problem_.start.exits) != 0;
}

/// Routes, from the goal back, the cases that the engines leave out.
bool QueryRun::route_without_search(const Surface& surface, Route& route) const {
  const Terminal& start = problem_.start;
  const std::span<const Goals::Goal> goals = problem_.goals.all();
  if (std::any_of(goals.begin(), goals.end(), [&](const Terminal& goal) { return is_already_on(goal); })) {
    route.add(point(start));
    return true;
  }
  return problem_.moves == Moves::four && problem_.vertices == Vertices::corners &&
         route_across_lone_cell(surface, problem_, route);
}

}  // namespace taut::detail
