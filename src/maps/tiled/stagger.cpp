#include "maps/tiled/stagger.hpp"

#include <algorithm>
#include <cmath>

#include "maps/tiled/shapes.hpp"

namespace taut::detail::tiled {

bool Stagger::is_pushed(int line) const {
  return ((line & 1) != 0) == (layout == HexLayout::odd_r || layout == HexLayout::odd_q);
}

Point Stagger::corner_of(Cell tile) const {
  const Cell place = by_lines(tile);
  return by_lines(Point{place.x + (is_pushed(place.y) ? 0.5 : 0), static_cast<double>(place.y)});
}

Point Stagger::center_of(Cell tile) const {
  const Point corner = corner_of(tile);
  return {corner.x + size().x / 2, corner.y + size().y / 2};
}

std::vector<Point> Stagger::corners() const {
  const double tip = (depth - 1) / depth;
  std::vector<Point> points{{0.5, 0}, {1, tip}, {1, 1 - tip}, {0.5, 1}, {0, 1 - tip}, {0, tip}};
  for (Point& point : points) point = by_lines(point);
  return points;
}

double Stagger::scale_to_reach(Point arm) const {
  const double along = std::abs(by_lines(arm).x);
  return 2 * std::max(along, (std::abs(by_lines(arm).y) + 2 * (depth - 1) * along) / depth);
}

Cell Stagger::tile_at(Point point) const {
  const Point at = by_lines(point);
  const auto nearest_in = [&](int line) {
    return by_lines(Cell{cell_at({at.x - (is_pushed(line) ? 0.5 : 0), 0}).x, line});
  };
  const auto scale_of = [&](Cell tile) {
    return scale_to_reach({point.x - center_of(tile).x, point.y - center_of(tile).y});
  };
  const int line = cell_at(at).y;
  return scale_of(nearest_in(line)) <= scale_of(nearest_in(line - 1)) ? nearest_in(line)
                                                                      : nearest_in(line - 1);
}

Cell Stagger::moved(Cell tile, Point by) const {
  const Point center = center_of(tile);
  return tile_at({center.x + by.x, center.y + by.y});
}

std::vector<Point> Stagger::overlaps(Point offset) const {
  // Two tiles overlap if twice one of them holds the center of the other.
  const Cell nearest = moved({}, offset);
  std::vector<Point> moves;
  for (int i = 0; i < 25; ++i) {
    const Point corner = corner_of({nearest.x + i % 5 - 2, nearest.y + i / 5 - 2});
    const Point move{corner.x - corner_of({}).x, corner.y - corner_of({}).y};
    if (scale_to_reach({move.x - offset.x, move.y - offset.y}) < 2 - graze) moves.push_back(move);
  }
  return moves;
}

Stagger Stagger::counted_from(Cell first) const {
  if (layout == HexLayout::none) return *this;
  const bool is_even = is_pushed(by_lines(first).y);
  if (is_in_rows()) return {is_even ? HexLayout::even_r : HexLayout::odd_r, depth};
  return {is_even ? HexLayout::even_q : HexLayout::odd_q, depth};
}

Cell Stagger::square_of(Cell tile) const {
  const Cell place = by_lines(tile);
  const int push = static_cast<int>(is_pushed(place.y)) - static_cast<int>(is_pushed(0));
  const Cell halves = by_lines(Cell{2 * place.x + push, place.y});
  return {(halves.y + halves.x) / 2, (halves.y - halves.x) / 2};
}

Cell Stagger::tile_of(Cell square) const {
  const Cell halves = by_lines(Cell{square.x - square.y, square.x + square.y});
  const int push = static_cast<int>(is_pushed(halves.y)) - static_cast<int>(is_pushed(0));
  return by_lines(Cell{(halves.x - push) / 2, halves.y});
}

}  // namespace taut::detail::tiled
