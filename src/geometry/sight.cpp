#include "geometry/sight.hpp"

namespace taut::detail {

/// A level segment over the columns from `left` to `right`, through centers or along edges.
bool Sight::is_level_clear(const BitPlane& free, int left, int right, int half_y, int dx) {
  const int y = half_y >> 1;
  if (dx == 0) return true;
  if ((half_y & 1) != 0) return free.all_set(left, right, y);
  if (left == right) return free.test(left, y - 1) || free.test(left, y);
  // Each pair of edges in a row needs one side that is free for both; otherwise there is a wall or a pinch.
  for (int x = left; x < right; x += window_bits - 1) {
    const Word above = window(free.row(y - 1), x);
    const Word below = window(free.row(y), x);
    const Word passable = (above & above >> 1U) | (below & below >> 1U);
    if (std::countr_one(passable) < std::min(right - x, window_bits - 1)) return false;
  }
  return true;
}

}  // namespace taut::detail
