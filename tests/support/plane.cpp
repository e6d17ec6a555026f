#include "support/plane.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <utility>

namespace taut::test {
namespace {

/// A coordinate as an exact fraction.
struct Fraction {
  std::int64_t above;
  std::int64_t below;

  [[nodiscard]] bool is_whole() const { return above % below == 0; }
  [[nodiscard]] int floor() const { return static_cast<int>(above / below); }
};

/// A segment that is walked in `ticks` equal parts. It meets grid lines at even ticks only, so that there is
/// a tick halfway between any two meetings.
class TickedSegment {
 public:
  TickedSegment(Point from, Point to)
      : x_(halves(from.x)),
        y_(halves(from.y)),
        dx_(halves(to.x) - x_),
        dy_(halves(to.y) - y_),
        ticks_(2 * std::max<std::int64_t>(1, std::abs(dx_)) * std::max<std::int64_t>(1, std::abs(dy_))) {}

  [[nodiscard]] std::int64_t ticks() const { return ticks_; }
  [[nodiscard]] Fraction x_at(std::int64_t tick) const { return {x_ * ticks_ + dx_ * tick, 2 * ticks_}; }
  [[nodiscard]] Fraction y_at(std::int64_t tick) const { return {y_ * ticks_ + dy_ * tick, 2 * ticks_}; }

  /// The ticks of both ends and of every meeting with a grid line, in order.
  [[nodiscard]] std::vector<std::int64_t> cuts() const {
    std::vector<std::int64_t> result{0, ticks_};
    for (const auto& [start, span] : {std::pair{x_, std::abs(dx_)}, std::pair{y_, std::abs(dy_)}}) {
      for (std::int64_t gone = start % 2; gone < span; gone += 2) result.push_back(gone * (ticks_ / span));
    }
    std::sort(result.begin(), result.end());
    result.erase(std::unique(result.begin(), result.end()), result.end());
    return result;
  }

 private:
  static std::int64_t halves(double coordinate) { return std::llround(2 * coordinate); }

  std::int64_t x_;
  std::int64_t y_;
  std::int64_t dx_;
  std::int64_t dy_;
  std::int64_t ticks_;
};

/// The cell that holds a point which is no corner. On an edge it is the one of the two that is paid for.
Cell cell_under(const Map& map, Fraction x, Fraction y) {
  const Cell cell{x.floor(), y.floor()};
  const Cell other{cell.x - (x.is_whole() ? 1 : 0), cell.y - (y.is_whole() ? 1 : 0)};
  if (map.is_for_rectangle() && map.is_free(cell) && map.is_free(other))
    return map.cost(other) > map.cost(cell) ? other : cell;
  return map.cost(other) < map.cost(cell) ? other : cell;
}

bool is_on_side_of(const Map& map, Endpoint endpoint, Cell cell) {
  return endpoint.cell() == cell || !is_pinch(map, point_of(endpoint));
}

double center_step_cost(const Map& map, Cell from, Cell to, Moves moves) {
  const double mean = (static_cast<double>(map.cost(from)) + map.cost(to)) / 2;
  if (from.x == to.x || from.y == to.y) return mean;
  const int free_sides = (map.is_free({from.x, to.y}) ? 1 : 0) + (map.is_free({to.x, from.y}) ? 1 : 0);
  const bool is_legal =
      free_sides == 2 || moves == Moves::eight_squeeze || (free_sides == 1 && moves == Moves::eight_cut);
  return is_legal ? std::sqrt(2.0) * mean : impassable;
}

}  // namespace

Point point_of(Endpoint endpoint) {
  if (endpoint.corner == Corner::none) return {endpoint.x + 0.5, endpoint.y + 0.5};
  const bool east = endpoint.corner == Corner::ne || endpoint.corner == Corner::se;
  const bool south = endpoint.corner == Corner::sw || endpoint.corner == Corner::se;
  return {endpoint.x + (east ? 1.0 : 0.0), endpoint.y + (south ? 1.0 : 0.0)};
}

double distance(Point a, Point b) { return std::sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y)); }

bool is_pinch(const Map& map, Point point) {
  const int x = static_cast<int>(point.x);
  const int y = static_cast<int>(point.y);
  if (x != point.x || y != point.y) return false;
  return map.is_free({x, y}) == map.is_free({x - 1, y - 1}) &&
         map.is_free({x - 1, y}) == map.is_free({x, y - 1}) && map.is_free({x, y}) != map.is_free({x - 1, y});
}

std::vector<Endpoint> sides_of(const Map& map, Point point) {
  const int x = static_cast<int>(std::floor(point.x));
  const int y = static_cast<int>(std::floor(point.y));
  std::vector<Endpoint> sides;
  for (const Endpoint side : {Endpoint{x, y}, Endpoint{x, y, Corner::nw}, Endpoint{x - 1, y, Corner::ne},
                              Endpoint{x, y - 1, Corner::sw}, Endpoint{x - 1, y - 1, Corner::se}}) {
    if (point_of(side) != point || !map.is_free(side.cell())) continue;
    sides.push_back(side);
    if (!is_pinch(map, point)) break;
  }
  return sides;
}

double segment_cost(const Map& map, Endpoint from, Endpoint to) {
  if (!map.is_free(from.cell()) || !map.is_free(to.cell())) return impassable;
  if (point_of(from) == point_of(to)) return is_on_side_of(map, from, to.cell()) ? 0 : impassable;

  const TickedSegment segment(point_of(from), point_of(to));
  const std::vector<std::int64_t> cuts = segment.cuts();
  double sum = 0;
  for (std::size_t i = 1; i < cuts.size(); ++i) {
    const std::int64_t middle = (cuts[i - 1] + cuts[i]) / 2;
    const Cell cell = cell_under(map, segment.x_at(middle), segment.y_at(middle));
    if (!map.is_free(cell)) return impassable;
    sum += static_cast<double>(map.cost(cell)) * static_cast<double>(cuts[i] - cuts[i - 1]);

    if (i == 1 && !is_on_side_of(map, from, cell)) return impassable;
    if (i + 1 == cuts.size()) {
      if (!is_on_side_of(map, to, cell)) return impassable;
      break;
    }
    const Fraction x = segment.x_at(cuts[i]);
    const Fraction y = segment.y_at(cuts[i]);
    if (x.is_whole() && y.is_whole() && is_pinch(map, {1.0 * x.floor(), 1.0 * y.floor()})) return impassable;
  }
  return sum / static_cast<double>(segment.ticks()) * distance(point_of(from), point_of(to));
}

double move_cost(const Map& map, Endpoint from, Endpoint to, Moves moves) {
  if (moves == Moves::any) return segment_cost(map, from, to);
  const double dx = std::abs(point_of(to).x - point_of(from).x);
  const double dy = std::abs(point_of(to).y - point_of(from).y);
  if (dx + dy != 1 && (moves == Moves::four || dx != 1 || dy != 1)) return impassable;
  if ((from.corner == Corner::none) != (to.corner == Corner::none)) return impassable;
  return from.corner == Corner::none ? center_step_cost(map, from.cell(), to.cell(), moves)
                                     : segment_cost(map, from, to);
}

}  // namespace taut::test
