#include "grid/wall_distance.hpp"

#include <cstddef>

namespace taut::detail {
namespace {

constexpr float squared_gap(int gap) { return static_cast<float>(gap) * static_cast<float>(gap); }

}  // namespace

void WallDistance::measure_across(const BitPlane& free, Rect tile, int margin) {
  across_.assign(cells_in({0, 0, tile.width, tile.height + 2 * margin}), 0);
  const int far_left = std::max(tile.x - margin - 1, -1);
  const int far_right = std::min(right_of(tile) + margin, free.width());
  for (int y = std::max(0, tile.y - margin); y < std::min(free.height(), bottom_of(tile) + margin); ++y) {
    float* const squares = &across_[cells_in({0, 0, tile.width, y - tile.y + margin})];
    for (int wall = far_left; wall < right_of(tile);) {
      const int next_wall = free.next_clear(wall + 1, far_right, y);
      for (int x = std::max(wall + 1, tile.x); x < std::min(next_wall, right_of(tile)); ++x) {
        const int position = 2 * x + 1;
        squares[x - tile.x] = squared_gap(std::min(position - 2 * wall - 2, 2 * next_wall - position));
      }
      wall = next_wall;
    }
  }
}

const float* WallDistance::measure_down(Rect tile, int y, int margin) {
  const auto width = static_cast<std::size_t>(tile.width);
  row_.assign(width, squared_gap(2 * margin));
  for (int other = y - margin; other <= y + margin; ++other) {
    const float down = squared_gap(gap_to_cell(2 * y + 1, other));
    const float* const across = &across_[cells_in({0, 0, tile.width, other - tile.y + margin})];
    float* const row = row_.data();
    for (std::size_t i = 0; i < width; ++i) row[i] = std::min(row[i], across[i] + down);
  }
  return row_.data();
}

}  // namespace taut::detail
