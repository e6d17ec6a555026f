#pragma once

#include <algorithm>
#include <cstddef>

#include "taut/coordinates.hpp"

namespace taut::detail {

constexpr int right_of(Rect area) { return area.x + area.width; }
constexpr int bottom_of(Rect area) { return area.y + area.height; }
constexpr bool is_empty(Rect area) { return area.width <= 0 || area.height <= 0; }

constexpr bool holds(Rect area, Cell cell) {
  return cell.x >= area.x && cell.y >= area.y && cell.x < right_of(area) && cell.y < bottom_of(area);
}

constexpr std::size_t cells_in(Rect area) {
  return static_cast<std::size_t>(area.width) * static_cast<std::size_t>(area.height);
}

constexpr Rect grown(Rect area, int margin) {
  return {area.x - margin, area.y - margin, area.width + 2 * margin, area.height + 2 * margin};
}

/// The cells that two rectangles share; it has no width or no height if there are none.
constexpr Rect overlap(Rect a, Rect b) {
  const int x = std::max(a.x, b.x);
  const int y = std::max(a.y, b.y);
  return {x, y, std::max(0, std::min(right_of(a), right_of(b)) - x),
          std::max(0, std::min(bottom_of(a), bottom_of(b)) - y)};
}

/// The least rectangle that holds the cells of both.
constexpr Rect enclosing(Rect a, Rect b) {
  if (is_empty(b)) return a;
  if (is_empty(a)) return b;
  const int x = std::min(a.x, b.x);
  const int y = std::min(a.y, b.y);
  return {x, y, std::max(right_of(a), right_of(b)) - x, std::max(bottom_of(a), bottom_of(b)) - y};
}

}  // namespace taut::detail
