#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>

#include "grid/surface.hpp"
#include "taut/coordinates.hpp"
#include "taut/options.hpp"

namespace taut::detail {

/// The straight-line distance, rounded the same way on every platform, which `std::hypot` is not.
inline double length_of(double dx, double dy) { return std::sqrt(dx * dx + dy * dy); }
inline double distance(Point a, Point b) { return length_of(b.x - a.x, b.y - a.y); }
constexpr double squared_distance(Point a, Point b) {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

inline Point nearest_on_segment(Point point, Point from, Point to) {
  const double along = (point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y);
  if (!(along > 0)) return from;
  const double share = along / squared_distance(from, to);
  return share >= 1 ? to : Point{from.x + share * (to.x - from.x), from.y + share * (to.y - from.y)};
}

constexpr int heading(double offset) { return static_cast<int>(offset > 0) - static_cast<int>(offset < 0); }

/// Line of sight counts positions in this many parts of a cell, the most for which `CellWalk` cannot
/// overflow.
inline constexpr int part_bits = 23;
inline constexpr std::int64_t cell_parts = std::int64_t{1} << part_bits;

/// Rounds to an odd number, so that a position inside a cell never lands on its edge.
constexpr std::int64_t in_parts(double position) {
  const double scaled = position * static_cast<double>(cell_parts);
  const auto whole = static_cast<std::int64_t>(scaled);
  return whole | (static_cast<double>(whole) == scaled ? 0 : 1);
}

/// A position rounded as line of sight rounds it.
constexpr Point as_sighted(Point point) {
  return {static_cast<double>(in_parts(point.x)) / cell_parts,
          static_cast<double>(in_parts(point.y)) / cell_parts};
}

/// Whether a path goes on through `middle` without a turn, also after `as_sighted`. Dropping that point then
/// keeps the path clear.
inline bool runs_straight(Point from, Point middle, Point to) {
  const auto lines_up = [&](Point first, Point last) {
    const Point a{middle.x - first.x, middle.y - first.y};
    const Point b{last.x - middle.x, last.y - middle.y};
    return a.x * b.y == a.y * b.x && a.x * b.x + a.y * b.y > 0;
  };
  return lines_up(from, to) && lines_up(as_sighted(from), as_sighted(to));
}

/// A segment's extent along x or y.
struct SegmentAxis {
  SegmentAxis(double from, double to) : start(in_parts(from)), span(std::abs(in_parts(to) - start)) {
    heading = in_parts(to) < start ? -1 : 1;
    is_on_edge = span == 0 && start % cell_parts == 0;
    first_cell = static_cast<int>((start - (heading < 0 ? 1 : 0)) >> part_bits);
    last_cell =
        span == 0 ? first_cell : static_cast<int>((in_parts(to) - (heading > 0 ? 1 : 0)) >> part_bits);
    to_first_border = to_exit(first_cell);
  }

  [[nodiscard]] std::int64_t to_exit(int cell) const {
    return ((cell + (heading > 0 ? 1 : 0)) * cell_parts - start) * heading;
  }
  [[nodiscard]] double share_at_exit(int cell) const {
    return static_cast<double>(to_exit(cell)) / static_cast<double>(span);
  }

  std::int64_t start;
  std::int64_t span;
  std::int64_t to_first_border = 0;
  int heading = 1;
  int first_cell = 0;
  int last_cell = 0;
  bool is_on_edge = false;
};

/// The cost of a clear segment on a surface that `is_for_rectangle` and has `costs`.
double price_rectangle_segment(const Surface& surface, Point from, Point to);

/// Follows a path from cell to cell, in integers, and finds out on the way whether it is clear and what it
/// costs.
class CellWalk {
 public:
  /// Starts in a free cell that holds or touches the path's first point.
  CellWalk(const Surface& surface, Cell first, Moves moves, Vertices vertices)
      : free_(&surface.rows()),
        costs_(surface.costs()),
        layout_(&surface.layout()),
        rectangle_surface_(costs_ != nullptr && surface.is_for_rectangle() ? &surface : nullptr),
        cell_(first),
        free_sides_needed_(free_sides_needed(moves, vertices)) {}

  /// An any-angle walk on cells that all cost 1.
  CellWalk(const BitPlane& free, Cell first) : free_(&free), cell_(first) {}

  [[nodiscard]] double cost() const { return cost_; }

  /// Goes along a segment inside the map, calls `visit(cell)` for each new cell, and says whether it is
  /// clear.
  template <class Visit>
  bool follow(Point from, Point to, Visit visit) {
    const SegmentAxis x(from.x, to.x);
    const SegmentAxis y(from.y, to.y);
    if (x.span == 0 && y.span == 0) return true;
    Cell cell{x.first_cell, y.first_cell};
    const Cell beside{x.is_on_edge ? -1 : 0, y.is_on_edge ? -1 : 0};
    // Negative while the next column comes before the next row.
    std::int64_t order = x.to_first_border * y.span - y.to_first_border * x.span;
    const double length = distance(from, to);
    const double cost_before = cost_;
    for (double done = 0;;) {
      const Cell other{cell.x + beside.x, cell.y + beside.y};
      const float price = costs_ == nullptr ? 1
                                            : std::min(costs_[layout_->id(cell.x, cell.y)],
                                                       costs_[layout_->id(other.x, other.y)]);
      if (!enter(!is_free(cell) || is_further(cell, other) ? other : cell, cell, visit)) return false;
      const bool is_last = cell == Cell{x.last_cell, y.last_cell};
      const bool crosses_column = y.span == 0 || (x.span != 0 && order <= 0);
      const bool crosses_row = x.span == 0 || (y.span != 0 && order >= 0);
      const double next = is_last ? 1 : crosses_column ? x.share_at_exit(cell.x) : y.share_at_exit(cell.y);
      cost_ += (next - done) * length * price;
      if (is_last) break;
      done = next;
      cell = {cell.x + (crosses_column ? x.heading : 0), cell.y + (crosses_row ? y.heading : 0)};
      order += cell_parts * ((crosses_column ? y.span : 0) - (crosses_row ? x.span : 0));
    }
    if (rectangle_surface_ != nullptr)
      cost_ = cost_before + price_rectangle_segment(*rectangle_surface_, from, to);
    return true;
  }

  bool follow(Point from, Point to) {
    return follow(from, to, [](Cell) {});
  }

  /// Ends in a cell that holds or touches the path's last point, and says whether that is on the same side.
  template <class Visit>
  bool finish(Cell last, Visit visit) {
    return enter(last, last, visit);
  }

  bool finish(Cell last) {
    return finish(last, [](Cell) {});
  }

 private:
  static constexpr int free_sides_needed(Moves moves, Vertices vertices) {
    if (moves == Moves::eight_squeeze) return 0;
    return moves == Moves::eight && vertices == Vertices::centers ? 2 : 1;
  }

  [[nodiscard]] bool is_free(Cell cell) const { return free_->test(cell.x, cell.y); }

  /// Along an edge with two free sides, the walk keeps to the side that it is on.
  [[nodiscard]] bool is_further(Cell cell, Cell other) const {
    const auto steps_to = [&](Cell to) { return std::abs(to.x - cell_.x) + std::abs(to.y - cell_.y); };
    return steps_to(cell) > steps_to(other);
  }

  /// Moves into `preferred`, or else `fallback`, which touch the current cell.
  template <class Visit>
  bool enter(Cell preferred, Cell fallback, Visit visit) {
    const Cell next = is_free(preferred) ? preferred : fallback;
    if (!is_free(next)) return false;
    if (next.x != cell_.x && next.y != cell_.y) {
      const int free_sides = (is_free({next.x, cell_.y}) ? 1 : 0) + (is_free({cell_.x, next.y}) ? 1 : 0);
      if (free_sides < free_sides_needed_) return false;
    }
    if (next != cell_) visit(next);
    cell_ = next;
    return true;
  }

  const BitPlane* free_;
  const float* costs_ = nullptr;
  const Layout* layout_ = nullptr;
  const Surface* rectangle_surface_ = nullptr;
  Cell cell_;
  int free_sides_needed_ = 1;
  double cost_ = 0;
};

/// The cost of a segment; infinite if it is not clear. An end on a pinch counts as being on the side that
/// suits.
double segment_cost(const Surface& surface, Point from, Point to);

}  // namespace taut::detail
