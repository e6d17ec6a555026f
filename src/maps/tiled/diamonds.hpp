#pragma once

#include "maps/tiled/stagger.hpp"
#include "taut/maps/tiled.hpp"

namespace taut::detail::tiled {

/// Turns a map with a cell for each staggered diamond by 45°, so that tiles with a common side are neighbors.
/// The corners of the new grid, which hold no tile, are walls.
Result<TiledMap> turn_diamonds(const TiledMap& map, const Stagger& stagger);

}  // namespace taut::detail::tiled
