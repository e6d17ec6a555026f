#include "query/short_trip.hpp"

#include <algorithm>
#include <cmath>

#include "geometry/cell_walk.hpp"
#include "query/resolve.hpp"

namespace taut::detail {
namespace {

/// What placing the endpoints and a `GoalSurcharge` read around the trip, in cells.
constexpr int trip_margin = 15;

/// What an expansion, and the threading of its gap steps, read around a vertex.
constexpr int vertex_margin = 5;

/// The tangent search gives no notice of what it reads. So it gets all that paths up to `widest_detour` cells
/// beside the trip depend on, and counts only if the ellipse of all shorter paths is that narrow.
constexpr double widest_detour = 10;

int margin_for(const Problem& problem) {
  const int radius = static_cast<int>(std::ceil(problem.body.radius));
  return trip_margin + (problem.algorithm == Algorithm::exact ? 2 + 4 * radius : radius);
}

bool stays_beside_trip(const Problem& problem, const Path& path) {
  double straight = path.length;
  for (const Terminal& goal : problem.goals.all())
    straight = std::min(straight, distance(path.points.front(), goal.point(problem.vertices)));
  return path.length * path.length - straight * straight <= 4 * widest_detour * widest_detour;
}

}  // namespace

bool ShortTrip::suits(const AgentSurface& surface, const Request& request) {
  return !surface.is_whole() && request.options.observer == nullptr && is_short_trip(*surface, request);
}

ShortTrip::Outcome ShortTrip::begin(AgentSurface& surface, const Request& request, QueryRun& run,
                                    Path& path) {
  resolve(*surface, request, run.problem());
  derived_ = grown(trip_area(request), margin_for(run.problem()));
  surface.derive(derived_);
  if (run.pose(surface, request, path)) {
    follows_search_ = run.problem().algorithm != Algorithm::exact;
    return Outcome::under_way;
  }
  const Options& options = request.options;
  const bool would_move_end = path.status == Status::start_blocked ? options.snap : options.nearest;
  return would_move_end ? Outcome::needs_whole_view : Outcome::answered;
}

ShortTrip::Outcome ShortTrip::resume(AgentSurface& surface, const Request& request, std::uint64_t expansions,
                                     QueryRun& run, Path& path) {
  surface_ = &surface;
  surface.derive(derived_);
  run.problem().observer = follows_search_ ? this : nullptr;
  const std::uint64_t limit = std::min(most_expansions, request.options.max_expansions);
  const std::uint64_t granted = std::min(expansions, limit - path.expansions);
  std::uint64_t unspent = granted;
  const bool is_over = run.search(*surface, unspent, path.points);
  path.expansions += granted - unspent;
  if (!is_over && path.expansions < limit) return Outcome::under_way;
  if (is_over) run.finish(*surface, path);
  if (path && (follows_search_ || stays_beside_trip(run.problem(), path))) return Outcome::answered;
  QueryRun::accept(request, path);
  return Outcome::needs_whole_view;
}

void ShortTrip::on_event(const Event& event) {
  if (event.kind != EventKind::expand) return;
  const Rect needed =
      grown({static_cast<int>(event.at.x), static_cast<int>(event.at.y), 1, 1}, vertex_margin);
  if (overlap(needed, derived_) == needed) return;
  // Lines of sight run between any two vertices, so the area stays a rectangle.
  derived_ = enclosing(derived_, grown(needed, vertex_margin));
  surface_->derive(derived_);
}

}  // namespace taut::detail
