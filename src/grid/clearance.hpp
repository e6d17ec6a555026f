#pragma once

#include <algorithm>
#include <cmath>

#include "grid/erosion.hpp"
#include "grid/ground.hpp"
#include "taut/options.hpp"

namespace taut::detail {

/// The vertices and steps that keep a disc off the walls.
///
/// A step comes nearest to a wall at one of its ends or, if it is a diagonal, perhaps at its middle. So two
/// planes settle every step exactly: one for the vertices, and one for the middles of the squares between
/// them.
class Clearance {
 public:
  /// All radii that allow the same steps have the same shape.
  struct Shape {
    int least_square = 0;  // of a distance in half cells; 0 for a point
    Vertices vertices = Vertices::centers;

    static Shape of(double radius, Vertices vertices) {
      return radius == 0 ? Shape{}
                         : Shape{std::max(1, static_cast<int>(std::ceil(4 * radius * radius))), vertices};
    }

    friend bool operator==(Shape, Shape) = default;
  };

  /// For a map that is all blocked.
  Clearance(int width, int height, Shape shape);

  [[nodiscard]] Ground ground() const { return {&open_, &gates_}; }

  /// Follows a change of the cells in `area`, and gives the area of the ground that may have changed.
  Rect update(const BitPlane& free, Rect area) {
    return enclosing(at_vertex_.update(free, area, open_), at_middle_.update(free, area, gates_));
  }

 private:
  BitPlane open_;
  BitPlane gates_;
  Erosion at_vertex_;
  Erosion at_middle_;
};

}  // namespace taut::detail
