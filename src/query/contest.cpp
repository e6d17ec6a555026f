#include "query/contest.hpp"

#include <cmath>

#include "geometry/path_walk.hpp"
#include "geometry/smoothing.hpp"
#include "search/clutter.hpp"
#include "search/step_costs.hpp"
#include "search/tuned/tiles/tile_flood.hpp"

namespace taut::detail {

bool Contest::has_flat_round(const Surface& surface, const Problem& problem) {
  return problem.is_smoothed && problem.may_leave_vertices && problem.body.is_point() &&
         is_long_trip_on_costs(surface, problem) && surface.paint().is_light && problem.weight <= 1;
}

void Contest::begin(const Surface& surface, const Problem& problem) {
  round_ = Round::over;
  if (!problem.is_smoothed || !is_long_trip_on_costs(surface, problem) || problem.needs_wide_costs ||
      has_narrow_passages(surface))
    return;
  winner_.clear();
  if (has_flat_round(surface, problem) && problem.goals.all().size() == 1) return enter(Round::flat, problem);
  // Whoever names the algorithm wants speed, which on little paint means jumps.
  enter(suits_plateaus(surface, problem) && !problem.may_leave_vertices ? Round::steps : Round::interpolated,
        problem);
}

void Contest::enter(Round round, const Problem& problem) {
  round_ = round;
  if (round == Round::over) return;
  trial_ = problem;
  trial_.interpolates = round == Round::interpolated;
  if (round != Round::steps && trial_.heuristic == Heuristic::octile) trial_.heuristic = Heuristic::euclidean;
  if (round != Round::flat) return;
  // Like the others, its route runs between vertices and is joined to real positions afterward.
  trial_.algorithm = Algorithm::exact;
  trial_.weight = 1;
  trial_.heuristic = Heuristic::euclidean;
  trial_.start.position.reset();
  Terminal goal = problem.goals.all().front();
  goal.position.reset();
  trial_.goals.clear();
  trial_.goals.add(goal, 0);
  trial_.goals.seal(trial_.start.vertex);
}

void Contest::judge(const Surface& surface, const Problem& problem, std::span<const Point> route,
                    double found_cost) {
  report_rough_path(problem.observer, route);
  contender_.points.assign(route.begin(), route.end());
  const double flat_cost = surface.paint().usual_cost * length_of(route);
  double cost = price_path(surface, route);
  // A flat route that meets no paint is taut already, and steps that lose unrelaxed have little to gain.
  const bool may_gain = round_ == Round::flat
                            ? std::abs(cost - flat_cost) > flat_cost * 1e-12
                            : round_ == Round::interpolated || winner_.empty() || cost < winning_cost_;
  if (may_gain) cost = relaxation_.run(surface, problem.body, freedom_of(surface, problem), contender_);
  if (winner_.empty() || cost < winning_cost_) {
    winning_cost_ = cost;
    winner_.assign(contender_.points.begin(), contender_.points.end());
  }
  if (round_ == Round::flat) return enter(round_after_flat(surface.paint(), problem, flat_cost), problem);
  const bool beats_steps = round_ == Round::steps || winning_cost_ <= found_cost * (1 - interpolation_error);
  enter(beats_steps ? Round::over : Round::steps, problem);
}

/// No path costs less than the flat route would without paint, less what cheap cells can save.
Contest::Round Contest::round_after_flat(const Paint& paint, const Problem& problem, double flat_cost) const {
  const double savings = paint.savings_between(problem.start.vertex, problem.goals.all().front().vertex,
                                               winning_cost_ / paint.usual_cost,
                                               [](int dx, int dy) { return length_of(dx, dy); });
  if (winning_cost_ * beyond_rounding <= flat_cost - savings) return Round::over;
  // A cell and 0.2%. Cheap cells seldom save near all that they could.
  const double harmless = paint.usual_cost + flat_cost / 512;
  return winning_cost_ - flat_cost <= harmless && savings <= 4 * harmless ? Round::steps
                                                                          : Round::interpolated;
}

}  // namespace taut::detail
