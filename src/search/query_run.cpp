#include "search/query_run.hpp"

#include <algorithm>

#include "geometry/path_walk.hpp"
#include "geometry/smoothing.hpp"
#include "grid/grid_state.hpp"
#include "search/resolve.hpp"

namespace taut::detail {

const Surface& QueryRun::surface() const { return grid_->state().surface; }

Engine& QueryRun::engine_for_problem() {
  if (is_sliced_ || problem_.observer != nullptr) return flexible_engines_.for_problem(surface(), problem_);
  return direct_engines_.for_problem(surface(), problem_);
}

void QueryRun::warm_up(const Options& options) {
  if (!resolve(surface(), options, false, problem_).empty()) return;
  static_cast<void>(surface().components(problem_.moves));
  if (problem_.moves == Moves::any) static_cast<void>(surface().columns());
  engine_for_problem().warm_up(surface(), problem_);
}

bool QueryRun::begin(Endpoint start, Endpoint goal, const Options& options, Path& path) {
  path.points.clear();
  path = {
      .points = std::move(path.points), .first_cell = start.cell(), .last_cell = goal.cell(), .refusal = {}};
  path.refusal =
      resolve(surface(), options, start.corner != Corner::none || goal.corner != Corner::none, problem_);
  path.algorithm = problem_.algorithm;
  path.moves = problem_.moves;
  path.vertices = problem_.vertices;
  path.status = path.refusal.empty() ? place_endpoints(start, goal) : Status::refused;
  if (path.status != Status::budget_exhausted) return true;
  if (find_route_without_search()) {
    write_path(path);
    return true;
  }
  expansions_left_ = options.max_expansions;
  engine_ = &engine_for_problem();
  engine_->begin(surface(), problem_);
  return false;
}

bool QueryRun::advance(std::uint64_t expansions, Path& path) {
  const std::uint64_t granted = std::min(expansions, expansions_left_);
  std::uint64_t unspent = granted;
  const bool is_over = engine_->advance(surface(), unspent);
  path.expansions += granted - unspent;
  expansions_left_ -= granted - unspent;
  if (!is_over) return expansions_left_ == 0;
  route_.clear();
  engine_->trace_back(route_);
  write_path(path);
  return true;
}

/// Gives `Status::budget_exhausted`, the status of a search that is under way, if there is something to
/// search for.
Status QueryRun::place_endpoints(Endpoint start, Endpoint goal) {
  const Surface& map = surface();
  if (!map.layout().contains(start.cell()) || !map.layout().contains(goal.cell()))
    return Status::out_of_bounds;
  if (!map.is_free(start.cell())) return Status::start_blocked;
  if (!map.is_free(goal.cell())) return Status::goal_blocked;
  if (!problem_.is_textbook) {
    const Components& components = map.components(problem_.moves);
    if (components.of(start.cell()) != components.of(goal.cell())) return Status::unreachable;
  }
  problem_.start = terminal_at(map, start, problem_.vertices);
  problem_.goals.clear();
  problem_.goals.add(terminal_at(map, goal, problem_.vertices), 0);
  problem_.goals.seal();
  return Status::budget_exhausted;
}

bool QueryRun::find_route_without_search() {
  const Terminal& start = problem_.start;
  for (const Terminal& goal : problem_.goals.all()) {
    if (!start.coincides_with(goal)) continue;
    route_.assign(1, start.vertex);
    return true;
  }
  // Searches never turn on a pinch. Only orthogonal steps across a walled-in cell have no other way.
  if (problem_.moves != Moves::four || problem_.vertices != Vertices::corners) return false;
  const Terminal& goal = problem_.goals.all().front();
  const Vertex turn{goal.vertex.x, start.vertex.y};
  if (goal.cell != start.cell || turn == start.vertex || turn == goal.vertex || !surface().is_pinch(turn) ||
      !surface().is_pinch({start.vertex.x, goal.vertex.y})) {
    return false;
  }
  route_ = {goal.vertex, turn, start.vertex};
  return true;
}

void QueryRun::write_path(Path& path) {
  path.status = route_.empty() ? Status::unreachable : Status::found;
  if (route_.empty()) return;
  path.points.resize(route_.size());
  std::transform(route_.rbegin(), route_.rend(), path.points.begin(),
                 [&](Vertex vertex) { return plane_point(half_point(vertex, problem_.vertices)); });
  if (problem_.algorithm == Algorithm::astar_ps) {
    smooth_points(surface(), path, problem_.is_textbook, problem_.observer, rough_points_);
  }
  measure_path(surface(), path);
  path.optimal = is_optimal(problem_);
}

}  // namespace taut::detail
