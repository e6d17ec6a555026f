#pragma once

#include "grid/surface.hpp"
#include "taut/coordinates.hpp"

namespace taut::detail {

/// Whether a clear segment, which may be a point, comes no nearer than `radius` to a blocked cell or the
/// edge.
bool keeps_margin(const Surface& surface, Point from, Point to, double radius);

}  // namespace taut::detail
