#pragma once

#include <optional>

#include "query/request.hpp"
#include "query/terminal_finder.hpp"

namespace taut::detail {

/// The nearest place to start from, for a start at which the agent cannot stand; among equals, one from which
/// a goal can be reached. The straight line to it leaves the wall that the start is in, and enters no other.
std::optional<Terminal> snapped_start(const AgentSurface& surface, const TerminalFinder& terminals,
                                      const Request& request);

}  // namespace taut::detail
