#pragma once

// Post smoothing (Botea, Müller and Schaeffer, 2004): go through the vertices of a path of A*, and keep one
// only if the last kept vertex has no line of sight to the next.

#include "geometry/lattice_segment.hpp"
#include "geometry/smoothing.hpp"

namespace taut::detail {

inline void smooth_vertex_by_vertex(Shortcutter& path, std::span<const Point> rough) {
  for (std::size_t i = 1; i < rough.size(); ++i) {
    const LatticeSegment segment(rough[i - 1], rough[i]);
    for (int step = 1; step <= segment.steps; ++step) {
      if (!path.try_to_reach(segment.at(step))) path.turn_toward(segment.at(step));
    }
  }
  path.finish();
}

}  // namespace taut::detail
