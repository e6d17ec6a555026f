#pragma once

#include <cstdint>
#include <memory>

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
/// On a grid that is not edited meanwhile, it gives the same path as `Planner::find`.
class Search {
 public:
  Search(const Grid& grid, Endpoint start, Endpoint goal, const Options& options = {});
  Search(Grid&&, Endpoint, Endpoint, const Options& = {}) = delete;
  Search(Search&& other) noexcept;
  Search& operator=(Search&& other) noexcept;
  ~Search();

  /// Runs at most this many more expansions, and says whether the search is over.
  bool resume(std::uint64_t expansions = unlimited);

  [[nodiscard]] bool is_done() const;

  /// The answer. Until the search is over, it has `Status::budget_exhausted` and the expansions so far.
  [[nodiscard]] const Path& path() const;

 private:
  std::unique_ptr<detail::SlicedSearch> search_;
};

}  // namespace taut
