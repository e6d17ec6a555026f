#include "search/query/footing.hpp"

#include <cmath>
#include <limits>

#include "geometry/cell_walk.hpp"
#include "geometry/margin.hpp"

namespace taut::detail {

std::optional<Terminal> Footing::near_position(Point position) const {
  const std::optional<Cell> cell = free_cell_at(surface_, position);
  if (!cell) return std::nullopt;
  const bool has_corners = problem_.vertices == Vertices::corners;
  const Vertex own{cell->x + (has_corners && position.x - cell->x > 0.5 ? 1 : 0),
                   cell->y + (has_corners && position.y - cell->y > 0.5 ? 1 : 0)};
  std::optional<Terminal> best = in_cell(*cell, own);
  if (problem_.algorithm == Algorithm::exact) {
    const Vertex grid_point{static_cast<int>(position.x), static_cast<int>(position.y)};
    const bool is_grid_point = grid_point.x == position.x && grid_point.y == position.y;
    best->exits =
        is_grid_point ? terminal_at(surface_, *cell, grid_point, Vertices::corners).exits : all_directions;
  }

  // A disc may fit where it is, but not at its own cell's vertex or on the way there.
  if (problem_.radius != 0) {
    best.reset();
    double least = std::numeric_limits<double>::infinity();
    constexpr int reach = 2;
    for (int y = own.y - reach; y <= own.y + reach; ++y) {
      for (int x = own.x - reach; x <= own.x + reach; ++x) {
        const std::optional<Terminal> candidate = in_cell({x, y}, {x, y});
        const Point to = point({x, y});
        if (!candidate || distance(position, to) >= least ||
            std::isinf(segment_cost(surface_, position, to)) ||
            !keeps_margin(surface_, position, to, problem_.radius)) {
          continue;
        }
        best = candidate;
        least = distance(position, to);
      }
    }
  }
  if (best) best->position = position;
  return best;
}

}  // namespace taut::detail
