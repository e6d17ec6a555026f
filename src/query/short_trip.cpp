#include "query/short_trip.hpp"

#include <algorithm>
#include <cmath>

#include "geometry/cell_walk.hpp"
#include "query/resolve.hpp"

namespace taut::detail {
namespace {

/// In cells along either axis.
constexpr int longest_short_trip = 32;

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

bool ShortTrip::suits(const Surface& surface, const Request& request) {
  const Options& options = request.options;
  const bool has_view = !is_default_agent(options);
  if ((!has_view && surface.is_uniform()) || options.textbook) return false;
  // Jumps and a point's visibility scans reach any distance. So does a body's search with another heuristic.
  const Algorithm algorithm = algorithm_for(surface, request);
  const bool has_euclidean_h = options.weight == 1 && (options.heuristic == Heuristic::automatic ||
                                                       options.heuristic == Heuristic::euclidean);
  if (algorithm == Algorithm::jps ||
      (algorithm == Algorithm::exact && (body_of(options).is_point() || !has_euclidean_h)))
    return false;
  const Rect area = trip_area(request);
  // Without a view, it only spares a few steps the tiles or the jump planes. Theta* soon takes longer than
  // those.
  const int longest =
      has_view ? longest_short_trip : longest_short_trip / (request.moves() == Moves::any ? 4 : 2);
  return std::max(area.width, area.height) <= longest + 1;
}

ShortTrip::Outcome ShortTrip::begin(AgentSurface& surface, Request request, QueryRun& run, Path& path) {
  request.is_short_trip = true;
  if (!surface.is_whole()) {
    resolve(*surface, request, run.problem());
    derived_ = grown(trip_area(request), margin_for(run.problem()));
    surface.derive(derived_);
  }
  if (run.set_up(surface, request, path)) return Outcome::under_way;
  // Without regions an unreachable goal ends as `too_long`, so it must with them.
  const bool needs_whole_view =
      path.status == Status::unreachable ||
      (path.status == Status::start_blocked ? request.options.snap : request.options.nearest);
  return needs_whole_view ? Outcome::too_long : Outcome::answered;
}

ShortTrip::Outcome ShortTrip::resume(AgentSurface& surface, const Request& request, std::uint64_t& budget,
                                     QueryRun& run, Path& path) {
  surface_ = &surface;
  surface.derive(derived_);
  const bool reports_reads = run.problem().algorithm != Algorithm::exact;
  run.problem().observer = reports_reads && !surface.is_whole() ? this : nullptr;
  const std::uint64_t granted = std::min(budget, most_expansions - path.expansions);
  std::uint64_t unspent = granted;
  const bool is_over = run.search(*surface, unspent, path.points);
  path.expansions += granted - unspent;
  if (budget != unlimited) budget -= granted - unspent;
  if (!is_over && path.expansions < most_expansions) return Outcome::under_way;
  if (is_over) run.finish(*surface, path);
  const bool is_found = path && (reports_reads || stays_beside_trip(run.problem(), path));
  if (is_found && request.options.observer == nullptr && path.expansions <= request.options.max_expansions)
    return Outcome::answered;
  QueryRun::accept(request, path);
  return is_found ? Outcome::to_repeat : Outcome::too_long;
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
