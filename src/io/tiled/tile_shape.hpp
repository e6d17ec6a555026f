#pragma once

#include <cstdint>
#include <vector>

#include "io/tiled/shapes.hpp"

namespace taut::detail::tiled {

/// The part of a tile's image that blocks.
struct TileShape {
  Point size;                     ///< The image's, in pixels.
  Point offset;                   ///< Where its tileset draws it, in pixels.
  std::vector<Outline> outlines;  ///< With the image as the unit square.

  /// The shape of a tile with no outlines yet. `tile` may be empty.
  static TileShape of(Node tileset, Node tile, Point cell_size);

  void add_collision_shapes(Node tile);

  /// The outlines in the map's pixels, for a layer's tile with its flags, by its cell's lower left corner.
  [[nodiscard]] std::vector<Outline> in_layer(std::uint32_t tile, Point corner) const;

  /// The same for an object that shows the tile.
  [[nodiscard]] std::vector<Outline> as_object(std::uint32_t tile, Node object, Node tileset) const;
};

}  // namespace taut::detail::tiled
