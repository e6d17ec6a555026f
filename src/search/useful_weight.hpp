#pragma once

#include "search/clutter.hpp"
#include "search/problem.hpp"

namespace taut::detail {

/// A weight allows a dearer path in return for a quicker search. But a weighted search loses its pruning and
/// the order of its buckets, so a tuned one takes the weight only where it saves enough expansions to pay for
/// that. The limits are where the times cross on game, street, room, maze and random maps.
inline double useful_weight(const Surface& surface, const Problem& problem) {
  const double weight = problem.asked_weight;
  if (weight <= 1 || problem.is_textbook) return weight;
  const bool prunes = surface.is_uniform() && problem.algorithm != Algorithm::theta &&
                      problem.algorithm != Algorithm::lazy_theta &&
                      (problem.algorithm != Algorithm::exact || problem.body.is_point());
  if (weight < 1.25 || (prunes && problem.is_short_trip)) return 1;
  if (problem.is_short_trip) return weight;
  if (prunes)
    return has_many_islands(surface) && (weight >= 1.5 || problem.algorithm != Algorithm::astar) ? weight : 1;
  if (problem.algorithm == Algorithm::astar && suits_plateaus(surface, problem)) {
    // Jumps gain only by making up for cheap cells that are too many to allow for.
    const Paint& paint = surface.paint();
    return paint.savings < 32 * paint.usual_cost
               ? 1
               : std::min<double>(weight, paint.usual_cost / problem.costs.least);
  }
  if (is_long_trip_on_costs(surface, problem) && problem.algorithm == Algorithm::astar &&
      !has_narrow_passages(surface))
    return weight;
  return weight < 3 && is_maze(surface) ? 1 : weight;
}

}  // namespace taut::detail
