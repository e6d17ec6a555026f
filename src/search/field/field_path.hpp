#pragma once

#include "search/field/wavefront.hpp"
#include "taut/path.hpp"

namespace taut::detail {

/// Gives a path the points, the length, the cost and the last cell of the any-angle way from its first cell,
/// which is a reached cell of the map.
void trace_rays(const Wavefront& wavefront, Path& path);

}  // namespace taut::detail
