#pragma once

#include "geometry/route.hpp"
#include "geometry/tangent.hpp"

namespace taut::detail {

/// Adds to a route the corners of a polygon around the arc of a pivot between two headings. Its sides touch
/// the arc from outside, so they keep the clearance; they are shorter where another wall is close.
void add_arc(const Surface& surface, Body body, const Pivot& pivot, Point first_heading, Point last_heading,
             Route& route);

}  // namespace taut::detail
