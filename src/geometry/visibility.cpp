#include "geometry/visibility.hpp"

namespace taut::detail {
namespace {

/// The first grid point past `from` at which the cells on either side of grid line `line` change.
int next_change(const BitPlane& free, int from, int line, int heading) {
  const auto changes_from = [&](int point) {
    const Word above = window(free.row(line - 1), point - 1);
    const Word below = window(free.row(line), point - 1);
    return ((above ^ above >> 1U) | (below ^ below >> 1U)) & low_bits(window_bits);
  };
  for (;; from += heading * window_bits) {
    const Word changes = changes_from(heading > 0 ? from + 1 : from - window_bits);
    if (changes == 0) continue;
    return heading > 0 ? from + 1 + std::countr_zero(changes)
                       : from - 1 - (std::countl_zero(changes) - (word_bits - window_bits));
  }
}

}  // namespace

std::optional<ConvexCorner> Visibility::scan_axis(Point origin, Direction axis) {
  const bool is_level = step_y[axis] == 0;
  const BitPlane& free = is_level ? *rows_ : *columns_;
  const int heading = step_x[axis] + step_y[axis];
  const int line = static_cast<int>(is_level ? origin.y : origin.x);
  const int from = line_behind(is_level ? origin.x : origin.y, heading);
  const int cell = from - (heading < 0 ? 1 : 0);
  const bool is_open = free.test(cell, line - 1) || free.test(cell, line);
  const int to = is_open ? next_change(free, from, line, heading) : from;

  const int first = std::min(from, to) - 1;
  const int count = std::abs(to - from) + 2;
  area_read_ =
      enclosing(area_read_, is_level ? Rect{first, line - 1, count, 2} : Rect{line - 1, first, 2, count});
  if (!is_open) return std::nullopt;
  return convex_corner_at(*rows_, is_level ? Vertex{to, line} : Vertex{line, to});
}

}  // namespace taut::detail
