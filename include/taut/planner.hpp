#pragma once

#include <memory>
#include <span>

#include "taut/coordinates.hpp"
#include "taut/grid.hpp"
#include "taut/options.hpp"
#include "taut/path.hpp"

namespace taut {

namespace detail {
class IndexDispatcher;
class Planning;
}  // namespace detail

/// Finds paths on a grid, which must outlive it and stay where it is. Use one planner for each thread.
///
/// A planner keeps its search memory between queries and sees every edit of the grid.
class Planner {
 public:
  explicit Planner(const Grid& grid);
  explicit Planner(Grid&&) = delete;
  Planner(Planner&& other) noexcept;
  Planner& operator=(Planner&& other) noexcept;
  ~Planner();

  [[nodiscard]] Path find(Endpoint start, Endpoint goal, const Options& options = {});

  /// The same into a path that is reused, so that a warm query without `ties` allocates nothing.
  void find(Endpoint start, Endpoint goal, const Options& options, Path& path);

  /// The cheapest path to any of the goals, in one search. `Path::goal` says which. Goals that are blocked or
  /// cut off are passed over; one outside the map gives `Status::out_of_bounds`.
  [[nodiscard]] Path find_cheapest(Endpoint start, std::span<const Goal> goals, const Options& options = {});
  void find_cheapest(Endpoint start, std::span<const Goal> goals, const Options& options, Path& path);

  /// Does now what the first queries with these options would do on the way: derives data from the grid
  /// and claims memory. It changes no answer.
  void warm_up(const Options& options = {});

 private:
  friend detail::IndexDispatcher;

  const Grid* grid_;
  std::unique_ptr<detail::Planning> planning_;
};

}  // namespace taut
