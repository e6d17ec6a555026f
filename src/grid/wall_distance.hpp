#pragma once

#include <algorithm>
#include <vector>

#include "grid/bit_plane.hpp"
#include "grid/rect.hpp"

namespace taut::detail {

/// In half cells along one axis, from a position to a cell.
constexpr int gap_to_cell(int position, int cell) {
  return std::max({0, 2 * cell - position, position - 2 * cell - 2});
}

/// Exact distances to the nearest blocked cell or the map's edge, up to a limit.
class WallDistance {
 public:
  /// Calls `take(span, squares)` for pieces of rows that cover `area`. `squares[i]` is the squared distance
  /// in half cells from the center of cell i. It is exact if that distance is at most `reach` cells, and
  /// larger than that otherwise.
  template <class Take>
  void measure(const BitPlane& free, Rect area, int reach, Take take) {
    const int side = std::max(256, 4 * reach);
    for (int top = area.y; top < bottom_of(area); top += side) {
      for (int left = area.x; left < right_of(area); left += side) {
        const Rect tile = overlap(area, {left, top, side, side});
        measure_across(free, tile, reach + 1);
        for (int y = tile.y; y < bottom_of(tile); ++y)
          take(Rect{tile.x, y, tile.width, 1}, measure_down(tile, y, reach + 1));
      }
    }
  }

 private:
  void measure_across(const BitPlane& free, Rect tile, int margin);
  const float* measure_down(Rect tile, int y, int margin);

  // Whole numbers, held as floats because every processor has a vector minimum for those.
  std::vector<float> across_;  // for the tile's rows and a margin: the squared distance within the row
  std::vector<float> row_;
};

}  // namespace taut::detail
