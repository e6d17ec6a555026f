#pragma once

#include <cstddef>
#include <vector>

#include "parallel/per_thread.hpp"
#include "query/shared_search.hpp"
#include "taut/batch.hpp"

namespace taut::detail {

/// What the threads of a `Batch` keep between calls.
struct BatchWorkers {
  explicit BatchWorkers(std::size_t threads) : solvers(threads), shared_searches(threads) {}

  [[nodiscard]] std::size_t threads() const { return solvers.size(); }
  [[nodiscard]] SharedSearch& shared_search(std::size_t thread) {
    return shared_searches.get(thread, *grid, options);
  }

  [[nodiscard]] bool may_share(SharedSearch::Use use) const {
    return allows_sharing && SharedSearch::suits(options, use);
  }

  std::vector<Batch::Solver> solvers;

  /// What the solvers search, and how. The grid is null if that is not known.
  const Grid* grid = nullptr;
  Options options;

  bool allows_sharing = false;
  PerThread<SharedSearch> shared_searches;
};

}  // namespace taut::detail
