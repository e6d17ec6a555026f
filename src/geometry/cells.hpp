#pragma once

#include <vector>

#include "taut/grid.hpp"
#include "taut/path.hpp"

namespace taut::detail {

/// `taut::cells` on a flat map.
std::vector<Cell> cells_on_flat_map(const Grid& grid, const Path& path, const Options& agent);

}  // namespace taut::detail
