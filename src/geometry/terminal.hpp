#pragma once

#include <optional>
#include <utility>

#include "geometry/sight.hpp"
#include "grid/surface.hpp"
#include "taut/coordinates.hpp"

namespace taut::detail {

/// An end of a path on the lattice. On a pinch it belongs to its own cell's side.
struct Terminal {
  Vertex vertex;
  Cell cell;

  /// The steps that leave it on its own side: all of them, except on a pinch.
  Directions exits = all_directions;

  /// For an algorithm that starts and ends anywhere in the plane: the true end, which `cell` holds or
  /// touches.
  std::optional<Point> position = std::nullopt;

  [[nodiscard]] bool is_on_pinch() const { return exits != all_directions; }

  /// Whether a segment that leaves it with this offset does so on its own side.
  [[nodiscard]] bool faces(int dx, int dy) const {
    return !is_on_pinch() || ((dx != 0 || dy != 0) && has(exits, direction_of(dx, dy)));
  }

  /// Whether the two are the same point and on the same side of it.
  [[nodiscard]] bool coincides_with(const Terminal& other) const {
    return vertex == other.vertex && (exits & other.exits) != 0;
  }
};

/// The terminal at a vertex of a free cell.
inline Terminal terminal_at(const Surface& surface, Cell cell, Vertex vertex, Vertices vertices) {
  if (vertices == Vertices::centers || !surface.is_pinch(vertex)) return {vertex, cell};
  const Direction inward = direction_of(vertex.x > cell.x ? -1 : 1, vertex.y > cell.y ? -1 : 1);
  return {vertex, cell, only(turned(inward, -1)) | only(inward) | only(turned(inward, 1))};
}

/// The vertex that an endpoint's cell and corner name.
constexpr Vertex vertex_of(Endpoint endpoint) {
  const int right = endpoint.corner == Corner::ne || endpoint.corner == Corner::se ? 1 : 0;
  const int down = endpoint.corner == Corner::sw || endpoint.corner == Corner::se ? 1 : 0;
  return {endpoint.x + right, endpoint.y + down};
}

/// The terminal of an endpoint whose cell is free.
inline Terminal terminal_at(const Surface& surface, Endpoint endpoint, Vertices vertices) {
  return terminal_at(surface, endpoint.cell(), vertex_of(endpoint), vertices);
}

/// A free cell that holds or touches a point of the map, if there is one. Of several, it is one that
/// a segment toward another point enters or runs along.
inline std::optional<Cell> free_cell_at(const Surface& surface, Point point, Point toward) {
  // The higher and the lower cell along one axis.
  const auto choices = [](double at, double to) {
    const int own = static_cast<int>(at);
    return std::pair(own == at && to < at ? own - 1 : own, own == at && to <= at ? own - 1 : own);
  };
  const auto [right, left] = choices(point.x, toward.x);
  const auto [bottom, top] = choices(point.y, toward.y);
  for (const Cell cell : {Cell{right, bottom}, Cell{left, bottom}, Cell{right, top}, Cell{left, top}}) {
    if (surface.is_free(cell)) return cell;
  }
  return std::nullopt;
}

inline std::optional<Cell> free_cell_at(const Surface& surface, Point point) {
  return free_cell_at(surface, point, point);
}

/// The point that an endpoint stands for.
inline Point point_of(Endpoint endpoint, Vertices vertices) {
  return endpoint.position.value_or(plane_point(half_point(vertex_of(endpoint), vertices)));
}

inline bool is_on_map(const Layout& layout, Point point) {
  return point.x >= 0 && point.y >= 0 && point.x <= layout.width() && point.y <= layout.height();
}

inline bool is_on_map(const Layout& layout, Endpoint endpoint) {
  return endpoint.position ? is_on_map(layout, *endpoint.position) : layout.contains(endpoint.cell());
}

/// The free cell of an endpoint on the map, if it has one.
inline std::optional<Cell> free_cell_of(const Surface& surface, Endpoint endpoint) {
  if (endpoint.position) return free_cell_at(surface, *endpoint.position);
  return surface.is_free(endpoint.cell()) ? std::optional(endpoint.cell()) : std::nullopt;
}

}  // namespace taut::detail
