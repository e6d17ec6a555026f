#pragma once

#include <cstdint>
#include <vector>

#include "search/engines.hpp"
#include "taut/grid.hpp"
#include "taut/path.hpp"

namespace taut::detail {

/// Takes one query after another from its endpoints and options to its path: checks it, answers it without a
/// search where that is possible, and otherwise runs an engine and turns the route into points.
class QueryRun {
 public:
  explicit QueryRun(const Grid& grid, bool is_sliced) : grid_(&grid), is_sliced_(is_sliced) {}

  void warm_up(const Options& options);

  /// Starts a query, and says whether that already answered it.
  bool begin(Endpoint start, Endpoint goal, const Options& options, Path& path);

  /// Spends at most this many expansions, and says whether the query is answered.
  bool advance(std::uint64_t expansions, Path& path);

 private:
  [[nodiscard]] const Surface& surface() const;
  Engine& engine_for_problem();
  Status place_endpoints(Endpoint start, Endpoint goal);
  bool find_route_without_search();
  void write_path(Path& path);

  const Grid* grid_;
  bool is_sliced_;
  Problem problem_;
  Engines<Direct> direct_engines_;
  Engines<Flexible> flexible_engines_;
  Engine* engine_ = nullptr;
  std::uint64_t expansions_left_ = 0;
  Route route_;
  std::vector<Point> rough_points_;
};

}  // namespace taut::detail
