// A body that is swept along a segment, against closed sides.

#include <algorithm>

#include "world/sight/walker.hpp"

namespace taut::detail {
namespace {

struct Box {
  Point low;
  Point high;
};

/// Whether a segment has a point strictly inside a box.
bool enters_box(Point from, Point to, const Box& box) {
  double first = 0;
  double last = 1;
  const auto clip = [&](double start, double end, double low, double high) {
    if (start == end) return start > low && start < high;
    const double a = (low - start) / (end - start);
    const double b = (high - start) / (end - start);
    first = std::max(first, std::min(a, b));
    last = std::min(last, std::max(a, b));
    return first < last;
  };
  return clip(from.x, to.x, box.low.x, box.high.x) && clip(from.y, to.y, box.low.y, box.high.y);
}

bool disc_meets_side(Point from, Point to, double radius, const Box& side) {
  const double across = side.low.x == side.high.x ? radius : 0;
  const double down = radius - across;
  return distance(side.low, nearest_on_segment(side.low, from, to)) < radius ||
         distance(side.high, nearest_on_segment(side.high, from, to)) < radius ||
         enters_box(from, to,
                    {{side.low.x - across, side.low.y - down}, {side.high.x + across, side.high.y + down}});
}

Box side_of_square(Cell cell, Direction side) {
  return {{cell.x + (side == east ? 1.0 : 0.0), cell.y + (side == south ? 1.0 : 0.0)},
          {cell.x + (side == west ? 0.0 : 1.0), cell.y + (side == north ? 0.0 : 1.0)}};
}

}  // namespace

bool SegmentWalker::body_meets_side(Point from, Point to, bool counts_one_way) const {
  const auto is_hit = [&](Cell cell, Direction side) {
    const bool moves_against =
        counts_one_way && (to.x - from.x) * step_x[side] + (to.y - from.y) * step_y[side] > 0;
    if (!moves_against && !has(closed_exits({cell.x + step_x[side], cell.y + step_y[side]}), opposite(side)))
      return false;
    const Box line = side_of_square(cell, side);
    const double reach = body_.reach() - contact_tolerance;
    if (!body_.is_square) return disc_meets_side(from, to, reach, line);
    return enters_box(from, to,
                      {{line.low.x - (width_ - 1) - reach, line.low.y - (height_ - 1) - reach},
                       {line.high.x + reach, line.high.y + reach}});
  };
  const auto [top, bottom] = std::minmax(from.y, to.y);
  const auto x_at = [&, low = top, high = bottom](double y, double if_level) {
    return low == high ? if_level
                       : from.x + (std::clamp(y, low, high) - from.y) / (to.y - from.y) * (to.x - from.x);
  };
  const int end_row = std::min(lattice_.height, static_cast<int>(bottom) + height_ + 2);
  for (int y = std::max(0, static_cast<int>(top) - 2); y < end_row; ++y) {
    const auto [left, right] = std::minmax({x_at(y - height_, from.x), x_at(y + 2, to.x)});
    const int end = std::min(lattice_.width, static_cast<int>(right) + width_ + 2);
    for (int x = std::max(0, static_cast<int>(left) - 2); x < end; ++x) {
      for (Directions closed = closed_exits({x, y}); closed != 0;) {
        if (is_hit({x, y}, take_first(closed))) return true;
      }
    }
  }
  return false;
}

}  // namespace taut::detail
