#pragma once

#include <span>
#include <string>

#include "taut/coordinates.hpp"
#include "taut/grid.hpp"
#include "taut/options.hpp"
#include "taut/path.hpp"

namespace taut::cli {

/// The part of the map around a path, as the agent finds it, in characters that fit a terminal's screen. Each
/// floor that the path visits is drawn in turn.
std::string sketch(const Grid& grid, const Options& agent, const Path& path, std::span<const Goal> goals,
                   bool in_color);

}  // namespace taut::cli
