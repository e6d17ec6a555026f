#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <utility>

#include "geometry/cell_walk.hpp"
#include "geometry/sight.hpp"

namespace taut::detail {

/// The cost of a clear segment between two vertices of a surface with unequal costs. It is `segment_cost` for
/// Theta*, which prices several for each vertex: knowing that nothing is in the way, it needs no branch.
inline double price_clear_segment(const Surface& surface, Vertex from, Vertex to, Vertices vertices) {
  if (surface.is_for_rectangle())
    return price_rectangle_segment(surface, plane_point(from, vertices), plane_point(to, vertices));
  const float* const origin = surface.costs() + surface.layout().id(0, 0);
  // It goes along the longer axis, called y here, so each step meets two cells at most.
  std::ptrdiff_t per_x = 1;
  std::ptrdiff_t per_y = surface.layout().stride();
  if (std::abs(to.x - from.x) > std::abs(to.y - from.y)) {
    std::swap(from.x, from.y);
    std::swap(to.x, to.y);
    std::swap(per_x, per_y);
  }
  if (to.y < from.y) std::swap(from, to);
  const int dx = to.x - from.x;
  const int dy = to.y - from.y;
  const bool has_centers = vertices == Vertices::centers;
  const float* row = origin + from.y * per_y;
  const auto cost = [&](int x) { return double{row[x * per_x]}; };

  // Between centers it takes the first and the last row whole, which is half of each end's cell too much.
  double sum = has_centers ? -(cost(from.x) + origin[to.y * per_y + to.x * per_x]) / 2 : 0;
  const int rows = dy + (has_centers ? 1 : 0);
  if (dx == 0) {
    for (int i = 0; i < rows; ++i, row += per_y)
      sum += std::min(cost(from.x), cost(from.x - (has_centers ? 0 : 1)));
    return sum;
  }
  RowCrossing line(half_point(from, vertices), dx, dy);
  const double slope = static_cast<double>(dx) / dy;
  const double per_width = 1 / std::abs(slope);
  const double first_left = from.x + (has_centers ? 0.5 - slope / 2 : 0) + std::min(slope, 0.0);
  for (int i = 0; i < rows; ++i, row += per_y, line.advance(1)) {
    const int left = line.first_cell();
    const double left_share = (left + 1 - (first_left + i * slope)) * per_width;
    const double right_cost = cost(line.last_cell());
    sum += right_cost + (cost(left) - right_cost) * left_share;
  }
  return sum * length_of(slope, 1);
}

}  // namespace taut::detail
