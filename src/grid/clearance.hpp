#pragma once

#include <cmath>

#include "grid/ground.hpp"
#include "grid/wall_distance.hpp"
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
  Clearance(int width, int height, Shape shape)
      : shape_(shape), open_(width, height), gates_(width, height) {}

  [[nodiscard]] Ground ground() const { return {&open_, &gates_}; }

  /// Follows a change of the cells in `area`, and gives the area of the ground that may have changed.
  Rect update(const BitPlane& free, Rect area) {
    const int reach = static_cast<int>(std::sqrt(shape_.least_square) / 2) + 1;
    area = overlap(grown(area, reach + 1), {0, 0, free.width(), free.height()});
    const auto mark = [&](BitPlane& plane, int inset) {
      distance_.measure(free, area, inset, reach, [&](Rect span, const float* squares) {
        plane.assign(span.x, span.width, span.y,
                     [&](int i) { return squares[i] >= static_cast<float>(shape_.least_square); });
      });
    };
    const int inset = shape_.vertices == Vertices::centers ? 1 : 0;
    mark(open_, inset);
    mark(gates_, inset + 1);
    return area;
  }

 private:
  Shape shape_;
  BitPlane open_;
  BitPlane gates_;
  WallDistance distance_;
};

}  // namespace taut::detail
