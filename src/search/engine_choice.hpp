#pragma once

#include <array>
#include <cstddef>
#include <memory>

#include "search/engine.hpp"
#include "search/tuned/storage.hpp"

namespace taut::detail {

/// In order of preference: costs too wide for any other, the accelerators, and then the general search, which
/// supports everything. So a new feature works as soon as its state space does.
// clang-format off
inline constexpr std::array engine_types{
    &wide_astar,
    &direct_path, &cached_jps_8, &cached_jps_4, &scanning_jps_8, &scanning_jps_4,
    &tuned_exact,
    &batched_canonical_astar, &canonical_astar, &batched_astar,
    &uniform_theta, &uniform_lazy_theta, &weighted_theta, &weighted_lazy_theta,
    &tangent_search, &textbook_exact, &textbook_theta, &textbook_lazy_theta, &textbook_jps, &textbook_astar};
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
