#include "taut/planner.hpp"

#include "query/query_run.hpp"
#include "query/short_trip.hpp"

namespace taut {
namespace {

using detail::ShortTrip;

/// Says whether the query is answered, or canceled. If not, the request says how to go on.
bool try_short_trip(detail::AgentSurface& surface, detail::Request& request, detail::QueryRun& run,
                    Path& path) {
  ShortTrip trip;
  std::uint64_t budget = unlimited;
  ShortTrip::Outcome outcome = trip.begin(surface, request, run, path);
  if (outcome == ShortTrip::Outcome::under_way) outcome = trip.resume(surface, request, budget, run, path);
  request.is_short_trip = outcome == ShortTrip::Outcome::to_repeat;
  if (request.is_short_trip || outcome == ShortTrip::Outcome::too_long) return false;
  // Short trips alone thus make the view whole in the end, and then need not take turns on it.
  surface.derive_blank_tiles(1);
  return true;
}

}  // namespace

Planner::Planner(const Grid& grid) : grid_(&grid), run_(std::make_unique<detail::QueryRun>(false)) {}
Planner::Planner(Planner&& other) noexcept = default;
Planner& Planner::operator=(Planner&& other) noexcept = default;
Planner::~Planner() = default;

Path Planner::find(Endpoint start, Endpoint goal, const Options& options) {
  Path path;
  find(start, goal, options, path);
  return path;
}

void Planner::find(Endpoint start, Endpoint goal, const Options& options, Path& path) {
  const Goal only{goal};
  find_cheapest(start, {&only, 1}, options, path);
}

Path Planner::find_cheapest(Endpoint start, std::span<const Goal> goals, const Options& options) {
  Path path;
  find_cheapest(start, goals, options, path);
  return path;
}

void Planner::find_cheapest(Endpoint start, std::span<const Goal> goals, const Options& options, Path& path) {
  detail::Request request{start, goals, options};
  if (!detail::QueryRun::accept(request, path)) return;
  detail::AgentSurface surface(grid_->state(), options, request.usage(), &run_->last_view());
  if (ShortTrip::suits(*surface, request) && try_short_trip(surface, request, *run_, path)) return;
  if (!surface.is_whole()) surface.derive_all();
  if (!run_->set_up(surface, request, path)) return;
  std::uint64_t budget = options.max_expansions;
  const bool is_over = run_->search(*surface, budget, path.points);
  path.expansions = options.max_expansions - budget;
  if (is_over) run_->finish(*surface, path);
}

void Planner::warm_up(const Options& options) {
  if (!detail::objection_to_agent(options).empty()) return;
  const Endpoint anywhere;
  const detail::Request request{anywhere, {}, options};
  run_->warm_up(
      *detail::AgentSurface(grid_->state(), options, {request.moves(), options.vertices}).derive_all(),
      request);
}

}  // namespace taut
