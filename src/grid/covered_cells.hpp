#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include "grid/zeroed_array.hpp"

namespace taut::detail {

/// The cost and the terrain that cells had before they were blocked. A map whose blocked cells were all plain
/// ground allocates nothing.
class CoveredCells {
 public:
  struct Beneath {
    float cost = 1;
    std::uint8_t terrain = 0;
  };

  explicit CoveredCells(std::size_t cell_count) : cell_count_(cell_count) {}

  [[nodiscard]] bool empty() const { return beneath_.empty(); }

  void cover(std::size_t cell, Beneath covered) {
    if (covered.cost == 1 && covered.terrain == 0) return;
    if (beneath_.empty()) beneath_ = ZeroedArray<Beneath, Use::patchy>(cell_count_);
    beneath_[cell] = covered;
  }

  [[nodiscard]] Beneath beneath(std::size_t cell) const {
    return beneath_.empty() || beneath_[cell].cost == 0 ? Beneath{} : beneath_[cell];
  }

  /// Gives what the cell had, and forgets it.
  Beneath uncover(std::size_t cell) {
    return beneath_.empty() || beneath_[cell].cost == 0 ? Beneath{} : std::exchange(beneath_[cell], {0, 0});
  }

 private:
  std::size_t cell_count_;
  ZeroedArray<Beneath, Use::patchy> beneath_;  // a cost of 0 marks a cell that covers nothing
};

}  // namespace taut::detail
