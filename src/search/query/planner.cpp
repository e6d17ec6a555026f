#include "taut/planner.hpp"

#include "grid/grid_state.hpp"
#include "search/query/query_run.hpp"

namespace taut {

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
  const detail::Request request{start, goals, options};
  if (!detail::QueryRun::accept(request, path)) return;
  const detail::AgentSurface surface(grid_->state(), options, path.vertices, &run_->last_view());
  if (!run_->pose(surface, request, path)) return;
  std::uint64_t budget = options.max_expansions;
  const bool is_over = run_->search(*surface, budget, path.points);
  path.expansions = options.max_expansions - budget;
  if (is_over) run_->finish(*surface, path);
}

void Planner::warm_up(const Options& options) {
  if (!detail::objection_to_agent(options).empty()) return;
  run_->warm_up(*detail::AgentSurface(grid_->state(), options, options.vertices), options);
}

}  // namespace taut
