#include "geometry/cell_walk.hpp"

#include <limits>

#include "geometry/terminal.hpp"

namespace taut::detail {

double segment_cost(const Surface& surface, Point from, Point to) {
  constexpr double not_clear = std::numeric_limits<double>::infinity();
  const std::optional<Cell> first = free_cell_at(surface, from, to);
  if (!first) return not_clear;
  CellWalk walk(surface, *first, Moves::any, Vertices::centers);
  return walk.follow(from, to) ? walk.cost() : not_clear;
}

}  // namespace taut::detail
