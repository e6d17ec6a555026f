#pragma once

#include "grid/body.hpp"
#include "grid/surface.hpp"
#include "taut/path.hpp"

namespace taut::detail {

/// Makes a clear path start at a real position in `cell`, from which its first point can be reached. The
/// position joins the path further on where it can, so that nobody first steps back to the middle of their
/// cell. A path of single steps is joined within the cell.
void join_start(const Surface& surface, Path& path, Point position, Cell cell, Body body);

/// The same for the end of the path.
void join_end(const Surface& surface, Path& path, Point position, Cell cell, Body body);

}  // namespace taut::detail
