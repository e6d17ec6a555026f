#pragma once

#include "grid/surface.hpp"
#include "taut/path.hpp"

namespace taut::detail {

/// Makes a clear path start at a real position, from which its first point can be reached. The position joins
/// the path further on where it can, so that nobody first steps back to the middle of their cell.
void join_start(const Surface& surface, Path& path, Point position, Cell cell, double radius);

/// The same for the end of the path.
void join_end(const Surface& surface, Path& path, Point position, Cell cell, double radius);

}  // namespace taut::detail
