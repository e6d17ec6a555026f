#include "taut/hex.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "grid/lattice.hpp"

namespace taut {
namespace {

using detail::hex_line_pitch;
using detail::is_in_rows;

/// From a hex's center to its corners.
constexpr double hex_radius = hex_line_pitch * 2 / 3;

/// What an offset coordinate exceeds the axial one by, in a row or column.
int hex_shear(HexLayout layout, int line) {
  return (line - detail::hex_push(layout, line) + detail::hex_push(layout, 0)) / 2;
}

Point pixels_per_unit(HexLayout layout, double width, double height) {
  return is_in_rows(layout) ? Point{width, height / (2 * hex_radius)}
                            : Point{width / (2 * hex_radius), height};
}

}  // namespace

Axial to_axial(HexLayout layout, Cell cell) {
  return is_in_rows(layout) ? Axial{cell.x - hex_shear(layout, cell.y), cell.y}
                            : Axial{cell.x, cell.y - hex_shear(layout, cell.x)};
}

Cell from_axial(HexLayout layout, Axial hex) {
  return is_in_rows(layout) ? Cell{hex.q + hex_shear(layout, hex.r), hex.r}
                            : Cell{hex.q, hex.r + hex_shear(layout, hex.q)};
}

int hex_distance(HexLayout layout, Cell a, Cell b) {
  const Axial from = to_axial(layout, a);
  const Axial to = to_axial(layout, b);
  return std::max(
      {std::abs(to.q - from.q), std::abs(to.r - from.r), std::abs(to.q + to.r - from.q - from.r)});
}

Point hex_center(HexLayout layout, Cell cell) {
  const int line = is_in_rows(layout) ? cell.y : cell.x;
  const double along = (is_in_rows(layout) ? cell.x : cell.y) + 0.5 * (1 + detail::hex_push(layout, line));
  const double across = line * hex_line_pitch + hex_radius;
  return is_in_rows(layout) ? Point{along, across} : Point{across, along};
}

Cell hex_at(HexLayout layout, Point point) {
  // Anything far from the largest map, NaN too, stays outside.
  const auto whole = [](double value) {
    return std::abs(value) < 1e9 ? static_cast<int>(std::floor(value)) : -2;
  };
  const double along = is_in_rows(layout) ? point.x : point.y;
  const int first_line = whole(((is_in_rows(layout) ? point.y : point.x) - hex_radius) / hex_line_pitch);
  const auto nearest_in = [&](int line) {
    const int place = whole(along - 0.5 * detail::hex_push(layout, line));
    return is_in_rows(layout) ? Cell{place, line} : Cell{line, place};
  };
  const auto squared_gap = [&](Cell cell) {
    const Point center = hex_center(layout, cell);
    return (center.x - point.x) * (center.x - point.x) + (center.y - point.y) * (center.y - point.y);
  };
  const Cell first = nearest_in(first_line);
  const Cell second = nearest_in(first_line + 1);
  return squared_gap(first) < squared_gap(second) ? first : second;
}

Point hex_to_pixels(HexLayout layout, Point point, double width, double height) {
  const Point scale = pixels_per_unit(layout, width, height);
  return {point.x * scale.x, point.y * scale.y};
}

Point hex_from_pixels(HexLayout layout, Point pixel, double width, double height) {
  const Point scale = pixels_per_unit(layout, width, height);
  return {pixel.x / scale.x, pixel.y / scale.y};
}

}  // namespace taut
