#pragma once

#include <cstdint>
#include <optional>

#include "search/problem.hpp"

namespace taut::detail {

/// Where a problem's agent can stand on a surface, and how an endpoint gets onto the lattice.
class Footing {
 public:
  Footing(const Surface& surface, const Problem& problem) : surface_(surface), problem_(problem) {}

  [[nodiscard]] const Surface& surface() const { return surface_; }
  [[nodiscard]] Vertices vertices() const { return problem_.vertices; }

  /// The terminal of an endpoint on the map, if the agent can be there. A real position gets a vertex near it
  /// that it can walk to.
  [[nodiscard]] std::optional<Terminal> terminal(const Endpoint& endpoint) const {
    if (endpoint.position) return near_position(*endpoint.position);
    return in_cell(endpoint.cell(), vertex_of(endpoint));
  }

  /// The terminal at a vertex of a cell, if the agent can stand there.
  [[nodiscard]] std::optional<Terminal> in_cell(Cell cell, Vertex vertex) const {
    if (!surface_.layout().contains(cell) || !surface_.is_free(cell)) return std::nullopt;
    if (surface_.has_gates() && !surface_.ground().open->test(vertex.x, vertex.y)) return std::nullopt;
    return terminal_at(surface_, cell, vertex, problem_.vertices);
  }

  /// A number that two terminals share exactly when there is a path between them.
  [[nodiscard]] std::uint64_t region(const Terminal& terminal) const {
    return surface_.components(problem_.moves).of(place_of(terminal));
  }

  [[nodiscard]] bool are_connected(const Terminal& a, const Terminal& b) const {
    return surface_.are_connected(place_of(a), place_of(b), problem_.moves);
  }

  [[nodiscard]] Point point(Vertex vertex) const {
    return plane_point(half_point(vertex, problem_.vertices));
  }

 private:
  [[nodiscard]] Cell place_of(const Terminal& terminal) const {
    return surface_.has_gates() ? Cell{terminal.vertex.x, terminal.vertex.y} : terminal.cell;
  }
  [[nodiscard]] std::optional<Terminal> near_position(Point position) const;

  const Surface& surface_;
  const Problem& problem_;
};

}  // namespace taut::detail
