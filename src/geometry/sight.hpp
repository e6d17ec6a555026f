#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "grid/inlining.hpp"
#include "grid/surface.hpp"

namespace taut::detail {

/// A line that crosses the rows of a bit plane, followed a row at a time.
///
/// Its x is kept in fixed point. The true x is a fraction whose denominator is at most 2^17, and rounding
/// stays far below that, so with a small bias every floor and ceiling is exact.
class RowCrossing {
 public:
  /// The line from `from` that moves `dx` sideways for `dy` down or up; `dy` is not zero.
  RowCrossing(HalfPoint from, int dx, int dy) {
    const std::int64_t half_step = dx * (one / 2) / std::abs(dy);
    step_ = 2 * half_step;
    x_ = from.x * (one / 2) + bias - (from.y & 1) * half_step;
  }

  void advance(int rows) { x_ += rows * step_; }

  /// The first and the last cell that the line enters in the current row, were it to cross all of the row.
  [[nodiscard]] int first_cell() const {
    return static_cast<int>((x_ + std::min<std::int64_t>(step_, 0)) >> point);
  }
  [[nodiscard]] int last_cell() const {
    return static_cast<int>((x_ + std::max<std::int64_t>(step_, 0) - 2 * bias) >> point);
  }

  /// Whether the line enters the current row at a grid point, and that point's x.
  [[nodiscard]] bool enters_at_grid_point() const { return (x_ & (one - 1)) < 2 * bias; }
  [[nodiscard]] int entry_x() const { return static_cast<int>(x_ >> point); }

 private:
  static constexpr int point = 40;
  static constexpr std::int64_t one = std::int64_t{1} << point;
  static constexpr std::int64_t bias = std::int64_t{1} << 19;

  std::int64_t x_;
  std::int64_t step_;
};

/// The first row that a line from `from` crosses, going down (+1) or up (-1).
constexpr int first_row(HalfPoint from, int heading) { return (from.y - (heading < 0 ? 1 : 0)) >> 1; }

/// The exact line-of-sight test. It reads a run of cells at once, along whichever axis the line follows more.
///
/// It does not know which side of a pinch an end of the line is on: see `Terminal`.
class Sight {
 public:
  /// A segment with its axes exchanged if need be, so that it crosses no more rows than columns.
  struct Ray {
    const BitPlane* plane;
    HalfPoint from;
    int dx;
    int dy;
  };

  Sight() = default;
  explicit Sight(const Surface& surface) : rows_(&surface.rows()), columns_(&surface.columns()) {}

  [[nodiscard]] bool is_transposed(const Ray& ray) const { return ray.plane == columns_; }

  [[nodiscard]] Ray ray(HalfPoint from, HalfPoint to) const {
    const int dx = to.x - from.x;
    const int dy = to.y - from.y;
    const bool is_steep = std::abs(dy) > std::abs(dx);
    // Selected by masks, since a branch here is mispredicted half of the time.
    const int swap = -static_cast<int>(is_steep);
    const int mixed_from = (from.x ^ from.y) & swap;
    const int mixed_offset = (dx ^ dy) & swap;
    return {is_steep ? columns_ : rows_,
            {from.x ^ mixed_from, from.y ^ mixed_from},
            dx ^ mixed_offset,
            dy ^ mixed_offset};
  }

  [[nodiscard]] bool is_clear(HalfPoint from, HalfPoint to) const { return is_clear(ray(from, to), 0); }

  /// Whether the ray is clear, given that it is so in its first `clear_rows` rows.
  [[nodiscard]] TAUT_INLINE static bool is_clear(const Ray& ray, int clear_rows) {
    const BitPlane& free = *ray.plane;
    const int left = std::min(ray.from.x, ray.from.x + ray.dx) >> 1;
    const int right = (std::max(ray.from.x, ray.from.x + ray.dx) - 1) >> 1;
    if (ray.dy == 0) return is_level_clear(free, left, right, ray.from.y, ray.dx);

    const int heading = ray.dy < 0 ? -1 : 1;
    const int row_count = (std::abs(ray.dy) + (ray.from.y & 1) + 1) >> 1;
    if (clear_rows >= row_count) return true;
    RowCrossing line(ray.from, ray.dx, ray.dy);
    line.advance(clear_rows);
    int y = first_row(ray.from, heading) + heading * clear_rows;
    for (int row = clear_rows; row < row_count; ++row, y += heading, line.advance(1)) {
      if (!free.all_set(std::max(left, line.first_cell()), std::min(right, line.last_cell()), y))
        return false;
      // The cells before and after a grid point are free, so it is a pinch if the other two are not.
      const int before = line.entry_x() - (ray.dx > 0 ? 1 : 0);
      const int after = line.entry_x() - (ray.dx > 0 ? 0 : 1);
      if (line.enters_at_grid_point() && row != 0 && !free.test(before, y) && !free.test(after, y - heading))
        return false;
    }
    return true;
  }

 private:
  static bool is_level_clear(const BitPlane& free, int left, int right, int half_y, int dx);

  const BitPlane* rows_ = nullptr;
  const BitPlane* columns_ = nullptr;
};

}  // namespace taut::detail
