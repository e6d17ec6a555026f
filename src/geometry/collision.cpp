#include "geometry/collision.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "geometry/cell_walk.hpp"

namespace taut::detail {
namespace {

/// The points within a radius of a segment that runs downward.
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

  [[nodiscard]] bool overlaps(int x, int y) const {
    return end_overlaps(from_, x, y) || end_overlaps(to_, x, y) || side_holds(x, y) || side_holds(x + 1, y) ||
           side_holds(x, y + 1) || side_holds(x + 1, y + 1) || axis_crosses(x, y);
  }

 private:
  [[nodiscard]] bool end_overlaps(Point end, int x, int y) const {
    const double across = std::max({0.0, x - end.x, end.x - (x + 1)});
    const double down = std::max({0.0, y - end.y, end.y - (y + 1)});
    return across * across + down * down < radius_ * radius_;
  }

  [[nodiscard]] bool side_holds(int x, int y) const {
    const double squared_length = dx_ * dx_ + dy_ * dy_;
    const double along = (x - from_.x) * dx_ + (y - from_.y) * dy_;
    const double aside = (x - from_.x) * dy_ - (y - from_.y) * dx_;
    return along > 0 && along < squared_length && aside * aside < radius_ * radius_ * squared_length;
  }

  [[nodiscard]] bool axis_crosses(int x, int y) const {
    const double aside = (x + 0.5 - from_.x) * dy_ - (y + 0.5 - from_.y) * dx_;
    return 2 * std::abs(aside) <= std::abs(dx_) + dy_ && y <= to_.y && y + 1 >= from_.y &&
           x <= std::max(from_.x, to_.x) && x + 1 >= std::min(from_.x, to_.x);
  }

  Point from_;
  Point to_;
  double dx_;
  double dy_;
  double radius_;
  double slope_;
  double half_width_;  // along a row
};

/// The ground that an upright square covers along a segment that runs downward.
class SweptSquare {
 public:
  SweptSquare(Point from, Point to, double half_side)
      : from_(from),
        to_(to),
        half_side_(half_side),
        slope_(to.y > from.y ? (to.x - from.x) / (to.y - from.y) : 0) {}

  /// The columns that it enters in a row.
  [[nodiscard]] std::pair<double, double> span(int y) const {
    const double top = y - half_side_;
    const double bottom = y + 1 + half_side_;
    if (top >= to_.y || bottom <= from_.y) return {1, 0};
    const double first = top <= from_.y ? from_.x : from_.x + (top - from_.y) * slope_;
    const double last = bottom >= to_.y ? to_.x : from_.x + (bottom - from_.y) * slope_;
    return {std::min(first, last) - half_side_, std::max(first, last) + half_side_};
  }

  static bool overlaps(int /*x*/, int /*y*/) { return true; }

 private:
  Point from_;
  Point to_;
  double half_side_;
  double slope_;
};

template <class Shape>
bool overlaps_wall(const BitPlane& free, Point from, Point to, double reach) {
  const Shape shape(from, to, reach);
  const int end_row = std::min(free.height(), static_cast<int>(to.y + reach) + 1);
  for (int y = static_cast<int>(from.y - reach); y < end_row; ++y) {
    const auto [left, right] = shape.span(y);
    if (left > right) continue;
    const int end = std::min(free.width(), static_cast<int>(right) + 1);
    for (int x = free.next_clear(static_cast<int>(left), end, y); x < end;
         x = free.next_clear(x + 1, end, y)) {
      if (shape.overlaps(x, y)) return true;
    }
  }
  return false;
}

}  // namespace

bool keeps_clear(const Surface& surface, Point from, Point to, Body body) {
  if (body.is_point()) return true;
  // A flat segment crosses fewer rows.
  const bool is_steep = std::abs(to.y - from.y) > std::abs(to.x - from.x) + 2;
  const BitPlane& free = is_steep ? surface.columns() : surface.rows();
  if (is_steep) {
    std::swap(from.x, from.y);
    std::swap(to.x, to.y);
  }
  if (std::pair(to.y, to.x) < std::pair(from.y, from.x)) std::swap(from, to);
  const double reach = body.reach() - contact_tolerance;
  if (std::min({from.x, to.x, from.y, free.width() - from.x, free.width() - to.x, free.height() - to.y}) <
      reach)
    return false;
  return body.is_square ? !overlaps_wall<SweptSquare>(free, from, to, reach)
                        : !overlaps_wall<Capsule>(free, from, to, reach);
}

}  // namespace taut::detail
