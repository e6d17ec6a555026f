#pragma once

#include <vector>

#include "taut/coordinates.hpp"
#include "taut/grid.hpp"
#include "taut/path.hpp"

namespace taut {

/// Whether the segment between two endpoints is clear: it enters no blocked cell, runs along no edge
/// between two of them, and slips between no two that touch diagonally. An endpoint without a corner is
/// its cell's center. The test is exact, and the same both ways.
[[nodiscard]] bool line_of_sight(const Grid& grid, Endpoint from, Endpoint to);

/// Whether the path can still be walked under its moves, on the grid as it is now.
[[nodiscard]] bool is_clear(const Grid& grid, const Path& path);

/// The path with its detours cut wherever a clear segment costs no more. The result has `Moves::any`.
[[nodiscard]] Path smooth(const Grid& grid, const Path& path);

/// The path as a walk through free cells, from its first cell to its last. Each step is one of the path's
/// moves, or an `eight` move if it is an any-angle path. Empty when the path is not clear.
[[nodiscard]] std::vector<Cell> cells(const Grid& grid, const Path& path);

}  // namespace taut
