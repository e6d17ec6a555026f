#pragma once

#include "taut/coordinates.hpp"

namespace taut::detail::tiled {

/// How Tiled lays a grid on the screen. Screen pixels count from the first corner of cell 0,0, which in an
/// isometric grid is its top one.
struct Projection {
  bool is_isometric = false;
  Point cell_size{1, 1};  ///< Of a cell's bounding box on the screen.

  /// From the pixels that objects are saved in. An isometric cell is `cell_size.y` of them along both axes.
  [[nodiscard]] Point to_screen(Point saved) const {
    if (!is_isometric) return saved;
    return {(saved.x - saved.y) * cell_size.x / (2 * cell_size.y), (saved.x + saved.y) / 2};
  }

  [[nodiscard]] Point to_cells(Point screen) const {
    const Point scaled{screen.x / cell_size.x, screen.y / cell_size.y};
    return is_isometric ? Point{scaled.y + scaled.x, scaled.y - scaled.x} : scaled;
  }

  /// The lower left corner of the bounding box of cell 0,0, which a tile's image stands on.
  [[nodiscard]] Point image_corner() const { return {is_isometric ? -cell_size.x / 2 : 0, cell_size.y}; }
};

}  // namespace taut::detail::tiled
