#pragma once

#include <array>
#include <cstdint>
#include <numbers>
#include <optional>

#include "grid/layout.hpp"
#include "taut/hex.hpp"

namespace taut::detail {

/// The distance between two rows or columns of hexes.
inline constexpr double hex_line_pitch = std::numbers::sqrt3 / 2;

constexpr bool is_in_rows(HexLayout layout) {
  return layout == HexLayout::odd_r || layout == HexLayout::even_r;
}

/// 1 if a row or column is pushed by half a cell, and else 0.
constexpr int hex_push(HexLayout layout, int line) {
  return (line & 1) ^ (layout == HexLayout::even_r || layout == HexLayout::even_q ? 1 : 0);
}

/// Which cells a grid has, and which are neighbors.
///
/// Its floors are *stacked* on one surface, with blocked rows between them, and a `Vertex` is a cell's place
/// there. A `Direction` that names a side is a `Compass`; on hexes its offset depends on the vertex.
struct Lattice {
  int width = 0;
  int height = 0;  // of one floor
  int floors = 1;
  HexLayout hex = HexLayout::none;
  Wrap wrap = Wrap::none;

  [[nodiscard]] bool is_hex() const { return hex != HexLayout::none; }
  [[nodiscard]] bool wraps_x() const { return wrap == Wrap::x || wrap == Wrap::xy; }
  [[nodiscard]] bool wraps_y() const { return wrap == Wrap::y || wrap == Wrap::xy; }

  /// Even, so that a row of hexes is pushed alike on every floor.
  [[nodiscard]] int floor_pitch() const { return (height + 2) & ~1; }
  [[nodiscard]] int stacked_height() const { return floor_pitch() * (floors - 1) + height; }
  [[nodiscard]] int floor_of(Vertex at) const { return floors == 1 ? 0 : at.y / floor_pitch(); }
  [[nodiscard]] std::size_t cell_count() const { return cells_in({0, 0, width, height * floors}); }

  [[nodiscard]] bool contains(Cell cell) const {
    return holds({0, 0, width, height}, cell) && cell.floor >= 0 && cell.floor < floors;
  }
  [[nodiscard]] bool contains(const Endpoint& end) const {
    if (!end.position || is_hex()) return contains(cell_of(end));
    const auto [x, y] = *end.position;
    return contains(Cell{0, 0, end.floor}) && x >= 0 && y >= 0 && x <= width && y <= height;
  }

  /// A real position on the east or south border of the map gets a cell outside it.
  [[nodiscard]] Cell cell_of(const Endpoint& end) const {
    Cell own = end.position && is_hex() ? hex_at(hex, *end.position) : end.cell();
    own.floor = end.floor;
    return own;
  }

  [[nodiscard]] Vertex vertex(Cell cell) const { return {cell.x, cell.y + cell.floor * floor_pitch()}; }
  [[nodiscard]] Cell cell(Vertex at) const {
    const int floor = floor_of(at);
    return {at.x, at.y - floor * floor_pitch(), floor};
  }

  /// The same place as a cell of the surface.
  [[nodiscard]] Cell stacked(Cell cell) const { return {cell.x, vertex(cell).y}; }
  [[nodiscard]] Rect stacked(Rect area, int floor) const {
    return {area.x, area.y + floor * floor_pitch(), area.width, area.height};
  }

  [[nodiscard]] Point stacked(Point point, int floor) const {
    return {point.x, point.y + floor * floor_pitch()};
  }

  /// In the plane of its floor.
  [[nodiscard]] Point center(Cell cell) const {
    return is_hex() ? hex_center(hex, cell) : Point{cell.x + 0.5, cell.y + 0.5};
  }

  /// Those that a cell has.
  [[nodiscard]] Directions sides() const {
    if (!is_hex()) return orthogonals;
    return diagonals | (is_in_rows(hex) ? only(east) | only(west) : only(north) | only(south));
  }

  /// 0 or 1: which of the two sets of offsets a vertex has.
  [[nodiscard]] unsigned parity(Vertex at) const {
    return is_hex() ? static_cast<unsigned>(hex_push(hex, is_in_rows(hex) ? at.y : at.x)) : 0;
  }

  /// The offset of a side's neighbor, as a step between squares.
  [[nodiscard]] Direction offset(unsigned parity, Direction side) const {
    if (!is_hex() || !is_diagonal(side)) return side;
    const int along = is_in_rows(hex) ? step_x[side] : step_y[side];
    if ((along > 0) == (parity != 0)) return side;
    return is_in_rows(hex) ? direction_of(0, step_y[side]) : direction_of(step_x[side], 0);
  }

  /// The neighbor as if the map went on for ever.
  [[nodiscard]] Vertex beside(Vertex at, Direction side) const { return at.step(offset(parity(at), side)); }

  /// The neighbor on the same floor, perhaps across the border.
  [[nodiscard]] std::optional<Vertex> neighbor(Vertex at, Direction side) const {
    const int top = floor_of(at) * floor_pitch();
    Vertex next = beside(at, side);
    if (next.x < 0 || next.x == width) {
      if (!wraps_x()) return std::nullopt;
      next.x = next.x < 0 ? width - 1 : 0;
    }
    if (next.y < top || next.y == top + height) {
      if (!wraps_y()) return std::nullopt;
      next.y = next.y < top ? top + height - 1 : top;
    }
    return next;
  }

  friend bool operator==(const Lattice&, const Lattice&) = default;
};

}  // namespace taut::detail
