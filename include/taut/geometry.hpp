#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "taut/coordinates.hpp"
#include "taut/grid.hpp"
#include "taut/path.hpp"

namespace taut {

// `agent` is the options of the search, of which these read the agent and the rules of movement. Options that
// describe no agent throw `std::invalid_argument`, or abort in a build without exceptions.

/// Whether the segment between two endpoints is clear: it enters no blocked cell, runs along no edge
/// between two of them, and slips between no two that touch diagonally. An endpoint without a corner is
/// its cell's center. The test is exact. It also crosses no thin wall, and no one-way side backward. It stays
/// on one floor and does not wrap.
[[nodiscard]] bool line_of_sight(const Grid& grid, Endpoint from, Endpoint to, const Options& agent = {});

/// Whether the path can still be walked under its moves, on the grid as it is now.
[[nodiscard]] bool is_clear(const Grid& grid, const Path& path, const Options& agent = {});

/// The first segment that can no longer be walked, if there is one. Segment `i` leads from `points[i]` to the
/// next point. Only the rest of the path counts, from its place that is nearest to where the agent is `now`.
[[nodiscard]] std::optional<std::size_t> first_blocked(const Grid& grid, const Path& path, Endpoint now,
                                                       const Options& agent = {});

/// The path with its detours cut wherever a clear segment costs no more. The result has `Moves::any`.
[[nodiscard]] Path smooth(const Grid& grid, const Path& path, const Options& agent = {});

/// The path as a walk through free cells, from its first cell to its last. Each step is one of the path's
/// moves, or an `eight` or `six` move if it is an any-angle path, or one of its links. Empty when the path is
/// not clear.
[[nodiscard]] std::vector<Cell> cells(const Grid& grid, const Path& path, const Options& agent = {});

}  // namespace taut
