#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "io/tiled/document.hpp"

namespace taut::detail::tiled {

/// Takes row `y` of a block of tiles: global ids, with their flip flags.
using TileRowSink = std::function<void(int y, std::span<const std::uint32_t> tiles)>;

/// Decodes a `data` or a `chunk` element of this size. Only a row is held at a time, and the reading stops at
/// the first tile too many.
void read_tile_data(Node data, int width, int height, const TileRowSink& sink);

}  // namespace taut::detail::tiled
