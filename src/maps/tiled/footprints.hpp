#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "maps/tiled/contents.hpp"
#include "maps/tiled/shapes.hpp"

// The ground that tiles and objects cover. Outlines here are in cells, before the offset of their layer.

namespace taut::detail::tiled {

/// The offset of a tile layer.
struct Shift {
  Cell nearest;
  Point rest;  ///< At most half a cell either way.
};

Shift shift_of(const MapLayer& layer);

/// The same with a stagger, where a whole number of tiles is no constant change of coordinates.
Point staggered_shift_of(const MapLayer& layer, const Stagger& stagger);

/// An object's shape, or the ground under the image of its tile.
Outline whole_footprint(const Contents& contents, const MapObject& object);

/// The collision shapes of a tile on cell 0,0 of a layer.
struct LayerFootprint {
  std::vector<Outline> outlines;
  bool is_own_cell = false;  ///< Whether they reach into that cell and no other.
};

/// Places the collision shapes of tiles, and keeps them for the tile's next use.
class CollisionFootprints {
 public:
  explicit CollisionFootprints(const Contents& contents) : contents_(contents) {}

  /// `tile` is a global id with its flags.
  const LayerFootprint& in_layer(std::uint32_t tile);

  std::vector<Outline> of_object(const MapObject& object);

 private:
  const std::vector<Outline>& in_image(std::uint32_t tile);

  const Contents& contents_;
  std::unordered_map<std::uint32_t, std::vector<Outline>> in_image_;
  std::unordered_map<std::uint32_t, LayerFootprint> in_layer_;
};

}  // namespace taut::detail::tiled
