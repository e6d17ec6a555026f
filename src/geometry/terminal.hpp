#pragma once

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

/// The terminal of an endpoint whose cell is free.
inline Terminal terminal_at(const Surface& surface, Endpoint endpoint, Vertices vertices) {
  const int right = endpoint.corner == Corner::ne || endpoint.corner == Corner::se ? 1 : 0;
  const int down = endpoint.corner == Corner::sw || endpoint.corner == Corner::se ? 1 : 0;
  return terminal_at(surface, endpoint.cell(), {endpoint.x + right, endpoint.y + down}, vertices);
}

}  // namespace taut::detail
