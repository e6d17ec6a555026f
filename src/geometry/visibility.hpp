#pragma once

// The visibility scan. The view into a quadrant is a set of open cones, and each is pushed through the rows
// of the bit plane until walls have cut it to nothing, as Anya (Harabor and others, 2016) projects intervals.
//
// A ray ends at the first convex corner that it touches. So no cone is ever a single ray, no ray can slip
// through a pinch, and a line through several corners is a chain of sightings.
//
// Every decision compares two slopes, each one rounded quotient of two exact numbers. On a map of 2^28 cells,
// from a multiple of 2^-23, unequal slopes differ by 2^-51 of their size at least: they compare as the
// fractions do, with no epsilon.

#include <algorithm>
#include <bit>
#include <cmath>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "grid/corner.hpp"
#include "grid/inlining.hpp"
#include "grid/surface.hpp"

namespace taut::detail {

/// The rays of a quadrant whose |dx| / |dy| lies strictly between two slopes. By default, all but its axes.
struct Cone {
  static constexpr double level = 1e30;

  double low = 0;
  double high = level;
};

/// A scan's limit is asked about each new cone, and again after every `rows_between_checks` rows of it.
struct NoLimit {
  static constexpr int rows_between_checks = 1 << 20;

  /// Whether to follow a cone that is `rise` above or below the origin.
  static bool admits(Direction /*quadrant*/, Cone /*cone*/, double /*rise*/) { return true; }
};

/// Finds the convex corners that a point sees, and to which its line of sight is tangent: on each ray, the
/// nearest. They come in no useful order, but in the same one every time.
///
/// An origin is any point of the map whose coordinates are multiples of 2^-23. `visit` takes a
/// `ConvexCorner`, and must not scan with the same object.
class Visibility {
 public:
  /// Lasts until the surface's next edit.
  void bind(const Surface& surface) {
    rows_ = &surface.rows();
    columns_ = &surface.columns();
  }

  /// Scans the quadrants (diagonals) and axes in `exits`: on a pinch, pass those of one side. Of a quadrant
  /// it leaves out each half that lies beside a direction in `excluded`.
  template <class Visit, class Limit = NoLimit>
  void scan_around(Point origin, Directions exits, Visit visit, Limit&& limit = {}, Directions excluded = 0) {
    const Vertex at{static_cast<int>(origin.x), static_cast<int>(origin.y)};
    while (exits != 0) {
      const Direction direction = take_first(exits);
      if (is_diagonal(direction)) {
        const Cone cone{has(excluded, direction_of(0, step_y[direction])) ? 1.0 : 0,
                        has(excluded, direction_of(step_x[direction], 0)) ? 1 : Cone::level};
        if (cone.low < cone.high && !has(excluded, direction)) scan(origin, direction, cone, visit, limit);
      } else if (step_x[direction] == 0 ? at.x == origin.x : at.y == origin.y) {
        if (const auto corner = scan_axis(origin, direction)) visit(*corner);
      }
    }
  }

  /// Scans a cone of the quadrant around a diagonal.
  template <class Visit, class Limit = NoLimit>
  void scan(Point origin, Direction quadrant, Cone cone, Visit visit, Limit&& limit = {}) {
    if (step_x[quadrant] > 0) {
      sweep(Frame<1>(*rows_, origin, quadrant), cone, visit, limit);
    } else {
      sweep(Frame<-1>(*rows_, origin, quadrant), cone, visit, limit);
    }
  }

  /// Scans all around, and also finds the corners that the line of sight runs into. A body can pass those on
  /// either side.
  template <class Visit>
  void scan_all_corners(Point origin, Directions exits, Visit visit) {
    scan_around(origin, exits, visit, AllCorners());
  }

  /// Looks along the grid line that the origin is on. Whatever it finds is tangent.
  std::optional<ConvexCorner> scan_axis(Point origin, Direction axis);

  /// The cells on which the scans since the last call depend. They may reach past the map.
  Rect take_area_read() { return std::exchange(area_read_, {}); }

 private:
  struct AllCorners : NoLimit {};

  /// The range of cells to read is rounded outward by this. Reading one too many changes nothing, since
  /// slopes decide.
  static constexpr double slack = 0x1p-28;

  /// A cone whose rays are clear up to the near side of a row.
  struct Beam {
    Cone cone;
    int row;
  };

  /// A quadrant, mirrored so that columns and rows count up from the origin's cell.
  template <int Side>
  struct Frame {
    Frame(const BitPlane& free, Point origin, Direction diagonal)
        : quadrant(diagonal),
          heading(step_y[diagonal]),
          base{line_behind(origin.x, Side), line_behind(origin.y, heading)},
          inset{std::abs(origin.x - base.x), std::abs(origin.y - base.y)},
          words(free.row(base.y - (heading < 0 ? 1 : 0))),
          row_bits(free.row_bits() * heading) {}

    /// The first column from `column` on that is blocked (or free); any past `last` if none is up to there.
    template <bool IsFree>
    [[nodiscard]] TAUT_INLINE int next(int column, int last, int row) const {
      constexpr Word flip = IsFree ? 0 : all_bits;
      for (;; column += window_bits) {
        const std::ptrdiff_t start = row * row_bits + base.x;
        const int count =
            Side > 0 ? std::countr_zero((window(words, start + column) ^ flip) | Word{1} << window_bits)
                     : std::countl_zero((window(words, start - column - window_bits) ^ flip) << 8U | 0x80U);
        if (count < window_bits || column + count > last) return column + count;
      }
    }

    /// Whether the cells on both sides of a grid line are free.
    [[nodiscard]] bool is_open(int line, int row) const {
      return (window(words, row * row_bits + base.x + Side * line - 1) & 3U) == 3U;
    }

    /// Advances a beam whose high side is at grid line `end`, for as long as the wall there is straight or
    /// closes in, and gives the wall's last line. Those rows have no tangent corner, so they need no
    /// division.
    TAUT_INLINE int close_in(Beam& beam, int end, int most_rows) const {
      int row = beam.row;
      for (double near = row - inset.y; row - beam.row < most_rows; ++row, ++near) {
        const int first = static_cast<int>(beam.cone.low * near + (inset.x - slack));
        if (first >= end) break;
        const int wall = next<false>(first, end, row);
        if (wall > end || wall == first || (wall < end && next<true>(wall, end - 1, row) < end)) break;
        end = wall;
      }
      if (row != beam.row) beam = {{beam.cone.low, (end - inset.x) / (row - inset.y)}, row};
      return end;
    }

    [[nodiscard]] Vertex point(int line, int row) const {
      return {base.x + Side * line, base.y + heading * row};
    }

    Direction quadrant;
    int heading;
    Vertex base;
    Point inset;
    const Word* words;
    std::ptrdiff_t row_bits;
  };

  /// The grid line at or behind a position, for one who looks up (1) or down (-1) the axis.
  static int line_behind(double position, int heading) {
    const int whole = static_cast<int>(position);
    return whole + (heading < 0 && whole != position ? 1 : 0);
  }

  template <int Side, class Visit, class Limit>
  void sweep(Frame<Side> frame, Cone whole, Visit& visit, Limit& limit);

  const BitPlane* rows_ = nullptr;
  const BitPlane* columns_ = nullptr;
  std::vector<Beam> beams_;
  Rect area_read_;
};

template <int Side, class Visit, class Limit>
void Visibility::sweep(const Frame<Side> frame, Cone whole, Visit& visit, Limit& limit) {
  const auto column_at = [&](double run) { return static_cast<int>(std::min(run + frame.inset.x, 0x1p16)); };
  const Direction inner_wall = direction_of(-Side, frame.heading);
  constexpr bool finds_all = std::is_same_v<Limit, AllCorners>;
  Vertex furthest;
  beams_.clear();
  beams_.push_back({whole, 0});
  while (!beams_.empty()) {
    const Cone cone = beams_.back().cone;
    int row = beams_.back().row;
    beams_.pop_back();
    double far = row + 1 - frame.inset.y;
    double near = std::max(far - 1, 0.0);
    if (!limit.admits(frame.quadrant, cone, near)) continue;

    int first = 0;
    int last = 0;
    int end = 0;
    for (const int pause = row + Limit::rows_between_checks;; ++row, near = far++) {
      first = static_cast<int>(cone.low * near + (frame.inset.x - slack));
      last = column_at(cone.high * far + slack);
      end = frame.template next<false>(first, last, row);
      if (end <= last || row == pause) break;
    }

    // Each run of free cells lets through the rays that enter it and leave it before its end.
    const int last_entry = column_at(cone.high * near + slack);
    for (int begin = first;;) {
      double low = cone.low;
      if (begin != first) {
        const double slope = (begin - frame.inset.x) / near;
        if (slope >= cone.high) break;
        if (slope > low) visit(ConvexCorner{frame.point(begin, row), inner_wall});
        low = std::max(low, slope);
      }
      if (finds_all && end <= last && near > 0 && (end - frame.inset.x) / near > low &&
          (end - frame.inset.x) / near < cone.high) {
        if (const auto corner = convex_corner_at(*rows_, frame.point(end, row))) visit(*corner);
      }
      const double slope = end > last ? Cone::level : (end - frame.inset.x) / far;
      if (end != begin && slope > low) {
        Beam beam{{low, std::min(slope, cone.high)}, row + 1};
        if (slope < cone.high) {
          const int line = finds_all ? end : frame.close_in(beam, end, Limit::rows_between_checks);
          if (beam.cone.high > low && frame.is_open(line, beam.row))
            visit(ConvexCorner{frame.point(line, beam.row), opposite(inner_wall)});
        }
        furthest.y = std::max(furthest.y, beam.row - 1);
        if (beam.cone.high > low) beams_.push_back(beam);
      }
      if (end > last_entry) break;
      begin = frame.template next<true>(end, last_entry, row);
      if (begin > last_entry) break;
      end = frame.template next<false>(begin, last, row);
    }
    furthest = {std::max(furthest.x, std::max(std::min(end, last), last_entry)), std::max(furthest.y, row)};
  }
  const Vertex corner = frame.point(furthest.x + 1, furthest.y + 2);
  area_read_ = enclosing(area_read_, {std::min(corner.x, frame.base.x), std::min(corner.y, frame.base.y),
                                      furthest.x + 1, furthest.y + 2});
}

}  // namespace taut::detail
