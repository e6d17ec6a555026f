#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "taut/coordinates.hpp"
#include "taut/grid.hpp"
#include "taut/options.hpp"
#include "taut/path.hpp"

namespace taut {

namespace detail {
class SlicedSearch;
}

/// One query that runs a slice at a time. It holds memory only for what it has explored, so hundreds can
/// be in flight; destroying one cancels it. The grid must outlive it and stay where it is.
///
/// On a grid that is not edited meanwhile, it gives the same path as `Planner::find`. Edits do not restart
/// it: it mends what they broke before it answers, so the path is clear on the grid as it is then, though no
/// longer `optimal`. If edits outrun the mending for three times as long as the search took, one slice
/// overruns its budget to finish.
class Search {
 public:
  Search(const Grid& grid, Endpoint start, Endpoint goal, const Options& options = {});
  Search(Grid&&, Endpoint, Endpoint, const Options& = {}) = delete;

  /// A search for the cheapest of several goals, as in `Planner::find_cheapest`.
  Search(const Grid& grid, Endpoint start, std::span<const Goal> goals, const Options& options = {});
  Search(Grid&&, Endpoint, std::span<const Goal>, const Options& = {}) = delete;

  Search(Search&& other) noexcept;
  Search& operator=(Search&& other) noexcept;
  ~Search();

  /// Runs at most this many more expansions, and says whether the search is over.
  bool resume(std::uint64_t expansions = unlimited);

  [[nodiscard]] bool is_done() const { return search_ == nullptr; }

  /// The answer. Until the search is over, it has `Status::budget_exhausted` and the expansions so far.
  [[nodiscard]] const Path& path() const { return path_; }

 private:
  std::unique_ptr<detail::SlicedSearch> search_;  // until the search is over
  Path path_;
};

}  // namespace taut
