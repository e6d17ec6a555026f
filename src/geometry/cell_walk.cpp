#include "geometry/cell_walk.hpp"

#include <limits>

namespace taut::detail {

double segment_cost(const Surface& surface, Point from, Point to) {
  // Any free cell at the first point will do, since they are all on one side.
  Cell first{static_cast<int>(from.x), static_cast<int>(from.y)};
  const int left = static_cast<int>(std::ceil(from.x)) - 1;
  const int top = static_cast<int>(std::ceil(from.y)) - 1;
  for (const Cell other : {Cell{left, first.y}, Cell{first.x, top}, Cell{left, top}}) {
    if (!surface.is_free(first)) first = other;
  }
  CellWalk walk(surface, first, Moves::any, Vertices::centers);
  return walk.follow(from, to) ? walk.cost() : std::numeric_limits<double>::infinity();
}

}  // namespace taut::detail
