#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "taut/grid.hpp"
#include "taut/maps.hpp"
#include "taut/maps/table.hpp"

namespace taut {

/// The values for `Grid::assign_heights` from a table of the grid's size, in which the rows of each floor
/// follow those of the one before. Only a wall may lack a finite height, and then gets 0.
Result<std::vector<float>> heights_from_table(std::int64_t width, std::int64_t height,
                                              const RowReader& read_row, const Grid& grid);

/// The same from the bytes of a CSV table, an ASCII grid, a PGM image or a NumPy array, which may be indexed
/// by floor, row and column. The values are taken as they are stored.
Result<std::vector<float>> parse_heights(std::string_view bytes, const Grid& grid);

}  // namespace taut
