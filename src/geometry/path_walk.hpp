#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <span>

#include "geometry/cell_walk.hpp"
#include "geometry/collision.hpp"
#include "geometry/pricing.hpp"
#include "geometry/terminal.hpp"
#include "taut/path.hpp"

namespace taut::detail {

/// Walks a whole path, calling `visit(cell)` for each cell, and gives its cost if it is clear under its
/// moves. It counts the points that it has reached in `reached`, unless that is null.
template <class Visit>
std::optional<double> walk_path(const Surface& surface, const Path& path, Body body, Visit visit,
                                std::size_t* reached = nullptr) {
  const Layout& layout = surface.layout();
  const auto is_in_map = [&](Point point) { return is_on_map(layout, point); };
  const auto holds = [&](Cell cell, Point point) {
    return layout.contains(cell) && std::abs(point.x - cell.x - 0.5) <= 0.5 &&
           std::abs(point.y - cell.y - 0.5) <= 0.5;
  };
  if (path.points.empty() || !std::all_of(path.points.begin(), path.points.end(), is_in_map) ||
      !holds(path.first_cell, path.points.front()) || !holds(path.last_cell, path.points.back()) ||
      !surface.is_free(path.first_cell)) {
    return std::nullopt;
  }
  CellWalk walk(surface, path.first_cell, path.moves, path.vertices);
  visit(path.first_cell);
  Point from = path.points.front();
  for (const Point to : path.points) {
    if (!walk.follow(from, to, visit) || !keeps_clear(surface, from, to, body, path.moves))
      return std::nullopt;
    from = to;
    if (reached != nullptr) ++*reached;
  }
  if (!walk.finish(path.last_cell, visit)) return std::nullopt;
  return walk.cost();
}

inline std::optional<double> walk_path(const Surface& surface, const Path& path, Body body = {}) {
  return walk_path(surface, path, body, [](Cell) {});
}

/// The least rectangle of cells that holds those of some points which can be on a map.
inline Rect cells_around(std::span<const Point> points) {
  Rect area;
  for (const Point point : points) {
    if (point.x >= 0 && point.y >= 0 && point.x <= Grid::max_side && point.y <= Grid::max_side)
      area = enclosing(area, {static_cast<int>(point.x), static_cast<int>(point.y), 1, 1});
  }
  return area;
}

inline double length_of(std::span<const Point> points) {
  double length = 0;
  for (std::size_t i = 1; i < points.size(); ++i) length += distance(points[i - 1], points[i]);
  return length;
}

/// Sets the length and the cost of a clear path from its points.
inline void measure_path(const Surface& surface, Path& path) {
  path.length = length_of(path.points);
  const auto priced = [&] {
    return std::all_of(path.points.begin(), path.points.end(), is_half_point)
               ? price_path(surface, path.points)
               : walk_path(surface, path).value_or(blocked);
  };
  path.cost =
      surface.cost_unit() * (surface.is_uniform() ? path.length * surface.cost_range().least : priced());
}

}  // namespace taut::detail
