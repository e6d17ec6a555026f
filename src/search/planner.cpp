#include "taut/planner.hpp"

#include "search/query_run.hpp"

namespace taut {

Planner::Planner(const Grid& grid) : run_(std::make_unique<detail::QueryRun>(grid, false)) {}
Planner::Planner(Planner&& other) noexcept = default;
Planner& Planner::operator=(Planner&& other) noexcept = default;
Planner::~Planner() = default;

Path Planner::find(Endpoint start, Endpoint goal, const Options& options) {
  Path path;
  find(start, goal, options, path);
  return path;
}

void Planner::find(Endpoint start, Endpoint goal, const Options& options, Path& path) {
  if (!run_->begin(start, goal, options, path)) run_->advance(unlimited, path);
}

void Planner::warm_up(const Options& options) { run_->warm_up(options); }

}  // namespace taut
