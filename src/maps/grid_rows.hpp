#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "taut/grid.hpp"
#include "taut/maps/grid_rows.hpp"

namespace taut::detail {

bool has_any_terrain(std::span<const std::uint8_t> terrain);

/// Gives a grid that was just made, if there is one, a terrain for each cell. An empty list gives it none.
std::optional<Grid> with_terrain(std::optional<Grid> grid, std::vector<std::uint8_t> terrain);

}  // namespace taut::detail
