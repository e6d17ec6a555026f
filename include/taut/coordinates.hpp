#pragma once

#include <cstdint>

namespace taut {

/// Column `x`, row `y`, counted from the top left. It covers [x, x+1] × [y, y+1] of the plane.
struct Cell {
  int x = 0;
  int y = 0;

  friend bool operator==(Cell, Cell) = default;
};

/// A position in the plane, in cells. The center of cell (0, 0) is (0.5, 0.5).
struct Point {
  double x = 0;
  double y = 0;

  friend bool operator==(Point, Point) = default;
};

/// A block of cells, given by its top-left cell and its size.
struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  friend bool operator==(const Rect&, const Rect&) = default;
};

/// A corner of a cell. North is up: `nw` of cell (x, y) is the point (x, y).
enum class Corner : std::uint8_t { none, nw, ne, sw, se };

/// Where a path starts or ends: a cell and a point of it. Without a corner that point is the center,
/// or `nw` in a search between corners. Naming a corner makes the search run between corners.
struct Endpoint {
  int x = 0;
  int y = 0;
  Corner corner = Corner::none;

  [[nodiscard]] constexpr Cell cell() const { return {x, y}; }

  friend bool operator==(const Endpoint&, const Endpoint&) = default;
};

}  // namespace taut
