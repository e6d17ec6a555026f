#pragma once

#include <cstddef>
#include <limits>
#include <string_view>
#include <vector>

#include "taut/path.hpp"

namespace taut {

/// The costs of the paths from some starts to some goals: see `Batch::cost_matrix`. It converts to true when
/// it holds them.
struct CostMatrix {
  /// The cost of a pair that is cut off, or of which an end is blocked.
  static constexpr double no_path = std::numeric_limits<double>::infinity();

  /// `found`; or `out_of_bounds` if a site is outside the map, `budget_exhausted` if it was canceled, or
  /// `refused`. There are then no costs.
  Status status = Status::found;

  /// Under `Status::refused`, why, and what would work. The text is static.
  std::string_view refusal;

  std::size_t rows = 0;     ///< One for each start.
  std::size_t columns = 0;  ///< One for each goal.

  /// Row by row.
  std::vector<double> costs;

  [[nodiscard]] double cost(std::size_t start, std::size_t goal) const {
    return costs[start * columns + goal];
  }

  explicit operator bool() const { return status == Status::found; }
};

}  // namespace taut
