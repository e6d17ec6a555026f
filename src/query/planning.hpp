#pragma once

#include <memory>

#include "query/query_run.hpp"
#include "query/world/world_run.hpp"

namespace taut::detail {

/// Answers whole queries, on flat maps and in worlds.
class Planning {
 public:
  /// If it is for slices, it holds memory only for what it has explored.
  explicit Planning(bool is_sliced) : is_sliced_(is_sliced), flat_(is_sliced) {}

  void warm_up(const GridState& grid, const Request& request);
  void find(const GridState& grid, const Request& request, Path& path);

  /// Whether an answer is to be replaced by `find_best_so_far`.
  static bool wants_best_so_far(const Options& options, const Path& path) {
    return options.nearest && path.status == Status::budget_exhausted &&
           path.expansions == options.max_expansions;
  }

  /// The path to the most promising place that a search comes to within its budget.
  void find_best_so_far(const GridState& grid, const Request& request, Path& path);

  [[nodiscard]] QueryRun& flat() { return flat_; }

 private:
  void search(const GridState& grid, Request request, Path& path);
  WorldRun& world();

  bool is_sliced_;
  QueryRun flat_;
  std::unique_ptr<WorldRun> world_;
};

}  // namespace taut::detail
