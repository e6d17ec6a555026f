#include "geometry/shortcuts.hpp"

#include <cmath>

#include "geometry/cell_walk.hpp"
#include "geometry/collision.hpp"
#include "geometry/lattice_segment.hpp"
#include "geometry/terminal.hpp"

namespace taut::detail {

bool Shortcuts::is_clear(Point from, Point to) const {
  if (!may_leave(from, first_, to) || !may_leave(to, last_, from)) return false;
  const bool sees = is_half_point(from) && is_half_point(to)
                        ? sight_.is_clear(half_point_near(from), half_point_near(to))
                        : std::isfinite(segment_cost(surface_, from, to));
  return sees && keeps_clear(surface_, from, to, body_);
}

/// A shortcut may touch a pinch only at an end of the path, and through that end's cell.
bool Shortcuts::may_leave(Point point, const End& end, Point toward) const {
  const Vertex vertex{static_cast<int>(point.x), static_cast<int>(point.y)};
  if (vertex.x != point.x || vertex.y != point.y || !surface_.is_pinch(vertex)) return true;
  return point == end.at && terminal_at(surface_, end.cell, vertex, Vertices::corners)
                                .faces(heading(toward.x - point.x), heading(toward.y - point.y));
}

}  // namespace taut::detail
