#pragma once

#include <vector>

#include "grid/bit_plane.hpp"
#include "grid/layout.hpp"
#include "grid/zeroed_array.hpp"
#include "taut/grid.hpp"

namespace taut::detail {

/// The least and the greatest cost among some free cells.
struct CostRange {
  float least = blocked;
  float most = 0;

  friend bool operator==(CostRange, CostRange) = default;
};

/// The cost of every cell, with the exact range of the free ones. Walls and the margin hold `blocked`.
class CostPlane {
 public:
  /// Every free cell starts at cost 1.
  CostPlane(const BitPlane& free, const Layout& layout);

  /// Indexed by `Layout::id`. After writing, call `update`.
  [[nodiscard]] const float* data() const { return costs_.data(); }
  [[nodiscard]] float* data() { return costs_.data(); }

  void update(Rect area);

  [[nodiscard]] CostRange range() const { return ranges_[1]; }

 private:
  /// Cells summed up by one leaf of the tree of ranges.
  static constexpr std::size_t leaf_cells = 256;

  Layout layout_;
  std::size_t leaf_count_;
  ZeroedArray<float> costs_;
  std::vector<CostRange> ranges_;  // a binary tree: node i covers nodes 2i and 2i + 1
};

}  // namespace taut::detail
