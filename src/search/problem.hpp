#pragma once

#include "geometry/terminal.hpp"
#include "grid/surface.hpp"
#include "search/clutter.hpp"
#include "search/goals.hpp"
#include "taut/options.hpp"

namespace taut::detail {

class Landmarks;

/// A query as the algorithms see it: nothing is automatic, and the start is free and on no goal.
struct Problem {
  /// The search that runs. That of `astar_ps` is `astar`, with `is_smoothed`.
  Algorithm algorithm = Algorithm::astar;
  bool is_smoothed = false;
  Moves moves = Moves::eight;
  Vertices vertices = Vertices::centers;           // of the lattice: see `lattice_for`
  Vertices endpoint_vertices = Vertices::centers;  // which the endpoints name
  Heuristic heuristic = Heuristic::octile;
  double asked_weight = 1;
  double weight = 1;  // that the search runs with: see `useful_weight`
  Body body;
  bool has_gap_steps = false;  // see `HalfLattice`
  bool is_textbook = false;
  Observer* observer = nullptr;

  /// Whether the search must depend on nothing far from the trip, so that it takes the same steps on a view
  /// that is derived only there.
  bool is_short_trip = false;

  /// Whether jump planes would take longer to follow the avoided cells than they save on this trip.
  bool avoids_many_cells = false;

  /// No cell costs less or more. The heuristic is scaled by the least.
  CostRange costs{1, 1};

  /// Whether an any-angle path may turn on centers and corners alike, as it may under `automatic`.
  bool may_leave_vertices = false;

  /// Those of an index, if they are to guide the search.
  Landmarks* landmarks = nullptr;

  /// See `TileSteps::interpolates`.
  bool interpolates = false;

  /// Whether sums must be taken as `WideCost`.
  bool needs_wide_costs = false;

  /// Whether it is a planner's query that nobody observes: see `Dense`.
  bool has_dense_storage = false;

  /// Whether more queries are likely to follow, so that caching is worth its while. It changes no step.
  bool expects_more_queries = false;

  Terminal start;
  Goals goals;

  /// The single steps of the graph that is searched.
  [[nodiscard]] Moves steps() const { return moves == Moves::any ? Moves::eight : moves; }
  [[nodiscard]] StepRule rule() const {
    return has_gap_steps ? StepRule::through_gaps : step_rule(moves, vertices);
  }

  /// Whether an accelerator may run it as this algorithm.
  [[nodiscard]] bool may_accelerate(Algorithm as) const { return algorithm == as && !is_textbook; }

  /// Whether the heuristic can exceed the cost of the best path of single steps.
  [[nodiscard]] bool overestimates() const {
    return heuristic != Heuristic::zero &&
           (weight > 1 || (heuristic == Heuristic::manhattan && moves != Moves::four));
  }

  /// The legal steps from the start, given those that the step table has for its vertex.
  [[nodiscard]] Directions start_steps(Directions tabled) const {
    return (start.is_on_pinch() ? start.exits : tabled) & directions_of(moves);
  }
};

/// Whether plateaus or tiles serve a problem's single steps. Between corners a step may be legal one way
/// only.
inline bool is_long_trip_on_costs(const Surface& surface, const Problem& problem) {
  return !surface.is_uniform() && problem.vertices == Vertices::centers && !problem.is_textbook &&
         !problem.is_short_trip;
}

/// Whether jumps across plateaus are the quickest of those. Every expansion looks for every goal.
inline bool suits_plateaus(const Surface& surface, const Problem& problem) {
  return is_long_trip_on_costs(surface, problem) && !problem.has_gap_steps && !problem.avoids_many_cells &&
         problem.goals.all().size() <= 32 && !has_too_many_specks_to_jump(surface) &&
         surface.paint().is_light;
}

}  // namespace taut::detail
