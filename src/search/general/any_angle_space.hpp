#pragma once

#include "geometry/collision.hpp"
#include "geometry/pricing.hpp"
#include "search/general/grid_space.hpp"
#include "taut/observer.hpp"

namespace taut::detail {

/// The single steps of a grid, and the straight segments between any two of its vertices.
/// Lengths are in cells, since segments have no common unit.
class AnyAngleSpace : public GridSpace<double, 1> {
 public:
  void bind(const Surface& surface, const Problem& problem) {
    GridSpace::bind(surface, problem);
    surface_ = &surface;
  }

  /// Whether the agent can go straight from one to the other. The observer hears the answer.
  [[nodiscard]] bool has_line_of_sight(State from, State to) const {
    const Vertex a = vertex(from);
    const Vertex b = vertex(to);
    const HalfPoint first = half_point(a, problem().vertices);
    const HalfPoint last = half_point(b, problem().vertices);
    // An end on a pinch is left or reached only on the side of its own cell.
    const bool is_clear = (from != start() || problem().start.faces(b.x - a.x, b.y - a.y)) &&
                          !problem().goals.turns_away(b, a) && Sight(*surface_).is_clear(first, last) &&
                          keeps_clear(*surface_, plane_point(first), plane_point(last), problem().body);
    if (problem().observer != nullptr) {
      problem().observer->on_event({is_clear ? EventKind::sight_clear : EventKind::sight_blocked,
                                    plane_point(last), plane_point(first)});
    }
    return is_clear;
  }

  /// The cost of a clear segment.
  [[nodiscard]] double segment_cost(State from, State to) const {
    if (surface_->is_uniform()) return least_segment_cost(from, to);
    return price_lattice_segment(*surface_, point(from), point(to));
  }

  /// What a segment would cost if every cell were as cheap as the cheapest.
  [[nodiscard]] double least_segment_cost(State from, State to) const {
    return problem().costs.least * length_of(vertex(to).x - vertex(from).x, vertex(to).y - vertex(from).y);
  }

 private:
  const Surface* surface_ = nullptr;
};

}  // namespace taut::detail
