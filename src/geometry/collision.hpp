#pragma once

#include "grid/body.hpp"
#include "grid/surface.hpp"

namespace taut::detail {

/// Whether a body that is swept along a segment overlaps no blocked cell and stays on the map. It may touch
/// walls. A point overlaps nothing: whether its segment is clear is a matter of line of sight.
bool keeps_clear(const Surface& surface, Point from, Point to, Body body);

/// The same for a segment of a path. Under moves that cut corners, a square without a radius may too.
inline bool keeps_clear(const Surface& surface, Point from, Point to, Body body, Moves moves) {
  const bool cuts_corners = body.is_square && !surface.has_clearance() &&
                            (moves == Moves::eight_cut || moves == Moves::eight_squeeze);
  return keeps_clear(surface, cuts_corners ? to : from, to, body);
}

}  // namespace taut::detail
