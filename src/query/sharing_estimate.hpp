#pragma once

#include <cstddef>
#include <span>

#include "grid/surface.hpp"
#include "taut/path.hpp"

namespace taut::detail {

/// Predicts whether one search from a common endpoint is quicker than a query for each of the other ends.
///
/// It extrapolates from a few of those queries. It counts their expansions and reads no clock, so it decides
/// alike on every machine. Work is in expansions of the shared search.
class SharingEstimate {
 public:
  struct Plan {
    std::size_t members = 0;  ///< How many of the nearest ends the search is to settle; 0 for no search.
    double single_work = 0;   ///< What their own queries would take.
    bool is_well_sampled = false;
  };

  /// The search must promise to be `margin` times quicker. It also pays for tracing each path if `traces`.
  SharingEstimate(const Surface& map, Cell common, double margin, bool traces)
      : map_(map), common_(common), margin_(margin), traces_(traces) {}

  /// Learns from the path to an end that is this far away in a straight line.
  void add_sample(double distance, const Path& path);

  /// The plan that saves most, for ends at these distances in rising order.
  [[nodiscard]] Plan best_plan(std::span<const double> distances) const;

 private:
  [[nodiscard]] double search_work(double distance) const;

  const Surface& map_;
  Cell common_;
  double margin_;
  bool traces_;
  double sampled_work_ = 0;
  double sampled_growth_ = 0;
};

}  // namespace taut::detail
