#pragma once

#include <memory>
#include <span>
#include <vector>

#include "taut/coordinates.hpp"
#include "taut/grid.hpp"
#include "taut/index.hpp"
#include "taut/options.hpp"
#include "taut/path.hpp"

namespace taut {

namespace detail {
class IndexDispatcher;
}

/// Answers queries from an index. The grid must outlive it and stay where it is. Use one for each thread.
///
/// What hub labels were not prepared for is answered by an ordinary search: other options, an endpoint of
/// another kind, a grid that they do not match, and every query after an edit. Landmarks guide searches with
/// any options, through any edits. `Path::indexed` says whether the index took part.
class IndexPlanner {
 public:
  IndexPlanner(const Grid& grid, const Index& index);
  IndexPlanner(Grid&&, const Index&) = delete;
  IndexPlanner(IndexPlanner&& other) noexcept;
  IndexPlanner& operator=(IndexPlanner&& other) noexcept;
  ~IndexPlanner();

  /// Whether the grid matched the index when the planner was made, and has not been edited since. Landmarks
  /// stay current.
  [[nodiscard]] bool is_current() const;

  /// A shortest path under the index's own options.
  [[nodiscard]] Path find(Endpoint start, Endpoint goal);

  /// As `Planner::find`.
  [[nodiscard]] Path find(Endpoint start, Endpoint goal, const Options& options);
  void find(Endpoint start, Endpoint goal, const Options& options, Path& path);

  /// The cost of the path that `find` would give, but for rounding; infinity if there is none.
  [[nodiscard]] double distance(Endpoint start, Endpoint goal);

  /// The distance from every start to every goal, one row for each start.
  [[nodiscard]] std::vector<double> distances(std::span<const Endpoint> starts,
                                              std::span<const Endpoint> goals);

  /// As `Planner::warm_up`. It does nothing for options that the index answers.
  void warm_up(const Options& options);

 private:
  std::unique_ptr<detail::IndexDispatcher> dispatcher_;
};

}  // namespace taut
