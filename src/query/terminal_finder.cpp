#include "query/terminal_finder.hpp"

#include <cmath>
#include <limits>

#include "geometry/cell_walk.hpp"
#include "geometry/collision.hpp"

namespace taut::detail {
namespace {

Terminal terminal_in_gap(const HalfLattice& lattice, HalfPoint at) {
  const Vertex owner = lattice.owner(at);
  return {.vertex = owner, .cell = {owner.x, owner.y}, .position = plane_point(at), .off_center = at};
}

/// The nearest of the points in a square around `middle` that `point_at` has, and that a body can go straight
/// to.
template <class PointAt>
std::optional<Vertex> nearest_in_reach(const Surface& surface, Body body, Point from, Vertex middle,
                                       int reach, PointAt point_at) {
  std::optional<Vertex> nearest;
  double least = std::numeric_limits<double>::infinity();
  for (int y = middle.y - reach; y <= middle.y + reach; ++y) {
    for (int x = middle.x - reach; x <= middle.x + reach; ++x) {
      const std::optional<Point> to = point_at(Vertex{x, y});
      if (!to || distance(from, *to) >= least || !keeps_clear(surface, from, *to, body)) continue;
      nearest = Vertex{x, y};
      least = distance(from, *to);
    }
  }
  return nearest;
}

}  // namespace

std::optional<Terminal> TerminalFinder::in_cell_or_gap(Cell cell, Vertex vertex) const {
  if (!surface_.layout().contains(cell)) return std::nullopt;
  if (problem_.endpoint_vertices != problem_.vertices) {
    const std::optional<Terminal> on_corner = for_position(plane_point(vertex, Vertices::corners));
    if (on_corner && !on_corner->is_isolated) return on_corner;
    vertex = {cell.x, cell.y};
  }
  const std::optional<Terminal> on_vertex = in_cell(cell, vertex);
  if (on_vertex || !problem_.has_gap_steps) return on_vertex;
  const std::optional<HalfPoint> at = surface_.half_lattice()->point_for(vertex);
  return at ? std::optional(terminal_in_gap(*surface_.half_lattice(), *at)) : std::nullopt;
}

std::uint64_t TerminalFinder::region(const Terminal& terminal) const {
  if (!problem_.has_gap_steps) return surface_.components(problem_.moves).of(place_of(terminal));
  if (terminal.is_isolated) return std::numeric_limits<std::uint64_t>::max();
  if (problem_.algorithm != Algorithm::exact) return half_lattice_region(terminal);
  if (!tight_gaps_) tight_gaps_.emplace(surface_, problem_.body);
  return tight_gaps_->joined_region(half_lattice_region(terminal));
}

std::uint64_t TerminalFinder::half_lattice_region(const Terminal& terminal) const {
  const HalfPoint at = terminal.lattice_point(problem_.vertices);
  return surface_.half_lattice()->components().of({at.x, at.y});
}

bool TerminalFinder::are_connected_through_gaps(const Terminal& a, const Terminal& b) const {
  if (!a.is_isolated && !b.is_isolated)
    return half_lattice_region(a) == half_lattice_region(b) || region(a) == region(b);
  return problem_.algorithm == Algorithm::exact || keeps_clear(surface_, point(a), point(b), problem_.body);
}

std::optional<Terminal> TerminalFinder::for_position(Point position) const {
  const std::optional<Cell> cell = free_cell_at(surface_, position);
  if (!cell || !keeps_clear(surface_, position, position, problem_.body)) return std::nullopt;
  const bool has_corners = problem_.vertices == Vertices::corners;
  const Vertex own{cell->x + (has_corners && position.x - cell->x > 0.5 ? 1 : 0),
                   cell->y + (has_corners && position.y - cell->y > 0.5 ? 1 : 0)};
  std::optional<Terminal> terminal =
      surface_.has_clearance() ? for_body_at(position, own) : in_cell(*cell, own);
  if (!terminal) return std::nullopt;
  terminal->position = position;
  if (problem_.algorithm == Algorithm::exact) {
    const Vertex grid_point{static_cast<int>(position.x), static_cast<int>(position.y)};
    const bool is_grid_point = grid_point.x == position.x && grid_point.y == position.y;
    terminal->exits =
        is_grid_point ? terminal_at(surface_, *cell, grid_point, Vertices::corners).exits : all_directions;
  }
  return terminal;
}

// A body may fit where it is, but not at its own cell's vertex or on the way there.
std::optional<Terminal> TerminalFinder::for_body_at(Point position, Vertex own) const {
  const Body body = problem_.body;
  const std::optional<Vertex> vertex = nearest_in_reach(surface_, body, position, own, 2, [&](Vertex at) {
    return in_cell({at.x, at.y}, at) ? std::optional(point(at)) : std::nullopt;
  });
  if (vertex) return in_cell({vertex->x, vertex->y}, *vertex);
  if (!problem_.has_gap_steps) return std::nullopt;

  const HalfLattice& lattice = *surface_.half_lattice();
  const int reach = HalfLattice::reach_out_of_gaps(body.radius);
  const Vertex middle{static_cast<int>(2 * position.x), static_cast<int>(2 * position.y)};
  const std::optional<Vertex> in_gap =
      nearest_in_reach(surface_, body, position, middle, reach, [&](Vertex at) {
        const bool is_open =
            surface_.layout().contains({at.x >> 1, at.y >> 1}) && lattice.is_open({at.x, at.y});
        return is_open ? std::optional(plane_point({at.x, at.y})) : std::nullopt;
      });
  if (in_gap) return terminal_in_gap(lattice, {in_gap->x, in_gap->y});
  return Terminal{.vertex = own, .cell = {own.x, own.y}, .is_isolated = true};
}

}  // namespace taut::detail
