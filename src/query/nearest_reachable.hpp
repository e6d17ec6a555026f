#pragma once

#include "query/request.hpp"
#include "query/terminal_finder.hpp"

namespace taut::detail {

/// For goals that cannot be reached, adds the places that can be and are nearest to any of them.
void add_nearest_reachable(const TerminalFinder& terminals, const Terminal& start, const Request& request,
                           Goals& nearest);

}  // namespace taut::detail
