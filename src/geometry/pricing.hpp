#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <span>
#include <utility>

#include "geometry/cell_walk.hpp"
#include "geometry/lattice_segment.hpp"

namespace taut::detail {

/// `segment_cost` without its branches, for those who price many segments between points of the half lattice
/// on a surface with `costs`. It does not test sight: across a wall it is infinite or no number, but through
/// a pinch it is finite.
inline double price_lattice_segment(const Surface& surface, Point from, Point to) {
  if (surface.is_for_rectangle()) return price_rectangle_segment(surface, from, to);
  // It goes along the longer axis, called y here, so each row has two cells at most.
  std::ptrdiff_t per_x = 1;
  std::ptrdiff_t per_y = surface.layout().stride();
  if (std::abs(to.x - from.x) > std::abs(to.y - from.y)) {
    std::swap(from.x, from.y);
    std::swap(to.x, to.y);
    std::swap(per_x, per_y);
  }
  if (to.y < from.y) std::swap(from, to);
  if (to.y == from.y) return 0;
  const int first_row = static_cast<int>(from.y);
  const int last_row = static_cast<int>(to.y - 0.25);
  const float* const origin = surface.costs() + surface.layout().id(0, 0);
  const auto cost = [&](int x, int y) { return double{origin[y * per_y + x * per_x]}; };
  // The sum of `in_row(y, top, bottom)`, where only the first and the last row may be crossed in part.
  const auto over_rows = [&](auto in_row) TAUT_INLINE_LAMBDA {
    if (first_row == last_row) return in_row(first_row, from.y, to.y - from.y);
    double sum =
        in_row(first_row, from.y, first_row + 1 - from.y) + in_row(last_row, last_row, to.y - last_row);
    for (int y = first_row + 1; y < last_row; ++y) sum += in_row(y, y, 1.0);
    return sum;
  };
  if (from.x == to.x) {
    const int right = static_cast<int>(from.x);
    const int left = right == from.x ? right - 1 : right;
    return over_rows([&](int y, double /*top*/, double height)
                         TAUT_INLINE_LAMBDA { return std::min(cost(left, y), cost(right, y)) * height; });
  }
  // Such a segment meets a border of rows on a corner, or further from it than this.
  constexpr double margin = 0x1p-20;
  const double slope = (to.x - from.x) / (to.y - from.y);
  const double spread = std::abs(slope);
  const double per_width = 1 / spread;
  return length_of(slope, 1) * over_rows([&](int y, double top, double height) TAUT_INLINE_LAMBDA {
           const double least_x = from.x + slope * (top - from.y) + std::min(slope, 0.0) * height;
           const int left = static_cast<int>(least_x + margin);
           const int right = static_cast<int>(least_x + spread * height - margin);
           const double in_left = std::min((left + 1 - least_x) * per_width, height);
           return cost(left, y) * in_left + cost(right, y) * (height - in_left);
         });
}

/// The same between any points of the map.
inline double price_segment(const Surface& surface, Point from, Point to) {
  return is_half_point(from) && is_half_point(to) ? price_lattice_segment(surface, from, to)
                                                  : segment_cost(surface, from, to);
}

inline double price_path(const Surface& surface, std::span<const Point> points) {
  double cost = 0;
  for (std::size_t i = 1; i < points.size(); ++i) cost += price_segment(surface, points[i - 1], points[i]);
  return cost;
}

}  // namespace taut::detail
