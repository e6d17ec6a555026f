#pragma once

#include <vector>

#include "search/field/field_arrays.hpp"
#include "search/tuned/field/flood.hpp"

namespace taut::detail {

/// Dijkstra's algorithm from many cells at once. It runs on the general search, or on `FieldFlood` where that
/// can.
class FieldSearch {
 public:
  /// To be filled before `run`, with open cells.
  [[nodiscard]] std::vector<FieldSeed>& seeds() { return seeds_; }

  /// Reaches the cells that cost at most `limit`. `range` holds the costs that it may meet.
  const FieldArrays& run(const Surface& surface, const Options& options, double limit, CostRange range);

 private:
  template <class Cost>
  void run_general_search(const Surface& surface, const Options& options, double limit);
  [[nodiscard]] bool loses_steps(const Surface& surface, CostRange range) const;

  std::vector<FieldSeed> seeds_;
  FieldArrays arrays_;
  FieldFlood flood_;
};

}  // namespace taut::detail
