#include "grid/grid_state.hpp"
#include "taut/maps.hpp"

namespace taut {

CellCounts count_cells(const Grid& grid) {
  const detail::GridState& state = grid.state();
  const int width = grid.width();
  const int height = grid.height();
  CellCounts counts;
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const bool is_unknown = state.terrain_at({x, y}) == unknown_terrain;
      counts.unknown += is_unknown ? 1 : 0;
      counts.free += !is_unknown && state.surface.is_free(Cell{x, y}) ? 1 : 0;
    }
  }
  counts.blocked = std::int64_t{width} * height - counts.free - counts.unknown;
  return counts;
}

}  // namespace taut
