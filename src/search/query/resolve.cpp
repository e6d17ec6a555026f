#include "search/query/resolve.hpp"

#include <algorithm>
#include <cstdlib>

#include "search/query/clutter.hpp"
#include "taut/implied.hpp"

namespace taut::detail {
namespace {

constexpr double greatest_weight = 1e6;

/// Every expansion of JPS looks for every goal.
constexpr std::size_t most_goals_for_jps = 1500;

/// Following an avoided cell in the jump planes takes as long as A* does for a trip of this many steps.
constexpr std::size_t steps_an_avoided_cell = 16;

Algorithm fastest_algorithm(const Surface& surface, const Problem& problem) {
  if (problem.moves == Moves::any)
    return surface.is_uniform() && problem.radius == 0 ? Algorithm::exact : Algorithm::theta;
  const bool can_jump = surface.is_uniform() && problem.vertices == Vertices::centers;
  return can_jump && !has_too_many_specks_to_jump(surface) ? Algorithm::jps : Algorithm::astar;
}

/// Whether g follows straight lines at any angle, which the octile distance can exceed.
bool measures_straight_lines(Algorithm algorithm, Moves moves) {
  return (moves == Moves::any || is_any_angle(algorithm)) && algorithm != Algorithm::astar_ps;
}

bool can_overestimate(const Problem& problem) {
  return problem.overestimates() || (problem.heuristic == Heuristic::octile &&
                                     measures_straight_lines(problem.algorithm, problem.moves));
}

void resolve_guidance(const Options& options, Problem& problem) {
  problem.moves = is_any_angle(options.algorithm) ? Moves::any : options.moves;
  problem.weight = options.weight;
  problem.heuristic = options.heuristic == Heuristic::automatic
                          ? default_heuristic(options.algorithm, options.moves)
                          : options.heuristic;
}

std::string_view objection_to_moves(const Options& options, const Problem& problem) {
  const bool cuts_corners = options.moves == Moves::eight_cut || options.moves == Moves::eight_squeeze;
  if (is_any_angle(problem.algorithm) && (cuts_corners || options.moves == Moves::four)) {
    return "an any-angle algorithm needs moves any; for moves 4, 8-cut or 8-squeeze use astar, dijkstra or "
           "jps";
  }
  if (!is_any_angle(problem.algorithm) && problem.moves == Moves::any) {
    return "astar, dijkstra and jps take single steps; for moves any use exact, theta, lazy-theta or "
           "astar-ps";
  }
  if (cuts_corners && problem.vertices == Vertices::corners) {
    return "moves 8-cut and 8-squeeze run between centers; between corners use moves 4, 8 or any";
  }
  return {};
}

std::string_view objection_to_algorithm(const Surface& surface, const Options& options,
                                        const Problem& problem) {
  if (!(problem.weight > 0 && problem.weight <= greatest_weight))
    return "the weight must be above 0 and at most 1000000";
  if (problem.algorithm == Algorithm::dijkstra &&
      (problem.heuristic != Heuristic::zero || problem.weight != 1)) {
    return "dijkstra has no heuristic to choose or weight; use astar";
  }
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
  if (problem.algorithm == Algorithm::exact && problem.radius != 0)
    return "with a radius the shortest path has arcs, which exact cannot give; use theta";
  return {};
}

}  // namespace

std::string_view resolve(const Surface& surface, const Options& options, Vertices vertices,
                         Problem& problem) {
  resolve_guidance(options, problem);
  problem.vertices = vertices;
  problem.radius = options.radius;
  problem.is_textbook = options.textbook;
  problem.observer = options.observer;
  problem.algorithm =
      options.algorithm == Algorithm::automatic ? fastest_algorithm(surface, problem) : options.algorithm;
  const std::string_view objection = objection_to_moves(options, problem);
  return objection.empty() ? objection_to_algorithm(surface, options, problem) : objection;
}

void adapt_to_goals(const Options& options, Problem& problem) {
  if (problem.algorithm != Algorithm::jps) return;
  const Vertex start = problem.start.vertex;
  const Vertex goal = problem.goals.all().front().vertex;
  const auto steps =
      static_cast<std::size_t>(std::max(std::abs(goal.x - start.x), std::abs(goal.y - start.y)));
  if (problem.goals.all().size() > most_goals_for_jps || steps < options.avoid.size() * steps_an_avoided_cell)
    problem.algorithm = Algorithm::astar;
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
  problem.algorithm = options.algorithm;
  detail::resolve_guidance(options, problem);
  return detail::can_overestimate(problem);
}

}  // namespace taut
