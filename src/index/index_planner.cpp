#include "taut/index_planner.hpp"

#include "index/index_dispatcher.hpp"

namespace taut {

IndexPlanner::IndexPlanner(const Grid& grid, const Index& index)
    : dispatcher_(std::make_unique<detail::IndexDispatcher>(grid, index)) {}
IndexPlanner::IndexPlanner(IndexPlanner&& other) noexcept = default;
IndexPlanner& IndexPlanner::operator=(IndexPlanner&& other) noexcept = default;
IndexPlanner::~IndexPlanner() = default;

bool IndexPlanner::is_current() const { return dispatcher_->is_current(); }

Path IndexPlanner::find(Endpoint start, Endpoint goal) {
  return find(start, goal, dispatcher_->own_options());
}

Path IndexPlanner::find(Endpoint start, Endpoint goal, const Options& options) {
  Path path;
  find(start, goal, options, path);
  return path;
}

void IndexPlanner::find(Endpoint start, Endpoint goal, const Options& options, Path& path) {
  dispatcher_->find(start, goal, options, path);
}

double IndexPlanner::distance(Endpoint start, Endpoint goal) { return dispatcher_->distance(start, goal); }

std::vector<double> IndexPlanner::distances(std::span<const Endpoint> starts,
                                            std::span<const Endpoint> goals) {
  return dispatcher_->distances(starts, goals);
}

void IndexPlanner::warm_up(const Options& options) { dispatcher_->warm_up(options); }

}  // namespace taut
