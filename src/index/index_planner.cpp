#include "taut/index_planner.hpp"

#include "index/index_run.hpp"

namespace taut {

IndexPlanner::IndexPlanner(const Grid& grid, const Index& index)
    : run_(std::make_unique<detail::IndexRun>(grid, index)) {}
IndexPlanner::IndexPlanner(IndexPlanner&& other) noexcept = default;
IndexPlanner& IndexPlanner::operator=(IndexPlanner&& other) noexcept = default;
IndexPlanner::~IndexPlanner() = default;

bool IndexPlanner::is_current() const { return run_->is_current(); }

Path IndexPlanner::find(Endpoint start, Endpoint goal) { return find(start, goal, run_->own_options()); }

Path IndexPlanner::find(Endpoint start, Endpoint goal, const Options& options) {
  Path path;
  find(start, goal, options, path);
  return path;
}

void IndexPlanner::find(Endpoint start, Endpoint goal, const Options& options, Path& path) {
  run_->find(start, goal, options, path);
}

double IndexPlanner::distance(Endpoint start, Endpoint goal) { return run_->distance(start, goal); }

std::vector<double> IndexPlanner::distances(std::span<const Endpoint> starts,
                                            std::span<const Endpoint> goals) {
  return run_->distances(starts, goals);
}

void IndexPlanner::warm_up(const Options& options) { run_->warm_up(options); }

}  // namespace taut
