#include "world/engine.hpp"

namespace taut::detail {

void WorldEngine::begin(const WorldProblem& problem) {
  problem_ = &problem;
  tree_.clear();
  goal_.reset();
  best_ = std::numeric_limits<double>::infinity();
  bound_ = problem.limit;
  start();
}

bool WorldEngine::advance(std::uint64_t& budget) {
  if (!run(budget)) return false;
  if (!goal_) return true;
  // As in the papers, the goal is expanded last.
  if (budget == 0) return false;
  --budget;
  if (is_observed()) report(EventKind::expand, tree_[*goal_]);
  return true;
}

bool WorldEngine::admit(std::uint32_t place) {
  const Reached& entry = tree_[place];
  if (entry.arrival == by_link) tree_.name_link(problem_->space, problem_->is_reversed, place);
  const Place* const goal = problem_->goals.find(problem_->space.layout().id(entry.at.unpack()));
  if (goal == nullptr) return true;
  if (entry.g + goal->price < best_) {
    best_ = entry.g + goal->price;
    goal_ = place;
    bound_ = problem_->keeps_ties() ? best_ * (1 + tie_tolerance) + tie_tolerance : best_ * (1 - 0x1p-44);
  }
  return goal->price != 0;  // a cheaper goal may lie beyond
}

void WorldEngine::report(EventKind kind, Vertex at, Vertex from, double g, double h) const {
  const Lattice& lattice = problem_->ground.lattice;
  problem_->options->observer->on_event({kind, lattice.center(lattice.cell(at)),
                                         lattice.center(lattice.cell(from)), g / world_unit, h / world_unit,
                                         (g + problem_->options->weight * h) / world_unit,
                                         lattice.floor_of(at), lattice.floor_of(from)});
}

void WorldEngine::report(EventKind kind, const Reached& entry) const {
  const Vertex at = entry.at.unpack();
  report(kind, at, entry.arrival == as_seed ? at : tree_[entry.parent].at.unpack(), entry.g,
         problem_->heuristic(entry.state, at));
}

WorldEngine& WorldEnginePool::engine_for(const WorldProblem& problem) {
  std::size_t index = 0;
  while (!types[index]->supports(problem)) ++index;
  std::unique_ptr<WorldEngine>& engine = engines_[index][problem.has_dense_storage ? 1 : 0];
  if (!engine) engine = types[index]->make(problem);
  return *engine;
}

}  // namespace taut::detail
