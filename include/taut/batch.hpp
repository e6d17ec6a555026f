#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

#include "taut/coordinates.hpp"
#include "taut/grid.hpp"
#include "taut/options.hpp"
#include "taut/path.hpp"

namespace taut {

class Index;

struct Query {
  Endpoint start;
  Endpoint goal;
};

struct Answer {
  Path path;
  double micros = 0;  ///< The time that this query took, its turning points included.
};

struct BatchOptions {
  /// How many threads answer queries, the caller's included. 0 is one for each core.
  unsigned threads = 0;

  /// Whether answers keep their turning points, which can take more memory than all the rest.
  bool keep_points = true;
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

  Batch(Batch&&) = default;
  Batch& operator=(Batch&&) = default;

  /// The answers, in the order of the queries. A canceled batch gives those of the first queries only.
  /// An exception on any thread reaches the caller.
  [[nodiscard]] std::vector<Answer> solve(std::span<const Query> queries, const Progress& progress = {});

  /// The same, but it keeps nothing: all threads pass their answers, with the points, to the listener at once
  /// and in no fixed order. It returns how many queries were answered, which are the first ones.
  std::size_t solve_each(std::span<const Query> queries, const Listener& listener,
                         const Progress& progress = {});

  [[nodiscard]] std::size_t threads() const { return solvers_.size(); }

  /// What `BatchOptions::threads` = 0 stands for.
  [[nodiscard]] static unsigned cores();

 private:
  static BatchOptions fit_to_observer(BatchOptions options, const Options& search);

  std::vector<Solver> solvers_;
  bool keep_points_;
};

}  // namespace taut
