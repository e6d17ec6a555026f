#pragma once

#include <algorithm>

#include "search/clutter.hpp"
#include "search/problem.hpp"

// A weight allows a dearer path in return for a quicker search. But a weighted search loses its pruning and
// the order of its buckets, so a tuned one takes the weight only where it saves enough expansions to pay for
// that. The limits are where the times cross on game, street, room, maze and random maps.

namespace taut::detail {

inline constexpr double least_useful_weight = 1.25;
inline constexpr double least_weight_for_canonical_astar = 1.5;
inline constexpr double least_weight_in_a_maze = 3;

/// Whether the engine without a weight leaves out most vertices: canonical A*, JPS, or `exact` for a point.
inline bool prunes_without_weight(const Surface& surface, const Problem& problem) {
  const bool is_theta = problem.algorithm == Algorithm::theta || problem.algorithm == Algorithm::lazy_theta;
  return surface.is_uniform() && !is_theta &&
         (problem.algorithm != Algorithm::exact || problem.body.is_point());
}

/// Jumps gain only by making up for cheap cells that lower the heuristic by more than a few dozen cells.
inline double weight_on_plateaus(const Paint& paint, const Problem& problem) {
  if (paint.savings < 32 * paint.usual_cost) return 1;
  return std::min<double>(problem.asked_weight, paint.usual_cost / problem.costs.least);
}

inline double useful_weight(const Surface& surface, const Problem& problem) {
  const double weight = problem.asked_weight;
  if (weight <= 1 || problem.is_textbook) return weight;
  if (weight < least_useful_weight) return 1;
  const bool is_astar = problem.algorithm == Algorithm::astar;
  if (prunes_without_weight(surface, problem)) {
    const bool is_enough = !is_astar || weight >= least_weight_for_canonical_astar;
    return is_enough && !problem.is_short_trip && has_many_islands(surface) ? weight : 1;
  }
  if (is_astar && suits_plateaus(surface, problem)) return weight_on_plateaus(surface.paint(), problem);
  // Tiles take as long with a weight as without.
  const bool takes_tiles =
      is_astar && is_long_trip_on_costs(surface, problem) && !has_narrow_passages(surface);
  return takes_tiles || problem.is_short_trip || weight >= least_weight_in_a_maze || !is_maze(surface)
             ? weight
             : 1;
}

}  // namespace taut::detail
