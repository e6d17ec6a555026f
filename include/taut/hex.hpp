#pragma once

// Conversions for hex grids. `layout` must not be `HexLayout::none`.

#include "taut/coordinates.hpp"
#include "taut/structure.hpp"

namespace taut {

/// Coordinates in which each neighbor is at a constant offset. A layout keeps its own letter: `r` is the row
/// under `odd_r` and `even_r`, and `q` the column under the others.
struct Axial {
  int q = 0;
  int r = 0;

  friend bool operator==(Axial, Axial) = default;
};

[[nodiscard]] Axial to_axial(HexLayout layout, Cell cell);
[[nodiscard]] Cell from_axial(HexLayout layout, Axial hex);

/// The number of steps between two hexes on open ground.
[[nodiscard]] int hex_distance(HexLayout layout, Cell a, Cell b);

/// The center of a hex in the plane, where neighbors are 1 apart and the map's hexes touch both axes. The
/// points of a path are these.
[[nodiscard]] Point hex_center(HexLayout layout, Cell cell);

/// The hex that holds a point of the plane. It may be outside the map.
[[nodiscard]] Cell hex_at(HexLayout layout, Point point);

/// A point of the plane in pixels and back, where the box around one hex is `width` by `height` pixels.
[[nodiscard]] Point hex_to_pixels(HexLayout layout, Point point, double width, double height);
[[nodiscard]] Point hex_from_pixels(HexLayout layout, Point pixel, double width, double height);

}  // namespace taut
