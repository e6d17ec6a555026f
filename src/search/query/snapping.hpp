#pragma once

#include <optional>

#include "search/query/footing.hpp"
#include "search/query/request.hpp"

namespace taut::detail {

/// The nearest place to start from, for a start at which the agent cannot stand; among equals, one from which
/// a goal can be reached. `passable` has the cells that are no wall to the agent, whether or not it fits
/// there.
std::optional<Terminal> snapped_start(const Footing& footing, const BitPlane& passable,
                                      const Request& request);

}  // namespace taut::detail
