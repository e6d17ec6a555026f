#pragma once

#include <cstddef>

#include "grid/surface.hpp"

// What the counts of a map's walls and convex corners say about the quickest way to search it. The limits are
// where the times cross on random maps of specks and blocks.

namespace taut::detail {

// Kept jumps take about 200 bytes a corner. These two say when that is less than a node for each cell, or 8
// MB.
inline bool has_sparse_corners(const Surface& surface) {
  return 24 * surface.corner_count() <= surface.layout().size();
}
inline bool has_few_corners(const Surface& surface) { return surface.corner_count() <= 40'000; }

/// Every speck makes jump points, though it hardly holds A* up.
inline bool has_too_many_specks_to_jump(const Surface& surface) {
  const std::size_t walls_to_two_corners = has_few_corners(surface) ? 3 : 4;
  const std::size_t cells_a_corner = surface.layout().size() < 100'000 ? 150 : 300;
  return 2 * surface.wall_count() < walls_to_two_corners * surface.corner_count() &&
         cells_a_corner * surface.corner_count() > surface.layout().size();
}

/// Whether an eighth of the map is specks and crumbs.
inline bool has_dense_specks(const Surface& surface) {
  return surface.wall_count() < 2 * surface.corner_count() &&
         8 * surface.wall_count() > surface.layout().size();
}

}  // namespace taut::detail
