#pragma once

#include "grid/bit_plane.hpp"

namespace taut::detail {

/// Where an agent may stand and step. For a point that is the free cells; for a disc see `Clearance`.
struct Ground {
  const BitPlane* open = nullptr;

  /// If not null, the diagonals of the square of vertices from (x, y) to (x + 1, y + 1) need this bit, and
  /// nothing else limits a step between open vertices.
  const BitPlane* gates = nullptr;
};

}  // namespace taut::detail
