#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "maps/tiled/contents.hpp"
#include "maps/tiled/extent.hpp"

namespace taut::detail::tiled {

/// Takes row `y` of a block of tiles: global ids, with their flip flags.
using TileRowSink = std::function<void(int y, std::span<const std::uint32_t> tiles)>;

/// Decodes a block of a layer. Only a row is held at a time, and the reading stops at the first tile too
/// many.
void read_tile_data(const Contents& contents, const MapLayer& layer, const Block& block,
                    const TileRowSink& sink);

}  // namespace taut::detail::tiled
