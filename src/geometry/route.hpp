#pragma once

#include <vector>

#include "geometry/cell_walk.hpp"
#include "geometry/sight.hpp"

namespace taut::detail {

/// Collects a path as its two ends and its turning points.
class Route {
 public:
  /// Adds to `points`. `vertices` says where in the plane a `Vertex` is.
  Route(std::vector<Point>& points, Vertices vertices) : points_(points), vertices_(vertices) {}

  /// Adds a point, in place of the last one if the path runs straight through that.
  void add(Point next) {
    const std::size_t count = points_.size();
    if (count >= 1 && points_.back() == next) return;
    if (count >= 2 && runs_straight(points_[count - 2], points_.back(), next)) points_.pop_back();
    points_.push_back(next);
  }

  void add(Vertex next) { add(plane_point(half_point(next, vertices_))); }

 private:
  std::vector<Point>& points_;
  Vertices vertices_;
};

}  // namespace taut::detail
