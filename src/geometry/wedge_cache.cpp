#include "geometry/wedge_cache.hpp"

#include <algorithm>

namespace taut::detail {

/// Counts the leading free rows of the wedge between the slopes `wedge` and `wedge + 1` over `wedge_count`,
/// as far out as its targets can be.
std::uint64_t WedgeCache::measure(const Sight::Ray& ray, int wedge, int wedge_count) {
  const BitPlane& free = *ray.plane;
  const int side = ray.dx < 0 ? -1 : 1;
  const int heading = ray.dy < 0 ? -1 : 1;
  const int reach = wedge_count << (width_bits + 1);
  const int left = std::max(0, std::min(ray.from.x, ray.from.x + side * reach) >> 1);
  const int right = std::min(free.width() - 1, (std::max(ray.from.x, ray.from.x + side * reach) - 1) >> 1);

  // The shallow side of the first wedge is level, which `RowCrossing` cannot follow. A line that spans the
  // whole reach in one row replaces it.
  RowCrossing steep(ray.from, side * wedge_count, wedge + 1);
  RowCrossing shallow(ray.from, side * (wedge == 0 ? reach : wedge_count), std::max(wedge, 1));
  const RowCrossing& left_side = side > 0 ? steep : shallow;
  const RowCrossing& right_side = side > 0 ? shallow : steep;
  std::uint64_t rows = 0;
  for (int y = first_row(ray.from, heading); y >= 0 && y < free.height(); y += heading, ++rows) {
    const int first = std::max(left, left_side.first_cell());
    const int last = std::min(right, right_side.last_cell());
    if (first > last || !free.all_set(first, last, y)) break;
    steep.advance(1);
    shallow.advance(1);
  }
  return rows;
}

}  // namespace taut::detail
