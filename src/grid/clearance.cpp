#include "grid/clearance.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "grid/body.hpp"
#include "grid/wall_distance.hpp"

namespace taut::detail {
namespace {

/// The cells that a disc overlaps, if its center is `inset` half cells right of and below the north-west
/// corner of cell (0, 0).
std::vector<Erosion::Bar> cells_under_disc(int least_square, int inset) {
  const auto overlaps = [&](int x, int y) {
    return gap_to_cell(inset, x) * gap_to_cell(inset, x) + gap_to_cell(inset, y) * gap_to_cell(inset, y) <
           least_square;
  };
  std::vector<Erosion::Bar> bars;
  for (int up = -1, down = 0; overlaps(0, up) || overlaps(0, down);) {
    Erosion::Bar bar{gap_to_cell(inset, up) < gap_to_cell(inset, down) ? up-- : down++};
    while (overlaps(bar.first - 1, bar.row)) --bar.first;
    while (overlaps(bar.last + 1, bar.row)) ++bar.last;
    bars.push_back(bar);
  }
  return bars;
}

constexpr int inset_of(Vertices vertices) { return vertices == Vertices::centers ? 1 : 0; }

}  // namespace

int Clearance::least_square_for(double radius) {
  // Half of the tolerance, so that `keeps_clear` accepts every step that the planes allow.
  const double least = 2 * (radius - contact_tolerance / 2);
  return std::max(1, static_cast<int>(std::ceil(least * least)));
}

Clearance::Clearance(int width, int height, double radius, Vertices vertices)
    : open_(width, height),
      diagonals_(width, height),
      at_vertex_(cells_under_disc(least_square_for(radius), inset_of(vertices))),
      at_middle_(cells_under_disc(least_square_for(radius), inset_of(vertices) + 1)) {}

}  // namespace taut::detail
