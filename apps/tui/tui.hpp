#pragma once

#include <optional>
#include <string>

#include "taut/generate.hpp"
#include "taut/grid.hpp"
#include "taut/options.hpp"

namespace taut::tui {

/// Runs the terminal viewer on this map, or on a generated cave, until the user quits. Returns the exit
/// status: 0, or 2 after saying on standard error why the terminal will not do. Without a trip it chooses
/// one.
int run(std::optional<Grid> grid, std::string title, Options agent, std::optional<Trip> trip = std::nullopt);

}  // namespace taut::tui
