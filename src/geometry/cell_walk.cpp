#include "geometry/cell_walk.hpp"

#include <limits>
#include <utility>

#include "geometry/terminal.hpp"

namespace taut::detail {

double price_rectangle_segment(const Surface& surface, Point from, Point to) {
  // It goes along the longer axis, called y here. With u = x - 0.5, the centers are at whole u.
  const bool is_transposed = std::abs(to.x - from.x) > std::abs(to.y - from.y);
  if (is_transposed) {
    std::swap(from.x, from.y);
    std::swap(to.x, to.y);
  }
  if (to.y < from.y) std::swap(from, to);
  if (to.y == from.y) return 0;
  const double slope = (to.x - from.x) / (to.y - from.y);
  const double intercept = from.x - slope * from.y;
  const bool takes_diagonal_steps = std::abs(slope) == 1 && intercept == std::floor(intercept);
  const auto cost = [&](double u, double row) {
    const auto x = static_cast<int>(u);
    const auto y = static_cast<int>(row);
    const float price = surface.cost(is_transposed ? Cell{y, x} : Cell{x, y});
    return price == blocked ? 0 : double{price};
  };
  const auto dearer_cost = [&](double u, double row) {
    return std::max(cost(std::floor(u + contact_tolerance), row),
                    cost(std::ceil(u - contact_tolerance), row));
  };
  double sum = 0;
  for (double y = from.y; y < to.y;) {
    const double row = std::floor(y);
    const double next = std::min(row + 1, to.y);
    const double low = from.x - 0.5 + slope * ((slope < 0 ? next : y) - from.y);
    const double high = low + std::abs(slope) * (next - y);
    const double center = std::ceil(low);
    double mean = 0;
    if (takes_diagonal_steps) {
      mean = cost(std::floor((low + high) / 2 + 0.5), row);
    } else if (center < high) {
      const double share = (center - low) / (high - low);
      mean =
          share * dearer_cost((low + center) / 2, row) + (1 - share) * dearer_cost((center + high) / 2, row);
    } else {
      mean = dearer_cost((low + high) / 2, row);
    }
    sum += (next - y) * mean;
    y = next;
  }
  return sum * length_of(slope, 1);
}

double segment_cost(const Surface& surface, Point from, Point to) {
  constexpr double not_clear = std::numeric_limits<double>::infinity();
  const std::optional<Cell> first = free_cell_at(surface, from, to);
  if (!first) return not_clear;
  CellWalk walk(surface, *first, Moves::any, Vertices::centers);
  return walk.follow(from, to) ? walk.cost() : not_clear;
}

}  // namespace taut::detail
