#pragma once

#include "grid/erosion.hpp"
#include "grid/ground.hpp"
#include "taut/options.hpp"

namespace taut::detail {

/// The vertices and steps that keep a disc off the walls.
///
/// A step comes nearest to a wall at one of its ends or, if it is a diagonal, perhaps at its middle. So two
/// planes settle every step exactly: one for the vertices, and one for the middles of the diagonals.
class Clearance {
 public:
  /// The least squared distance to a wall, in half cells, at which a disc fits. Radii with the same value
  /// allow the same steps.
  static int least_square_for(double radius);

  /// For a map that is all blocked.
  Clearance(int width, int height, double radius, Vertices vertices);

  [[nodiscard]] const BitPlane& open() const { return open_; }
  [[nodiscard]] const BitPlane& diagonals() const { return diagonals_; }

  /// Follows a change of the cells in `area`, and gives the area of the two planes that may have changed.
  Rect update(const BitPlane& free, Rect area) {
    return enclosing(at_vertex_.update(free, area, open_), at_middle_.update(free, area, diagonals_));
  }

 private:
  BitPlane open_;
  BitPlane diagonals_;
  Erosion at_vertex_;
  Erosion at_middle_;
};

}  // namespace taut::detail
