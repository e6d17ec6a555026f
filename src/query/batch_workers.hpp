#pragma once

#include <cstddef>
#include <vector>

#include "parallel/per_thread.hpp"
#include "query/shared_search.hpp"
#include "query/world/shared_field.hpp"
#include "taut/batch.hpp"

namespace taut::detail {

/// What the threads of a `Batch` keep between calls.
struct BatchWorkers {
  explicit BatchWorkers(std::size_t threads)
      : solvers(threads), shared_searches(threads), shared_fields(threads) {}

  [[nodiscard]] std::size_t threads() const { return solvers.size(); }

  /// Calls `use` with a thread's `SharedSearch`, or in a world its `SharedField`.
  void with_shared_search(std::size_t thread, auto use) {
    if (is_on_flat_map()) return use(shared_searches.get(thread, *grid, options));
    use(shared_fields.get(thread, *grid, options));
  }

  [[nodiscard]] bool may_share(SharedSearch::Use use) const {
    return allows_sharing && SharedSearch::suits(options, use);
  }

  /// In a world a way back may cost more, or not exist.
  [[nodiscard]] bool is_on_flat_map() const {
    return grid != nullptr && !is_for_world(grid->state(), options, {});
  }

  std::vector<Batch::Solver> solvers;

  /// What the solvers search, and how. The grid is null if that is not known.
  const Grid* grid = nullptr;
  Options options;

  bool allows_sharing = false;
  PerThread<SharedSearch> shared_searches;
  PerThread<SharedField> shared_fields;
};

}  // namespace taut::detail
