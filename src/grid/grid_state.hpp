#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "grid/covered_cells.hpp"
#include "grid/structure.hpp"
#include "grid/surface.hpp"
#include "grid/terrain_ranges.hpp"
#include "grid/view_cache.hpp"

namespace taut::detail {

/// What a `Grid` holds. Its cells are stacked: see `Lattice`.
class GridState {
 public:
  explicit GridState(const Lattice& lattice)
      : surface(lattice.width, lattice.stacked_height()),
        structure(lattice),
        covered(cells_in(surface.layout().bounds())) {}

  [[nodiscard]] const Lattice& lattice() const { return structure.lattice(); }

  [[nodiscard]] std::size_t row_major_index(Cell cell) const {
    return cells_in({0, 0, surface.layout().width(), cell.y}) + static_cast<std::size_t>(cell.x);
  }

  [[nodiscard]] std::uint8_t terrain_at(Cell cell) const {
    return terrain.empty() ? 0 : terrain[row_major_index(cell)];
  }

  Surface surface;
  Structure structure;
  std::vector<std::uint8_t> terrain;  // row by row; empty while no cell has one
  CoveredCells covered;
  std::uint64_t version = 0;
  Lazy<TerrainRanges> terrain_ranges;
  mutable ViewCache views;
};

}  // namespace taut::detail
