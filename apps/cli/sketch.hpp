#pragma once

#include <span>
#include <string>

#include "taut/coordinates.hpp"
#include "taut/grid.hpp"

namespace taut::cli {

/// The part of the map around a walk, in characters, scaled down to fit a terminal's screen.
std::string sketch(const Grid& grid, Cell start, Cell goal, std::span<const Cell> walk, bool in_color);

}  // namespace taut::cli
