#pragma once

#include <vector>

#include "search/problem.hpp"

namespace taut::detail {

/// Turns a route between centers, which may take gap steps, into clear segments between the lattice points of
/// its two terminals. Says whether that changed it. It is left empty if an edit has shut a gap.
bool thread_gaps(const Surface& surface, Body body, const Terminal& start, const Terminal& goal,
                 std::vector<Point>& route);

}  // namespace taut::detail
