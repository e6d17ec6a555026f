#include "query/world/flat_attempt.hpp"

#include "world/path_reader.hpp"

namespace taut::detail {

bool FlatAttempt::suits(const Request& request, const WorldProblem& problem) {
  const Options& options = request.options;
  const Goal& goal = request.goals.front();
  return options.moves == Moves::any && options.algorithm == Algorithm::automatic && !options.textbook &&
         request.goals.size() == 1 && !goal.is_region() && goal.at.floor == request.start.floor &&
         problem.ground.steps->has_few_rims();
}

bool FlatAttempt::set_up(const AgentSurface& surface, const Request& request) {
  floor_ = request.start.floor;
  top_ = floor_ * surface.grid().lattice().floor_pitch();
  observer_ = request.options.observer;
  const auto stacked = [&](const Endpoint& end) {
    return end.position ? Endpoint::at({end.position->x, end.position->y + top_})
                        : Endpoint{end.x, end.y + top_};
  };
  const Endpoint start = stacked(request.start);
  const Goal goal{stacked(request.goals.front().at)};
  const Request flat{start, {&goal, 1}, request.options};
  if (!QueryRun::accept(flat, path_) || !run_.set_up(surface, flat, path_)) return false;
  if (observer_ != nullptr) run_.problem().observer = this;
  return true;
}

bool FlatAttempt::search(const WorldProblem& problem, std::uint64_t& budget) {
  const Lattice& lattice = problem.ground.lattice;
  if (!run_.search(*problem.ground.surface, budget, path_.points)) return false;
  run_.finish(*problem.ground.surface, path_);
  for (Point& point : path_.points) point = on_floor(point);
  for (Cell* const cell : {&path_.first_cell, &path_.last_cell}) *cell = lattice.cell({cell->x, cell->y});
  if (lattice.floors > 1) path_.floors.assign(path_.points.size(), floor_);
  if (path_.status != Status::found || !is_clear(problem)) path_.status = Status::unreachable;
  return true;
}

bool FlatAttempt::is_clear(const WorldProblem& problem) const {
  return !problem.ground.structure->has_closed_sides() ||
         !PathReader(problem.ground, *problem.options, path_).first_blocked();
}

void FlatAttempt::on_event(const Event& event) {
  observer_->on_event(
      {event.kind, on_floor(event.at), on_floor(event.from), event.g, event.h, event.f, floor_, floor_});
}

}  // namespace taut::detail
