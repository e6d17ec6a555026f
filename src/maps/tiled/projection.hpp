#pragma once

#include "maps/tiled/document.hpp"
#include "maps/tiled/stagger.hpp"
#include "taut/coordinates.hpp"

namespace taut::detail::tiled {

/// How Tiled lays a grid on the screen. Screen pixels count from the first corner of cell 0,0, which in an
/// isometric grid is its top one. With a stagger they count from the top left of the map.
struct Projection {
  bool is_isometric = false;
  Point cell_size{1, 1};  ///< Of a cell's bounding box on the screen, before any shear.
  Point shear;  ///< Of an oblique grid: how far a pixel moves along x for each one in y, and along y.
  Stagger stagger;
  bool has_hexes = false;  ///< Otherwise the tiles of a stagger are diamonds.

  /// From the pixels that objects are saved in. An isometric cell is `cell_size.y` of them along both axes.
  [[nodiscard]] Point to_screen(Point saved) const;

  /// With a stagger, the result is in its units.
  [[nodiscard]] Point to_cells(Point screen) const;

  /// The lower left corner of the bounding box of cell 0,0, which a tile's image stands on.
  [[nodiscard]] Point image_corner() const;
};

/// Fails if the map's orientation is unknown, or its numbers give no grid.
Projection projection_of(Node map);

}  // namespace taut::detail::tiled
