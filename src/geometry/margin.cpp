#include "geometry/margin.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "geometry/cell_walk.hpp"

namespace taut::detail {
namespace {

/// The points within a radius of a segment that runs downward. The test takes no root and divides nothing, so
/// between lattice points only the product with the radius is rounded.
class Capsule {
 public:
  Capsule(Point from, Point to, double radius)
      : from_(from),
        to_(to),
        dx_(to.x - from.x),
        dy_(to.y - from.y),
        radius_(radius),
        slope_(dy_ > 0 ? dx_ / dy_ : 0),
        half_width_(dy_ > 0 ? radius * length_of(dx_, dy_) / dy_ : 0) {}

  /// The columns that it may enter in a row, and a hair more.
  [[nodiscard]] std::pair<double, double> span(int y) const {
    constexpr double hair = 1e-6;
    double left = std::min(from_.x, to_.x) - radius_;
    double right = std::max(from_.x, to_.x) + radius_;
    if (dy_ > hair) {
      const double top = from_.x + (y - from_.y) * slope_;
      left = std::max(left, std::min(top, top + slope_) - half_width_);
      right = std::min(right, std::max(top, top + slope_) + half_width_);
    }
    return {left - hair, right + hair};
  }

  /// For a cell that the segment itself does not enter.
  [[nodiscard]] bool overlaps(int x, int y) const {
    return end_overlaps(from_, x, y) || end_overlaps(to_, x, y) || side_holds(x, y) || side_holds(x + 1, y) ||
           side_holds(x, y + 1) || side_holds(x + 1, y + 1);
  }

 private:
  [[nodiscard]] bool end_overlaps(Point end, int x, int y) const {
    const double across = std::max({0.0, x - end.x, end.x - (x + 1)});
    const double down = std::max({0.0, y - end.y, end.y - (y + 1)});
    return across * across + down * down < radius_ * radius_ || across + down == 0;
  }

  [[nodiscard]] bool side_holds(int x, int y) const {
    const double squared_length = dx_ * dx_ + dy_ * dy_;
    const double along = (x - from_.x) * dx_ + (y - from_.y) * dy_;
    const double aside = (x - from_.x) * dy_ - (y - from_.y) * dx_;
    // A segment that ends off the lattice may run along a wall at just the radius, and must not be rounded
    // into it.
    constexpr double rounding = 1 - 1e-15;
    return along > 0 && along < squared_length &&
           (aside * aside < radius_ * radius_ * squared_length * rounding || aside == 0);
  }

  Point from_;
  Point to_;
  double dx_;
  double dy_;
  double radius_;
  double slope_;
  double half_width_;  // along a row
};

}  // namespace

bool keeps_margin(const Surface& surface, Point from, Point to, double radius) {
  const bool is_steep = std::abs(to.y - from.y) > std::abs(to.x - from.x);
  const BitPlane& free = is_steep ? surface.columns() : surface.rows();
  if (is_steep) {
    std::swap(from.x, from.y);
    std::swap(to.x, to.y);
  }
  if (std::pair(to.y, to.x) < std::pair(from.y, from.x)) std::swap(from, to);
  if (std::min({from.x, to.x, from.y, free.width() - from.x, free.width() - to.x, free.height() - to.y}) <
      radius)
    return false;

  const Capsule capsule(from, to, radius);
  const int end_row = std::min(free.height(), static_cast<int>(to.y + radius) + 1);
  for (int y = std::max(0, static_cast<int>(from.y - radius) - 1); y < end_row; ++y) {
    const auto [left, right] = capsule.span(y);
    if (left > right) continue;
    const int end = std::min(free.width(), static_cast<int>(right) + 1);
    for (int x = free.next_clear(static_cast<int>(left), end, y); x < end;
         x = free.next_clear(x + 1, end, y)) {
      if (capsule.overlaps(x, y)) return false;
    }
  }
  return true;
}

}  // namespace taut::detail
