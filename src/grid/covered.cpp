#include "taut/covered.hpp"

#include "grid/grid_state.hpp"

namespace taut {

std::vector<CoveredCell> covered_cells(const Grid& grid) {
  const detail::GridState& state = grid.state();
  std::vector<CoveredCell> cells;
  for (int y = 0; y < state.lattice().stacked_height() && !state.covered.empty(); ++y) {
    for (int x = 0; x < grid.width(); ++x) {
      if (state.surface.is_free({x, y})) continue;
      const auto [cost, terrain] = state.covered.beneath(state.row_major_index({x, y}));
      if (cost != 1 || terrain != 0) cells.push_back({state.lattice().cell({x, y}), cost, terrain});
    }
  }
  return cells;
}

void restore_covered(Grid& grid, const CoveredCell& covered) {
  const Rect area{covered.cell.x, covered.cell.y, 1, 1};
  const std::uint8_t wall_terrain = grid.terrain(covered.cell);
  grid.fill(area, covered.cost, covered.terrain, covered.cell.floor);
  grid.fill(area, blocked, wall_terrain, covered.cell.floor);
}

}  // namespace taut
