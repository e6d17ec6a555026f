#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "grid/surface.hpp"

// A *speck* is a wall of a few cells. What the counts of a map's walls and convex corners say about the
// quickest way to search it. The limits are where the times cross on random maps of specks and blocks.

namespace taut::detail {

/// Whether the cached jumps of JPS, at about 200 bytes a corner, take less than a node for each cell would.
inline bool has_sparse_corners(const Surface& surface) {
  return 24 * surface.corner_count() <= surface.layout().size();
}

/// Whether they take 8 MB at most.
inline bool has_few_corners(const Surface& surface) { return surface.corner_count() <= 40'000; }

/// Every speck makes jump points, but hardly slows A* down. JPS falls behind sooner on a large map, where its
/// data no longer fits the processor's cache.
inline bool has_too_many_specks_to_jump(const Surface& surface) {
  const auto cells = static_cast<double>(surface.layout().size());
  const auto corners = static_cast<double>(surface.corner_count());
  const auto walls = static_cast<double>(surface.wall_count());
  // At this density specks merge into walls, whose long detours favor JPS.
  if (has_few_corners(surface) && walls > 0.26 * cells) return false;
  const double walls_per_corner = cells < 32'768 ? 0.9 : has_few_corners(surface) ? 1.3 : 2;
  const double cells_per_corner = std::min(std::sqrt(cells) / 3, 400.0);
  return walls < walls_per_corner * corners && cells < cells_per_corner * corners;
}

/// Whether an eighth of the map is blocked, mostly by specks.
inline bool has_dense_specks(const Surface& surface) {
  return surface.wall_count() < 2 * surface.corner_count() &&
         8 * surface.wall_count() > surface.layout().size();
}

/// Whether a trip passes many walls that it can go around on either side, and few dead ends.
inline bool has_many_islands(const Surface& surface) {
  if (150 * surface.corner_count() <= surface.layout().size()) return false;  // spares the count
  const auto islands = static_cast<double>(surface.island_count());
  return 600 * islands > static_cast<double>(surface.layout().size()) &&
         20 * islands > static_cast<double>(surface.corner_count()) &&
         10 * surface.wall_count() < 3 * surface.layout().size();
}

/// Whether the walls wind a lot and nearly all hang together.
inline bool is_maze(const Surface& surface) {
  const auto corners = static_cast<std::int64_t>(surface.corner_count());
  return corners > 400 && corners > 400 * (surface.island_count() + 1);
}

/// Whether passages are a cell or two wide. A path then turns so often in a tile that sweeps do not pay.
inline bool has_narrow_passages(const Surface& surface) {
  return 12 * surface.corner_count() > surface.layout().size() &&
         10 * surface.wall_count() > 3 * surface.layout().size();
}

}  // namespace taut::detail
