#pragma once

#include <span>

#include "search/field/wavefront.hpp"
#include "taut/field.hpp"

namespace taut::detail {

/// How the way from a cell joins the vertices of a wavefront.
struct CellStart {
  double g = Label::unreached;
  Heading direction;
  PackedVertex vertex;    // the first one on the way
  Direction step = east;  // the nearest to `direction`
};

/// How many cells `read_starts` takes at most.
inline constexpr std::size_t most_starts = 34;

/// Fills in the starts of the cells from `first` on in its row, which are in the window or next to it. A disc
/// starts off the center in a gap that is too narrow for that.
void read_starts(const Wavefront& wavefront, Cell first, std::span<CellStart> starts);

/// The cell that a vertex of a disc counts for: the lowest with an open center beside the vertex, or else the
/// one that holds it.
Cell owner_of(const Wavefront& wavefront, Vertex point);

/// The lowest vertex of a disc that a free cell can use: any on its square if its center is open, and else
/// those that it owns.
CellStart lowest_point_of(const Wavefront& wavefront, Cell cell);

}  // namespace taut::detail
