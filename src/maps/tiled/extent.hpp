#pragma once

#include <vector>

#include "maps/tiled/contents.hpp"
#include "maps/tiled/effects.hpp"

namespace taut::detail::tiled {

/// A rectangle of tiles: a layer's data, or in an infinite map one of its chunks.
struct Block {
  Node data;
  Rect area;  ///< In Tiled's coordinates, without the layer's offset.
};

/// The blocks of a layer, of which one that is not for tiles has none.
std::vector<Block> blocks_of(const Contents& contents, const MapLayer& layer);

/// The tiles that the grid covers. For an infinite map these are all its chunks, the objects that block or
/// have a cost, and tile 0,0 if that fits.
Rect extent_of(const Contents& contents, const Rules& rules, Effects& effects);

}  // namespace taut::detail::tiled
