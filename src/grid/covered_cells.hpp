#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include "grid/zeroed_array.hpp"

namespace taut::detail {

/// The cost and the terrain that cells had before they were blocked. A map whose blocked cells were all plain
/// floor allocates nothing.
class CoveredCells {
 public:
  struct Floor {
    float cost = 1;
    std::uint8_t terrain = 0;
  };

  explicit CoveredCells(std::size_t cell_count) : cell_count_(cell_count) {}

  [[nodiscard]] bool empty() const { return floors_.empty(); }

  void cover(std::size_t cell, Floor floor) {
    if (floor.cost == 1 && floor.terrain == 0) return;
    if (floors_.empty()) floors_ = ZeroedArray<Floor, Use::patchy>(cell_count_);
    floors_[cell] = floor;
  }

  [[nodiscard]] Floor floor_under(std::size_t cell) const {
    return floors_.empty() || floors_[cell].cost == 0 ? Floor{} : floors_[cell];
  }

  /// Gives what the cell had, and forgets it.
  Floor uncover(std::size_t cell) {
    return floors_.empty() || floors_[cell].cost == 0 ? Floor{} : std::exchange(floors_[cell], {0, 0});
  }

 private:
  std::size_t cell_count_;
  ZeroedArray<Floor, Use::patchy> floors_;  // a cost of 0 marks a cell that covers nothing
};

}  // namespace taut::detail
