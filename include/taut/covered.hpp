#pragma once

// What `Grid::unblock` would bring back, for whoever stores a grid as arrays and wants all of it again.

#include <cstdint>
#include <vector>

#include "taut/coordinates.hpp"
#include "taut/grid.hpp"

namespace taut {

/// A wall, with the cost and the terrain that its cell had before it was blocked.
struct CoveredCell {
  Cell cell;
  float cost = 1;
  std::uint8_t terrain = 0;
};

/// The walls that cover anything but a cost of 1 with no terrain.
[[nodiscard]] std::vector<CoveredCell> covered_cells(const Grid& grid);

/// Puts the cost and the terrain under the cell's wall. Misuse fails as `Grid::fill` does.
void restore_covered(Grid& grid, const CoveredCell& covered);

}  // namespace taut
