#pragma once

#include <vector>

#include "grid/bit_plane.hpp"
#include "grid/cost_range.hpp"
#include "grid/layout.hpp"
#include "grid/zeroed_array.hpp"
#include "taut/grid.hpp"

namespace taut::detail {

/// The cost of every cell, with the exact range of the free ones. Walls and the margin hold `blocked`.
/// Cells that have yet to be written hold 0, so that a plane takes memory only where it is used.
class CostPlane {
 public:
  /// Writes the cells of `area`, with the cost 1 for those that are free.
  CostPlane(const BitPlane& free, const Layout& layout, Rect area);

  /// Indexed by `Layout::id`. After writing, call `update`.
  [[nodiscard]] const float* data() const { return costs_.data(); }
  [[nodiscard]] float* data() { return costs_.data(); }

  void update(Rect area);

  [[nodiscard]] CostRange range() const { return ranges_[1]; }

  /// A range that holds those of up to 256 cells from `first` on, quickly.
  [[nodiscard]] CostRange range_near(Id first, Id count) const {
    CostRange range = ranges_[leaf_count_ + first / leaf_cells];
    range.include(ranges_[leaf_count_ + (first + count - 1) / leaf_cells]);
    return range;
  }

  /// The cells that cost less than some cost.
  struct Shortfall {
    double sum = 0;  // of what they are short of it; infinite if they are many
    Rect area;       // around them
  };
  [[nodiscard]] Shortfall shortfall_from(float cost) const;

 private:
  /// Cells summed up by one leaf of the tree of ranges.
  static constexpr std::size_t leaf_cells = 256;

  void write_margin_beside(Rect area);

  Layout layout_;
  std::size_t leaf_count_;
  ZeroedArray<float> costs_;
  std::vector<CostRange> ranges_;  // a binary tree: node i covers nodes 2i and 2i + 1
};

}  // namespace taut::detail
