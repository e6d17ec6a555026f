#include "taut/planner.hpp"

#include "query/planning.hpp"

namespace taut {

Planner::Planner(const Grid& grid) : grid_(&grid), planning_(std::make_unique<detail::Planning>(false)) {}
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
  planning_->find(grid_->state(), {start, goals, options}, path);
}

void Planner::warm_up(const Options& options) { planning_->warm_up(grid_->state(), {{}, {}, options}); }

}  // namespace taut
