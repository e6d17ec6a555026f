#include "taut/covered.hpp"

#include "grid/grid_state.hpp"

namespace taut {

std::vector<CoveredCell> covered_cells(const Grid& grid) {
  if (grid.state().covered.empty()) return {};
  Grid bare = grid;
  bare.unblock({0, 0, grid.width(), grid.height()});
  std::vector<CoveredCell> cells;
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) {
      if (!grid.is_free({x, y}) && (bare.cost({x, y}) != 1 || bare.terrain({x, y}) != 0))
        cells.push_back({{x, y}, bare.cost({x, y}), bare.terrain({x, y})});
    }
  }
  return cells;
}

void restore_covered(Grid& grid, const CoveredCell& covered) {
  const Rect area{covered.cell.x, covered.cell.y, 1, 1};
  const std::uint8_t wall_terrain = grid.terrain(covered.cell);
  grid.fill(area, covered.cost, covered.terrain);
  grid.fill(area, blocked, wall_terrain);
}

}  // namespace taut
