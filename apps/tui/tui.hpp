#pragma once

#include <optional>
#include <string>

#include "taut/grid.hpp"
#include "taut/options.hpp"

namespace taut::tui {

/// Runs the terminal viewer on this map, or on a generated cave, until the user quits. Returns the exit
/// status: 0, or 2 after saying on standard error why the terminal will not do.
int run(std::optional<Grid> grid, std::string title, Options agent);

}  // namespace taut::tui
