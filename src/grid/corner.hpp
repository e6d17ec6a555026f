#pragma once

#include <bit>
#include <optional>

#include "grid/bit_plane.hpp"
#include "grid/layout.hpp"

namespace taut::detail {

/// A grid point with one blocked cell among its four. A shortest path bends nowhere else.
struct ConvexCorner {
  Vertex at;

  /// The diagonal that leads into the blocked cell. A line is tangent to the corner unless it lies strictly
  /// inside this quadrant or the opposite one.
  Direction wall = south_east;

  friend bool operator==(ConvexCorner, ConvexCorner) = default;
};

constexpr Point corner_point(Vertex at) { return {static_cast<double>(at.x), static_cast<double>(at.y)}; }

/// The convex corners among the 64 grid points from (x, y) on.
inline Word convex_corners(const BitPlane& free, int x, int y) {
  const Word nw = free.bits(x - 1, y - 1);
  const Word ne = free.bits(x, y - 1);
  const Word sw = free.bits(x - 1, y);
  const Word se = free.bits(x, y);
  return (nw & ne & (sw ^ se)) | (sw & se & (nw ^ ne));
}

/// The convex corner at a grid point of the map, if there is one.
inline std::optional<ConvexCorner> convex_corner_at(const BitPlane& free, Vertex at) {
  const Word above = window(free.row(at.y - 1), at.x - 1) & 3U;
  const Word below = window(free.row(at.y), at.x - 1) & 3U;
  switch (above | below << 2U) {
    case 0b1110:
      return ConvexCorner{at, north_west};
    case 0b1101:
      return ConvexCorner{at, north_east};
    case 0b1011:
      return ConvexCorner{at, south_west};
    case 0b0111:
      return ConvexCorner{at, south_east};
    default:
      return std::nullopt;
  }
}

/// Calls `visit(ConvexCorner)` for each one of a map, by row and then by column.
template <class Visit>
void for_each_convex_corner(const BitPlane& free, Visit visit) {
  for (int y = 1; y < free.height(); ++y) {
    for (int x = 0; x < free.width(); x += word_bits) {
      Word left = convex_corners(free, x, y) & low_bits(free.width() - x);
      for (; left != 0; left &= left - 1) {
        if (const auto corner = convex_corner_at(free, {x + std::countr_zero(left), y})) visit(*corner);
      }
    }
  }
}

}  // namespace taut::detail
