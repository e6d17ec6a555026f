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

  /// The true end, if the vertex only stands for it.
  std::optional<Point> position = std::nullopt;

  /// Where a disc joins its `HalfLattice`, if that is not at the vertex, which then owns the point.
  std::optional<HalfPoint> off_center = std::nullopt;

  /// Whether a disc fits at `position`, but has no straight way from there to any point of the lattice.
  bool is_isolated = false;

  /// Where it joins the lattice.
  [[nodiscard]] HalfPoint lattice_point(Vertices vertices) const {
    return off_center.value_or(half_point(vertex, vertices));
  }

  /// Where it is.
  [[nodiscard]] Point point(Vertices vertices) const {
    return position.value_or(plane_point(vertex, vertices));
  }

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
  return terminal_at(surface, endpoint.cell(), vertex_of(endpoint), vertices);
}

/// The free cell of an endpoint on the map, if it has one.
inline std::optional<Cell> free_cell_of(const Surface& surface, Endpoint endpoint) {
  if (endpoint.position) return free_cell_at(surface, *endpoint.position);
  return surface.is_free(endpoint.cell()) ? std::optional(endpoint.cell()) : std::nullopt;
}

}  // namespace taut::detail
