#pragma once

#include <array>
#include <cstddef>
#include <memory>

#include "search/engine.hpp"
#include "search/tuned/storage.hpp"

namespace taut::detail {

/// In order of preference. The general search comes last and supports everything, so a new feature works as
/// soon as its state space does. `resolve` has chosen the algorithm, and `clutter.hpp` has the limits on
/// specks.
// clang-format off
inline constexpr std::array engine_types{
    &wide_astar,                          // costs too far apart for a double

    &direct_path,                         // JPS, or A* on little paint, if the canonical path is open
    &cached_jps_8, &cached_jps_4,         // JPS on a planner that expects more queries
    &scanning_jps_8, &scanning_jps_4,     // any other JPS
    &tuned_exact,                         // exact, for a point
    &batched_canonical_astar,             // A* on equal costs, among dense specks
    &canonical_astar,                     // A* on equal costs
    &plateau_jps,                         // A* on a map with little paint
    &tile_astar,                          // A* on unequal costs, between centers
    &batched_astar,                       // any other A*
    &uniform_theta, &uniform_lazy_theta,  // Theta* on equal costs
    &weighted_theta, &weighted_lazy_theta,

    &tangent_search,                      // exact, for a body
    &textbook_exact, &textbook_theta, &textbook_lazy_theta, &textbook_jps, &textbook_astar};
// clang-format on

/// The place in `engine_types` of the first engine that supports a problem.
inline std::size_t choose_engine(const Surface& surface, const Problem& problem) {
  std::size_t index = 0;
  while (!engine_types[index]->supports(surface, problem)) ++index;
  return index;
}

/// Keeps each engine that was needed, with its memory.
class EnginePool {
 public:
  Engine& engine_for(const Surface& surface, const Problem& problem) {
    const std::size_t index = choose_engine(surface, problem);
    std::unique_ptr<Engine>& engine = engines_[index][problem.has_dense_storage ? 1 : 0];
    if (!engine) engine = engine_types[index]->make(problem, tables_);
    return *engine;
  }

 private:
  NodeTables tables_;
  std::array<std::array<std::unique_ptr<Engine>, 2>, engine_types.size()> engines_;
};

}  // namespace taut::detail
