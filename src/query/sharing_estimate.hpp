#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "grid/surface.hpp"
#include "taut/path.hpp"

namespace taut::detail {

/// Predicts whether one search from a common endpoint is quicker than a query for each of the other ends.
///
/// It extrapolates from a few of those queries. It counts their expansions and reads no clock, so it decides
/// alike on every machine. Work is in nanoseconds on the machine where its rates were measured.
class SharingEstimate {
 public:
  struct Group {
    Cell common;
    Moves moves = Moves::eight;
    Vertices lattice = Vertices::centers;
    bool has_equal_costs = false;  ///< For the agent.
    bool traces = false;           ///< Whether each path must be traced out of the search.
    double margin = 1;             ///< The search must promise to be this many times quicker.
  };

  struct Plan {
    std::size_t members = 0;   ///< How many of the nearest ends the search is to settle; 0 for no search.
    std::uint64_t budget = 0;  ///< Its expansions that take as long as their own queries would.
    bool is_well_sampled = false;
  };

  SharingEstimate(const Surface& map, const Group& group) : map_(map), group_(group) {}

  /// Learns from the path to an end that is this far away in a straight line.
  void add_sample(double distance, const Path& path);

  /// The plan that saves most, for ends at these distances in rising order.
  [[nodiscard]] Plan best_plan(std::span<const double> distances) const;

 private:
  [[nodiscard]] double search_work(double distance) const;

  const Surface& map_;
  Group group_;
  double sampled_work_ = 0;
  double sampled_growth_ = 0;
};

}  // namespace taut::detail
