#include "query/resolve.hpp"

#include <algorithm>
#include <cmath>

#include "search/clutter.hpp"
#include "search/useful_weight.hpp"
#include "taut/implied.hpp"
#include "taut/option_table.hpp"

namespace taut::detail {
namespace {

/// Every expansion of JPS looks for every goal.
constexpr double most_goals_for_jps = 1500;

/// A goal with a distance becomes the vertices of a rim that is 1.5 cells wide: so many for each cell of it.
constexpr double rim_vertices_per_cell = 9.4;

/// Following an avoided cell in the jump planes takes as long as A* does for a trip of this many steps.
constexpr std::size_t steps_per_avoided_cell = 16;

/// Whether g follows straight lines at any angle, which the octile distance can exceed.
bool measures_straight_lines(Algorithm algorithm, Moves moves) {
  return (moves == Moves::any || is_any_angle(algorithm)) && algorithm != Algorithm::astar_ps;
}

bool can_overestimate(const Problem& problem) {
  return problem.overestimates() ||
         (problem.heuristic == Heuristic::octile && problem.moves == Moves::any && !problem.is_smoothed);
}

bool avoids_many_cells(const Request& request) {
  if (request.options.avoid.empty() || request.goals.empty()) return false;
  const Rect area = trip_area(request);
  const auto steps = static_cast<std::size_t>(std::max(area.width, area.height) - 1);
  return steps < request.options.avoid.size() * steps_per_avoided_cell;
}

void resolve_guidance(const Options& options, Algorithm algorithm, Problem& problem) {
  problem.moves = is_any_angle(options.algorithm) ? Moves::any : options.moves;
  problem.is_smoothed = algorithm == Algorithm::astar_ps;
  problem.weight = problem.asked_weight = options.weight;
  problem.heuristic = options.heuristic == Heuristic::automatic ? default_heuristic(algorithm, options.moves)
                                                                : options.heuristic;
}

std::string_view objection_on_surface(const Surface& surface, const Options& options,
                                      const Problem& problem) {
  if (problem.algorithm == Algorithm::jps && problem.vertices == Vertices::corners) {
    return "jps runs between centers; between corners use astar";
  }
  if (problem.algorithm == Algorithm::jps && !surface.is_uniform()) {
    return options.wall_cost > 0 ? "jps needs equal costs, and a wall cost makes them differ; use astar"
                                 : "jps needs equal costs; on this map use astar";
  }
  if (problem.algorithm == Algorithm::exact && !surface.is_uniform()) {
    return options.wall_cost > 0 ? "exact needs equal costs, and a wall cost makes them differ; use theta"
                                 : "exact needs equal costs; on this map use theta";
  }
  return {};
}

}  // namespace

Algorithm algorithm_for(const Surface& surface, const Request& request) {
  const Options& options = request.options;
  if (options.algorithm != Algorithm::automatic) return options.algorithm;
  if (options.moves != Moves::any) return Algorithm::astar;
  if (surface.is_uniform()) return Algorithm::exact;
  const bool has_contest = !request.is_short_trip && !options.textbook && !has_narrow_passages(surface) &&
                           lattice_for(body_of(options), Moves::any, request.vertices()) == Vertices::centers;
  return has_contest ? Algorithm::astar_ps : Algorithm::theta;
}

std::string_view resolve(const Surface& surface, const Request& request, Problem& problem) {
  const Options& options = request.options;
  const Algorithm algorithm = algorithm_for(surface, request);
  resolve_guidance(options, algorithm, problem);
  problem.algorithm = problem.is_smoothed ? Algorithm::astar : algorithm;
  problem.may_leave_vertices = options.algorithm == Algorithm::automatic;
  problem.body = body_of(options);
  problem.endpoint_vertices = request.vertices();
  problem.vertices = lattice_for(problem.body, problem.moves, problem.endpoint_vertices);
  problem.has_gap_steps = surface.half_lattice() != nullptr;
  problem.is_textbook = options.textbook;
  problem.observer = options.observer;
  problem.is_short_trip = request.is_short_trip;
  problem.costs = problem.is_short_trip ? surface.cost_bounds() : surface.cost_range();
  problem.needs_wide_costs = false;
  problem.avoids_many_cells = avoids_many_cells(request);
  problem.goals.clear();
  if (options.algorithm == Algorithm::automatic && problem.moves != Moves::any &&
      is_worth_jumping(surface, request, problem))
    problem.algorithm = Algorithm::jps;
  problem.weight = useful_weight(surface, problem);
  const std::string_view objection = objection_to_algorithm(options, problem.endpoint_vertices);
  return objection.empty() ? objection_on_surface(surface, options, problem) : objection;
}

std::string_view objection_to_algorithm(const Options& options, Vertices vertices) {
  const bool cuts_corners = options.moves == Moves::eight_cut || options.moves == Moves::eight_squeeze;
  if (is_any_angle(options.algorithm) && (cuts_corners || options.moves == Moves::four)) {
    return "an any-angle algorithm needs moves any; for moves 4, 8-cut or 8-squeeze use astar, dijkstra or "
           "jps";
  }
  if (options.moves == Moves::any && options.algorithm != Algorithm::automatic &&
      !is_any_angle(options.algorithm)) {
    return "astar, dijkstra and jps take single steps; for moves any use exact, theta, lazy-theta or "
           "astar-ps";
  }
  if (cuts_corners && vertices == Vertices::corners) {
    return "moves 8-cut and 8-squeeze run between centers; between corners use moves 4, 8 or any";
  }
  if (const auto objection = objection_to_ranges(options, OptionTopic::search); !objection.empty())
    return objection;
  const bool has_heuristic =
      options.heuristic != Heuristic::automatic && options.heuristic != Heuristic::zero;
  if (options.algorithm == Algorithm::dijkstra && (has_heuristic || options.weight != 1))
    return "dijkstra has no heuristic to choose or weight; use astar";
  return {};
}

Rect trip_area(const Request& request) {
  const auto around = [](const Endpoint& at, double within) {
    const auto on_any_map = [](int i) { return std::clamp(i, 0, Grid::max_side); };
    return grown({on_any_map(at.x), on_any_map(at.y), 1, 1},
                 static_cast<int>(std::ceil(std::min<double>(within, Grid::max_side))));
  };
  Rect area = around(request.start, 0);
  for (const Goal& goal : request.goals) {
    // An agent with a size is within range as soon as any of its cells is.
    const Rect near = around(goal.at, goal.within);
    const int left = goal.is_region() ? request.options.size - 1 : 0;
    const int up = goal.is_region() ? rows_covered(request.options) - 1 : 0;
    area = enclosing(area, {near.x - left, near.y - up, near.width + left + goal.width - 1,
                            near.height + up + goal.height - 1});
  }
  return area;
}

bool is_worth_jumping(const Surface& surface, const Request& request, const Problem& problem) {
  if (problem.is_short_trip || !surface.is_uniform() || problem.vertices != Vertices::centers ||
      problem.has_gap_steps || has_too_many_specks_to_jump(surface))
    return false;
  double goal_vertices = 0;
  for (const Goal& goal : request.goals)
    goal_vertices += 1.0 * goal.width * goal.height + rim_vertices_per_cell * goal.within;
  return goal_vertices <= most_goals_for_jps && !problem.avoids_many_cells;
}

bool is_optimal(const Problem& problem) {
  return !can_overestimate(problem) && (problem.moves != Moves::any || problem.algorithm == Algorithm::exact);
}

}  // namespace taut::detail

namespace taut {

Heuristic default_heuristic(Algorithm algorithm, Moves moves) {
  if (algorithm == Algorithm::dijkstra) return Heuristic::zero;
  if (detail::measures_straight_lines(algorithm, moves)) return Heuristic::euclidean;
  return moves == Moves::four && !is_any_angle(algorithm) ? Heuristic::manhattan : Heuristic::octile;
}

bool can_overestimate(const Options& options) {
  detail::Problem problem;
  detail::resolve_guidance(options, options.algorithm, problem);
  return detail::can_overestimate(problem);
}

}  // namespace taut
