#pragma once

#include "geometry/terminal.hpp"
#include "grid/surface.hpp"
#include "search/goals.hpp"
#include "search/open_list.hpp"
#include "taut/options.hpp"

namespace taut::detail {

/// A query as the algorithms see it: nothing is automatic, and the start is free and on no goal.
struct Problem {
  Algorithm algorithm = Algorithm::astar;
  Moves moves = Moves::eight;
  Vertices vertices = Vertices::centers;
  Heuristic heuristic = Heuristic::octile;
  double weight = 1;
  double radius = 0;
  bool is_textbook = false;
  Observer* observer = nullptr;

  Terminal start;
  Goals goals;

  /// The single steps of the graph that is searched.
  [[nodiscard]] Moves steps() const { return moves == Moves::any ? Moves::eight : moves; }
  [[nodiscard]] StepRule rule() const { return step_rule(moves, vertices); }

  /// Whether the heuristic can exceed the cost of the best path of single steps.
  [[nodiscard]] bool overestimates() const {
    return heuristic != Heuristic::zero &&
           (weight > 1 || (heuristic == Heuristic::manhattan && moves != Moves::four));
  }

  /// Buckets need an f that hardly ever falls along a path.
  [[nodiscard]] bool needs_strict_order() const { return is_textbook || overestimates(); }

  /// The order for a search of single steps, of which the cheapest costs `least_step`, given the buckets that
  /// suit an estimate that is never too high.
  ///
  /// Each step leaves a weight `weight - 1` of itself to spare. Buckets narrower than that keep the promise
  /// about the path's cost, though nothing is reopened.
  [[nodiscard]] Ordering step_ordering(double least_step, Ordering buckets) const {
    if (!needs_strict_order()) return buckets;
    const double spare = weight > 1 ? weight - 1 : 1;
    if (is_textbook || spare < 1.0 / 32) return {};
    return {.bucket_width = least_step * spare / 4, .is_greedy = true};
  }

  /// The legal steps from the start, given those that the step table has for its vertex.
  [[nodiscard]] Directions start_steps(Directions tabled) const {
    return (start.is_on_pinch() ? start.exits : tabled) & directions_of(moves);
  }
};

}  // namespace taut::detail
