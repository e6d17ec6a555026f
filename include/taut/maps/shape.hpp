#pragma once

// What holds for cells of either shape, so that a caller need not tell squares from hexes.

#include <optional>
#include <vector>

#include "taut/coordinates.hpp"
#include "taut/grid.hpp"
#include "taut/maps.hpp"
#include "taut/options.hpp"

namespace taut {

/// The sides that a cell has, clockwise from east.
[[nodiscard]] std::vector<Compass> sides_of(HexLayout layout);

/// `Grid::set_hex` and `Grid::set_wrap` for what a user asks for. After an error the grid is unchanged.
[[nodiscard]] std::optional<MapError> reshape(Grid& grid, HexLayout hex, Wrap wrap);

/// The point of its floor's plane that an endpoint stands for, in a search between these vertices.
[[nodiscard]] Point position_on(const Grid& grid, Endpoint endpoint, Vertices vertices = Vertices::centers);

/// The cell that holds an endpoint or has it on its border. There is none outside the map.
[[nodiscard]] std::optional<Cell> cell_on(const Grid& grid, Endpoint endpoint);

/// The lower right corner of the box around a floor's cells, whose upper left one is 0,0.
[[nodiscard]] Point plane_extent(const Grid& grid);

/// The ends of a side of a cell, clockwise.
struct SideEnds {
  Point from;
  Point to;
};

[[nodiscard]] SideEnds ends_of_side(HexLayout layout, Cell cell, Compass side);

}  // namespace taut
