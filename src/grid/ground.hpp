#pragma once

#include "grid/bit_plane.hpp"

namespace taut::detail {

class HalfLattice;

/// Where an agent may stand and step. For a point that is the free cells; for a body see `Clearance`.
struct Ground {
  const BitPlane* open = nullptr;

  /// If not null, the diagonals of the square of vertices from (x, y) to (x + 1, y + 1) need this bit, and
  /// nothing else limits a step between open vertices.
  const BitPlane* diagonal_clearance = nullptr;

  /// Nothing outside this area is open.
  Rect extent;

  /// For a disc that may leave the vertices.
  const HalfLattice* half_lattice = nullptr;

  /// If not null, every jump stops on these vertices: see `PlateauJumps`.
  const BitPlane* rims = nullptr;
};

}  // namespace taut::detail
