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
  const Paint& paint = surface.paint();
  const bool may_be_flat = has_flat_round(surface, problem) && problem.goals.all().size() == 1;
  winner_.clear();
  usual_cost_ = may_be_flat ? paint.usual_cost : 0;
  needs_interpolation_ = false;
  needs_steps_ = true;
  // Whoever names the algorithm wants speed, which on little paint means jumps.
  enter(may_be_flat                                                       ? Round::flat
        : suits_plateaus(surface, problem) && !problem.may_leave_vertices ? Round::steps
                                                                          : Round::interpolated,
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
  const double flat_cost = usual_cost_ * length_of(route);
  const double raw_cost = usual_cost_ == 0 ? 0 : price_path(surface, route);
  // Paint that changes a route's cost by less than this leaves the choice of the way to the walls.
  const double harmless = usual_cost_ + flat_cost / 512;
  const bool may_gain = round_ == Round::flat ? std::abs(raw_cost - flat_cost) > flat_cost * 1e-12
                                              : winner_.empty() || raw_cost < winning_cost_;
  contender_.points.assign(route.begin(), route.end());
  report_rough_path(problem.observer, route);
  const double cost =
      may_gain ? relaxation_.run(surface, problem.body, problem.may_leave_vertices, contender_) : raw_cost;
  if (winner_.empty() || cost < winning_cost_) {
    winning_cost_ = cost;
    winner_.assign(contender_.points.begin(), contender_.points.end());
  }

  if (round_ == Round::flat) {
    needs_interpolation_ = !(cost - flat_cost <= harmless);
    const double savings =
        surface.paint().savings_between(problem.start.vertex, problem.goals.all().front().vertex,
                                        cost / usual_cost_, [](int dx, int dy) { return length_of(dx, dy); });
    needs_steps_ = !(cost * beyond_rounding <= flat_cost - savings);
  } else if (round_ == Round::interpolated) {
    needs_interpolation_ = false;
    needs_steps_ &= !(winning_cost_ <= found_cost * (1 - interpolation_error));
    usual_cost_ = 0;
  } else {
    needs_interpolation_ = flat_cost - raw_cost > harmless;
    needs_steps_ = false;
  }
  enter(needs_interpolation_ ? Round::interpolated : needs_steps_ ? Round::steps : Round::over, problem);
}

}  // namespace taut::detail
