#pragma once

#include <cstdint>
#include <optional>

#include "geometry/tight_gaps.hpp"
#include "search/problem.hpp"

namespace taut::detail {

/// Where a problem's agent can stand on a surface, and how an endpoint gets onto the lattice.
class TerminalFinder {
 public:
  TerminalFinder(const Surface& surface, const Problem& problem) : surface_(surface), problem_(problem) {}

  [[nodiscard]] const Surface& surface() const { return surface_; }

  /// Whether a bit of the surface's open plane stands for all four corners of its cell.
  [[nodiscard]] bool has_corners_by_cell() const {
    return problem_.endpoint_vertices == Vertices::corners &&
           (problem_.vertices == Vertices::centers || !surface_.has_clearance());
  }

  /// The terminal of an endpoint on the map, if the agent can be there. A real position gets a vertex near it
  /// that it can walk to.
  [[nodiscard]] std::optional<Terminal> for_endpoint(const Endpoint& endpoint) const {
    if (!endpoint.position && problem_.endpoint_vertices == problem_.vertices)
      return in_cell(endpoint.cell(), vertex_of(endpoint));
    return for_position(point(endpoint));
  }

  /// The terminal at a vertex of a cell, if the agent can stand there.
  [[nodiscard]] std::optional<Terminal> in_cell(Cell cell, Vertex vertex) const {
    if (!surface_.layout().contains(cell) || !surface_.is_free(cell)) return std::nullopt;
    if (surface_.has_clearance() && !surface_.ground().open->test(vertex.x, vertex.y)) return std::nullopt;
    return terminal_at(surface_, cell, vertex, problem_.vertices);
  }

  /// The same for a vertex of the kind that the endpoints name. Where a body on an any-angle path does not
  /// fit there, it is a terminal elsewhere in the cell, such as in the middle of a gap.
  [[nodiscard]] std::optional<Terminal> in_cell_or_gap(Cell cell, Vertex vertex) const;

  /// A number that two terminals share exactly when the problem's algorithm has a path between them.
  [[nodiscard]] std::uint64_t region(const Terminal& terminal) const;

  /// False only if the problem's algorithm can find no path between them.
  [[nodiscard]] bool are_connected(const Terminal& a, const Terminal& b) const {
    if (problem_.has_gap_steps) return are_connected_through_gaps(a, b);
    return surface_.are_connected(place_of(a), place_of(b), problem_.moves);
  }

  [[nodiscard]] Point point(Vertex vertex) const { return plane_point(vertex, problem_.vertices); }
  [[nodiscard]] Point point(const Endpoint& endpoint) const {
    return point_of(endpoint, problem_.endpoint_vertices);
  }
  [[nodiscard]] Point point(const Terminal& terminal) const { return terminal.point(problem_.vertices); }

 private:
  [[nodiscard]] Cell place_of(const Terminal& terminal) const {
    return surface_.has_clearance() ? Cell{terminal.vertex.x, terminal.vertex.y} : terminal.cell;
  }
  [[nodiscard]] std::uint64_t half_lattice_region(const Terminal& terminal) const;
  [[nodiscard]] bool are_connected_through_gaps(const Terminal& a, const Terminal& b) const;
  [[nodiscard]] std::optional<Terminal> for_position(Point position) const;
  [[nodiscard]] std::optional<Terminal> for_body_at(Point position, Vertex own) const;

  const Surface& surface_;
  const Problem& problem_;
  mutable std::optional<TightGaps> tight_gaps_;  // found only if the lattice's regions leave a doubt
};

}  // namespace taut::detail
