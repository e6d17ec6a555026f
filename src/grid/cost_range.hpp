#pragma once

#include <algorithm>

#include "taut/grid.hpp"

namespace taut::detail {

/// The least and the greatest cost among some free cells. By default it is that of no cells.
struct CostRange {
  float least = blocked;
  float most = 0;

  [[nodiscard]] bool is_empty() const { return least > most; }

  void include(CostRange other) { *this = {std::min(least, other.least), std::max(most, other.most)}; }
  void include(float cost) {
    if (cost != blocked) include({cost, cost});
  }

  friend bool operator==(CostRange, CostRange) = default;
};

}  // namespace taut::detail
