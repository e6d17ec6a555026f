#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "taut/coordinates.hpp"
#include "taut/cost_matrix.hpp"
#include "taut/grid.hpp"
#include "taut/options.hpp"
#include "taut/path.hpp"

namespace taut {

class Index;

namespace detail {
struct BatchWorkers;
}

struct Query {
  Endpoint start;
  Endpoint goal;
};

struct Answer {
  Path path;
  double micros =
      0;  ///< The time that this query took, with its turning points and its part of a shared search.
};

struct BatchOptions {
  /// How many threads answer queries, the caller's included. 0 is one for each core.
  unsigned threads = 0;

  /// Whether answers keep their turning points, which can take more memory than all the rest.
  bool keep_points = true;

  /// Whether queries with a common start or goal may share one search, where that is quicker. Their statuses
  /// and costs stay the same, but which of several equally cheap paths each gets depends on the others.
  bool share_searches = true;
};

/// Answers many queries on many threads. The paths are the same for any number of threads.
///
/// It keeps each thread's search memory between calls, and sees the edits made between them.
class Batch {
 public:
  /// Answers one query into a path that is reused. Only one thread at a time calls it.
  using Solver = std::function<void(const Query&, Path&)>;

  /// Called on the calling thread, at most 50 times a second, with how far into the queries it has got.
  /// Returning false cancels the rest.
  using Progress = std::function<bool(std::size_t)>;

  /// Called with each answer, which it may change, on the thread that found it. Threads count from 0, the
  /// caller's.
  using Listener = std::function<void(std::size_t thread, std::size_t query, Answer&)>;

  /// Warms up a planner for each thread. The grid must outlive the batch and stay where it is.
  /// A search with an observer runs on the calling thread alone, so that its events stay in order.
  explicit Batch(const Grid& grid, const Options& search = {}, const BatchOptions& options = {});
  explicit Batch(Grid&&, const Options& = {}, const BatchOptions& = {}) = delete;

  /// The same with an `IndexPlanner` for each thread. The index answers if `search` is its `options()`.
  Batch(const Grid& grid, const Index& index, const Options& search, const BatchOptions& options = {});
  Batch(Grid&&, const Index&, const Options&, const BatchOptions& = {}) = delete;

  /// The same with other solvers. `make_solver` runs once on each thread, on all of them at once.
  Batch(const std::function<Solver()>& make_solver, const BatchOptions& options);

  /// The same with solvers that answer as a `Planner` on `grid` does with `search`, so that a shared search
  /// may take their place.
  Batch(const Grid& grid, const Options& search, const std::function<Solver()>& make_solver,
        const BatchOptions& options);
  Batch(Grid&&, const Options&, const std::function<Solver()>&, const BatchOptions&) = delete;

  Batch(Batch&& other) noexcept;
  Batch& operator=(Batch&& other) noexcept;
  ~Batch();

  /// The answers, in the order of the queries. A canceled batch gives those of the first queries only.
  /// An exception on any thread reaches the caller.
  [[nodiscard]] std::vector<Answer> solve(std::span<const Query> queries, const Progress& progress = {});

  /// The same, but it keeps nothing: all threads pass their answers, with the points, to the listener at once
  /// and in no fixed order. It returns how many of the first queries were answered. If it is canceled, a
  /// shared search may have answered later ones too.
  std::size_t solve_each(std::span<const Query> queries, const Listener& listener,
                         const Progress& progress = {});

  /// Whether `solve` would look for searches to share among these queries. If not, splitting them over
  /// several calls changes no answer.
  [[nodiscard]] bool may_share(std::span<const Query> queries) const;

  /// The cost from each start to each goal, as single queries give it but for rounding. Where those are not
  /// `optimal`, it is the cost of a path of the same kind, which may be another one. `progress` counts
  /// entries.
  ///
  /// `nearest`, `max_expansions` and an observer are refused.
  [[nodiscard]] CostMatrix cost_matrix(std::span<const Endpoint> starts, std::span<const Endpoint> goals,
                                       const Progress& progress = {});

  /// The same between all the sites. Without `avoid` and `snap` it is symmetric, and takes half the work.
  [[nodiscard]] CostMatrix cost_matrix(std::span<const Endpoint> sites, const Progress& progress = {}) {
    return cost_matrix(sites, sites, progress);
  }

  [[nodiscard]] std::size_t threads() const;

  /// What `BatchOptions::threads` = 0 stands for.
  [[nodiscard]] static unsigned cores();

 private:
  std::unique_ptr<detail::BatchWorkers> workers_;
  bool keep_points_;
};

}  // namespace taut
