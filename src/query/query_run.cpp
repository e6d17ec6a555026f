#include "query/query_run.hpp"

#include <algorithm>

#include "geometry/joining.hpp"
#include "geometry/path_walk.hpp"
#include "geometry/smoothing.hpp"
#include "query/gap_threading.hpp"
#include "query/goal_region.hpp"
#include "query/resolve.hpp"
#include "search/cancelable.hpp"
#include "search/general/wide_cost.hpp"
#include "search/textbook/post_smoothing.hpp"
#include "world/route.hpp"

namespace taut::detail {
namespace {

/// A pinch is a corner where two walls touch diagonally, and no engine goes on from one. With moves 4 that
/// loses one legal path: along the edges of a cell with walls on all four sides, from one corner to the
/// opposite one.
bool route_across_lone_cell(const Surface& surface, const Problem& problem, Route& route) {
  const Vertex from = problem.start.vertex;
  const Vertex across{2 * problem.start.cell.x + 1 - from.x, 2 * problem.start.cell.y + 1 - from.y};
  const Vertex turn{across.x, from.y};
  const auto is_goal = [&](Vertex at) { return problem.goals.reached(at, from) != nullptr; };
  const auto is_barred = [&](Vertex at) { return surface.is_pinch(at) && !is_goal(at); };
  if (!is_barred(turn) || !is_barred({from.x, across.y}) || !is_goal(across)) return false;
  for (const Vertex vertex : {from, turn, across}) route.add(vertex);
  return true;
}

bool gains_by_landmarks(const Surface& surface, const Problem& problem) {
  return problem.algorithm == Algorithm::astar && problem.heuristic != Heuristic::zero &&
         problem.weight >= 1 && is_long_trip_on_costs(surface, problem) && surface.cost_unit() == 1 &&
         !surface.paint().is_faint;
}

}  // namespace

bool QueryRun::accept(const Request& request, Path& path) {
  clear_points(path);
  path = {.status = Status::refused,
          .algorithm = request.options.algorithm,
          .moves = request.options.moves,
          .vertices = request.vertices(),
          .points = std::move(path.points),
          .first_cell = request.start.cell(),
          .last_cell = request.goals.empty() ? Cell{} : request.goals.front().at.cell(),
          .refusal = objection_to_agent(request.options),
          .floors = std::move(path.floors),
          .links = std::move(path.links),
          .wraps = std::move(path.wraps)};
  if (request.goals.empty()) path.refusal = "a query needs at least one goal";
  for (const Goal& goal : request.goals) {
    if (const std::string_view objection = objection_to_goal(goal); !objection.empty())
      path.refusal = objection;
  }
  return path.refusal.empty();
}

void QueryRun::warm_up(const Surface& surface, const Request& request) {
  if (warm_up_engines(surface, request) && is_long_trip_on_costs(surface, problem_))
    warm_up_engines(surface, {request.start, request.goals, request.options, true});
}

/// It is false if the request is refused.
bool QueryRun::warm_up_engines(const Surface& surface, const Request& request) {
  if (!resolve(surface, request, problem_).empty()) return false;
  static_cast<void>(surface.regions(problem_.moves));
  if (problem_.moves == Moves::any) static_cast<void>(surface.columns());
  if (problem_.has_gap_steps && problem_.algorithm != Algorithm::exact)
    static_cast<void>(surface.steps(StepRule::strict));  // for `thread_gaps`
  problem_.expects_more_queries = !is_sliced_;
  engine_for(surface, problem_).warm_up(surface, problem_);
  if (Contest::has_flat_round(surface, problem_)) {
    Problem flat = problem_;
    flat.algorithm = Algorithm::exact;
    engine_for(surface, flat).warm_up(surface, flat);
  }
  return true;
}

bool QueryRun::set_up(const AgentSurface& surface, const Request& request, Path& path) {
  engine_ = nullptr;
  contest_.end();
  is_relaxed_ = false;
  cancel_ = request.options.cancel;
  path.refusal = resolve(*surface, request, problem_);
  path.indexed = landmarks_ != nullptr && path.refusal.empty() && gains_by_landmarks(*surface, problem_);
  problem_.landmarks = path.indexed ? landmarks_ : nullptr;
  if (path.indexed) problem_.weight = 1;
  path.algorithm = problem_.is_smoothed ? Algorithm::astar_ps : problem_.algorithm;
  path.moves = problem_.moves;
  needs_smoothing_ = problem_.is_smoothed;
  placement_ =
      path.refusal.empty() ? place_endpoints(surface, request, problem_) : Placement{Status::refused};
  path.snapped = placement_.has_snapped;
  if (path.snapped) path.first_cell = problem_.start.cell;
  path.status = placement_.has_goals() ? Status::budget_exhausted : placement_.status;
  return placement_.has_goals();
}

bool QueryRun::search(const Surface& surface, std::uint64_t& budget, std::vector<Point>& route) {
  if (engine_ == nullptr) {
    if (route_without_search(surface, route)) return true;
    const auto is_dear = [&](const Terminal& end) {
      return surface.cost(end.cell) > most_steps_in_a_double * problem_.costs.least;
    };
    const auto goals = problem_.goals.all();
    problem_.needs_wide_costs = problem_.costs.most > most_steps_in_a_double * problem_.costs.least &&
                                (is_dear(problem_.start) || std::all_of(goals.begin(), goals.end(), is_dear));
    if (!contest_.is_on()) contest_.begin(surface, problem_);
  }
  while (contest_.is_on()) {
    if (!run_engine(surface, contest_.problem(), budget, route)) return false;
    if (judge_round(surface, route)) return true;
  }
  return run_engine(surface, problem_, budget, route) && accept_route(surface, budget, route);
}

/// Says whether that ends the search. A contest that is spoiled by edits or by extreme costs ends without
/// one.
bool QueryRun::judge_round(const Surface& surface, std::vector<Point>& route) {
  const double found_cost = std::exchange(engine_, nullptr)->found_cost();
  problem_.needs_wide_costs = loses_steps(surface, route);
  if (problem_.needs_wide_costs || surface.is_uniform()) {
    contest_.end();
    route.clear();
    return false;
  }
  thread_gaps_of(surface, route);  // which fails if an edit has closed a gap
  if (route.empty()) {
    contest_.end();
    return true;
  }
  contest_.judge(surface, problem_, route, found_cost);
  route.clear();
  if (contest_.is_on()) return false;
  route.assign(contest_.winner().begin(), contest_.winner().end());
  is_relaxed_ = true;
  return true;
}

bool QueryRun::accept_route(const Surface& surface, std::uint64_t& budget, std::vector<Point>& route) {
  if (!problem_.needs_wide_costs && loses_steps(surface, route)) {
    problem_.needs_wide_costs = true;
    engine_ = nullptr;
    route.clear();
    if (!run_engine(surface, problem_, budget, route)) return false;
  }
  needs_smoothing_ |= problem_.needs_wide_costs && problem_.moves == Moves::any;
  if (problem_.algorithm != Algorithm::exact) thread_gaps_of(surface, route);
  return true;
}

bool QueryRun::run_engine(const Surface& surface, Problem& problem, std::uint64_t& budget,
                          std::vector<Point>& route) {
  if (engine_ == nullptr) {
    engine_ = &engine_for(surface, problem);
    engine_->begin(surface, problem);
  }
  const auto advance = [&](std::uint64_t& slice) { return engine_->advance(surface, slice); };
  if (!advance_unless_canceled(cancel_, budget, advance)) return false;
  Route from_goal(route, problem_.vertices);
  engine_->trace_back(from_goal);
  std::reverse(route.begin(), route.end());
  return true;
}

/// Whether a route costs so much that a search in doubles could not tell its cheap steps from none.
bool QueryRun::loses_steps(const Surface& surface, std::span<const Point> route) const {
  if (problem_.costs.most == problem_.costs.least || route.empty()) return false;
  if (!is_end_for(problem_.start, route.front())) return true;  // a `Descent` got stuck
  if (length_of(route) * problem_.costs.most <= most_steps_in_a_double * problem_.costs.least) return false;
  const std::optional<Cell> first = free_cell_at(surface, route.front());
  if (!first) return false;
  CellWalk walk(surface, *first, Moves::eight_squeeze, Vertices::centers);
  float least = surface.cost(*first);
  for (std::size_t i = 1; i < route.size(); ++i)
    walk.follow(route[i - 1], route[i], [&](Cell cell) { least = std::min(least, surface.cost(cell)); });
  return walk.cost() > most_steps_in_a_double * least;
}

void QueryRun::thread_gaps_of(const Surface& surface, std::vector<Point>& route) {
  if (!problem_.has_gap_steps || route.empty()) return;
  const Vertex last{static_cast<int>(route.back().x), static_cast<int>(route.back().y)};
  if (const Goals::Goal* const goal = problem_.goals.reached(last, last))
    needs_smoothing_ |= thread_gaps(surface, problem_.body, problem_.start, *goal, route);
}

void QueryRun::finish(const Surface& surface, Path& path) {
  const Goals::Goal* const goal = goal_of(path.points);
  path.status = goal == nullptr ? Status::unreachable : placement_.status;
  if (goal == nullptr) return;
  const Terminal& start = problem_.start;
  path.goal = goal->destination;
  path.optimal = is_optimal(problem_) && start.position.value_or(point(start)) == point(start) &&
                 goal->position.value_or(point(*goal)) == point(*goal);
  const auto cell_at = [&](const Terminal& end, Point at) {
    return end.position && (!problem_.body.is_point() || at == *end.position)
               ? free_cell_at(surface, at).value_or(end.cell)
               : end.cell;
  };
  path.first_cell = cell_at(start, path.points.front());
  path.last_cell = cell_at(*goal, path.points.back());
  const bool relaxes = problem_.moves == Moves::any && !surface.is_uniform() && !problem_.is_textbook;
  if (needs_smoothing_ && !relaxes) {
    rough_points_.assign(path.points.begin(), path.points.end());
    Shortcutter shortcutter(surface, path, rough_points_, problem_.body, problem_.observer);
    (problem_.is_textbook ? smooth_vertex_by_vertex : smooth_by_bisection)(shortcutter, rough_points_);
  }
  if (start.position)
    join_start(surface, path, *start.position, cell_at(start, *start.position), problem_.body);
  if (goal->position)
    join_end(surface, path, *goal->position, cell_at(*goal, *goal->position), problem_.body);
  if (relaxes && (!is_relaxed_ || start.position || goal->position)) {
    if (problem_.is_smoothed && !is_relaxed_) report_rough_path(problem_.observer, path.points);
    relaxation_.run(surface, problem_.body, freedom_of(surface, problem_), path);
  }
  measure_path(surface, path);
}

bool QueryRun::is_end_for(const Terminal& terminal, Point end) const {
  return end == point(terminal) || (problem_.has_gap_steps && end == terminal.position);
}

const Goals::Goal* QueryRun::goal_of(const std::vector<Point>& route) const {
  if (route.empty()) return nullptr;
  const Point last = route.back();
  const Point before = route[route.size() - std::min<std::size_t>(route.size(), 2)];
  const auto is_reached = [&](const Terminal& goal) {
    if (!is_end_for(goal, last)) return false;
    return route.size() == 1 ? (goal.exits & problem_.start.exits) != 0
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

Engine& QueryRun::engine_for(const Surface& surface, Problem& problem) {
  // The same query again does not count, or it would fill a cache and so allocate.
  problem_.expects_more_queries |= last_start_.value_or(problem.start.vertex) != problem.start.vertex;
  last_start_ = problem.start.vertex;
  problem.expects_more_queries = problem_.expects_more_queries;
  problem.has_dense_storage = !is_sliced_ && problem.observer == nullptr;
  return engines_.engine_for(surface, problem);
}

Point QueryRun::point(const Terminal& terminal) const {
  if (terminal.position && (problem_.algorithm == Algorithm::exact || terminal.is_isolated))
    return *terminal.position;
  return plane_point(terminal.lattice_point(problem_.vertices));
}

bool QueryRun::is_already_on(const Terminal& goal) const {
  return point(goal) == point(problem_.start) && (goal.exits & problem_.start.exits) != 0;
}

bool QueryRun::is_trivial(const Surface& surface) {
  rough_points_.clear();
  return route_without_search(surface, rough_points_);
}

/// Routes the cases that the engines leave out.
bool QueryRun::route_without_search(const Surface& surface, std::vector<Point>& points) {
  const Terminal& start = problem_.start;
  Route route(points, problem_.vertices);
  for (const Terminal& goal : problem_.goals.all()) {
    if (!is_already_on(goal)) continue;
    route.add(point(start));
    return true;
  }
  if (!problem_.has_gap_steps || problem_.algorithm == Algorithm::exact) {
    return problem_.moves == Moves::four && problem_.vertices == Vertices::corners &&
           route_across_lone_cell(surface, problem_, route);
  }
  for (const Terminal& goal : problem_.goals.all()) {
    if (start.is_isolated || goal.is_isolated) {
      route.add(start.point(problem_.vertices));
      route.add(goal.point(problem_.vertices));
      return true;
    }
    if (goal.vertex != start.vertex) continue;
    route.add(start.vertex);
    needs_smoothing_ |= thread_gaps(surface, problem_.body, start, goal, points);
    return true;
  }
  return false;
}

}  // namespace taut::detail
