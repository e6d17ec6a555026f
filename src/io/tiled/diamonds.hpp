#pragma once

#include "io/tiled/stagger.hpp"
#include "taut/io/map_files.hpp"

namespace taut::detail::tiled {

/// Turns a map with a cell for each staggered diamond by 45°, so that tiles with a common side are neighbors.
/// The corners of the new grid, which hold no tile, are walls.
void turn_diamonds(LoadedMap& map, const Stagger& stagger);

}  // namespace taut::detail::tiled
