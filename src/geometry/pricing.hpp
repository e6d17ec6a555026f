#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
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
  const double first_height = std::min(to.y, first_row + 1.0) - from.y;
  const double last_height = first_row == last_row ? 0 : to.y - last_row;
  if (from.x == to.x) {
    const int right = static_cast<int>(from.x);
    const int left = right == from.x ? right - 1 : right;
    const auto cheaper = [&](int y) { return std::min(cost(left, y), cost(right, y)); };
    double sum = cheaper(first_row) * first_height + cheaper(last_row) * last_height;
    for (int y = first_row + 1; y < last_row; ++y) sum += cheaper(y);
    return sum;
  }
  const double slope = (to.x - from.x) / (to.y - from.y);
  const double spread = std::abs(slope);
  const double per_width = 1 / spread;
  // Columns are found in fixed point. The segment meets a border of rows on a corner, or further from it than
  // the margin.
  constexpr double one = 0x1p40;
  constexpr std::int64_t margin = 1 << 20;
  const auto fixed = [](double x) { return static_cast<std::int64_t>(x * one); };
  const auto in_row = [&](int y, double least_x, std::int64_t fixed_x, double height) TAUT_INLINE_LAMBDA {
    const auto left = static_cast<int>((fixed_x + margin) >> 40U);
    const auto right = static_cast<int>((fixed_x + fixed(spread * height) - margin) >> 40U);
    // It is 0 where the two are one cell. In this form no dear cell's cost cancels a cheap one's.
    const double in_left = (right - least_x) * per_width * (right - left);
    return cost(left, y) * in_left + cost(right, y) * (height - in_left);
  };
  const double first_x = from.x + std::min(slope, 0.0) * first_height;
  const double last_x = to.x - std::max(slope, 0.0) * last_height;
  double sum = in_row(first_row, first_x, fixed(first_x), first_height);
  if (first_row != last_row) sum += in_row(last_row, last_x, fixed(last_x), last_height);
  const double second_x = from.x + slope * first_height + std::min(slope, 0.0);
  std::int64_t fixed_x = fixed(second_x);
  double rows = 0;
  for (int y = first_row + 1; y < last_row; ++y, ++rows, fixed_x += fixed(slope))
    sum += in_row(y, second_x + slope * rows, fixed_x, 1);
  return sum * length_of(slope, 1);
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
