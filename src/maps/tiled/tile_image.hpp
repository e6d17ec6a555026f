#pragma once

#include <cstdint>
#include <vector>

#include "maps/tiled/projection.hpp"
#include "maps/tiled/shapes.hpp"

namespace taut::detail::tiled {

/// Where a tile's image lies on the screen, and how it is flipped.
struct ImageBox {
  Point center;
  Point size;          ///< Before a diagonal flip swaps its sides.
  std::uint32_t tile;  ///< With its flags.
  double turn = 0;     ///< Clockwise and after the flips, in radians.

  /// Takes an outline from the image, as the unit square, to the screen.
  [[nodiscard]] Outline to_screen(Outline outline) const;
};

/// How Tiled draws one tile.
class TileImage {
 public:
  /// `tile` may be empty.
  TileImage(Node tileset, Node tile, const Projection& map);

  /// With the image as the unit square.
  [[nodiscard]] std::vector<Outline> collision_shapes() const;

  /// For the tile, with these flags, on cell 0,0 of a layer.
  [[nodiscard]] ImageBox in_layer(std::uint32_t tile) const;

  /// For an object that shows the tile, from the object's position and before its rotation.
  [[nodiscard]] ImageBox as_object(std::uint32_t tile, Node object) const;

 private:
  [[nodiscard]] ImageBox fitted(std::uint32_t tile, Point top_left, Point bounds) const;

  Node tileset_;
  Node tile_;
  Projection map_;
  Point size_;  // In the image's own pixels.
};

}  // namespace taut::detail::tiled
