#include "geometry/arcs.hpp"

#include "geometry/collision.hpp"

namespace taut::detail {
namespace {

/// The cosine of the widest turn at one corner: 15 degrees, which makes the polygon 0.6% longer than its arc.
constexpr double widest_turn = 0.966;

/// The same for the narrowest. Its corner is off the arc by less than `contact_tolerance`.
constexpr double narrowest_turn = 1 - 1e-12;

}  // namespace

// NOLINTNEXTLINE(misc-no-recursion): each level halves the angle, so there are at most 21
void add_arc(const Surface& surface, Body body, const Pivot& pivot, Point first_heading, Point last_heading,
             Route& route) {
  const double cosine = first_heading.x * last_heading.x + first_heading.y * last_heading.y;
  const Point sum{first_heading.x + last_heading.x, first_heading.y + last_heading.y};
  const Point corner = pivot.touching_point({sum.x / (1 + cosine), sum.y / (1 + cosine)});
  if (pivot.radius == 0 || cosine >= narrowest_turn ||
      (cosine >= widest_turn && keeps_clear(surface, pivot.touching_point(first_heading), corner, body) &&
       keeps_clear(surface, corner, pivot.touching_point(last_heading), body))) {
    route.add(corner);
    return;
  }
  const double length = length_of(sum.x, sum.y);
  const Point middle{sum.x / length, sum.y / length};
  add_arc(surface, body, pivot, first_heading, middle, route);
  add_arc(surface, body, pivot, middle, last_heading, route);
}

}  // namespace taut::detail
