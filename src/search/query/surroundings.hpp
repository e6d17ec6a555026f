#pragma once

#include <algorithm>
#include <cmath>

#include "geometry/cell_walk.hpp"
#include "search/query/footing.hpp"

namespace taut::detail {

/// The disc of the places that are `within` a goal's distance.
class Surroundings {
 public:
  Surroundings(const Footing& footing, const Goal& goal)
      : footing_(footing),
        center_(point_of(goal.at, footing.vertices())),
        radius_(std::min(goal.within, 2.0 * Grid::max_side)) {}

  [[nodiscard]] bool holds(Point point) const {
    return squared_distance(point, center_) <= radius_ * radius_;
  }

  /// Calls `visit(vertex)` for the map's vertices in the disc that are at most `width` from its edge.
  template <class Visit>
  void for_each_on_rim(double width, Visit visit) const {
    const Layout& layout = footing_.surface().layout();
    const double hole = radius_ - width;
    const int last_row = std::min(layout.height(), static_cast<int>(center_.y + radius_));
    for (int y = std::max(0, static_cast<int>(center_.y - radius_) - 1); y <= last_row; ++y) {
      const double outer = half_chord(radius_, y) + 2;
      const double inner = half_chord(hole, y) - 1;
      const int last = std::min(layout.width(), static_cast<int>(center_.x + outer));
      for (int x = std::max(0, static_cast<int>(center_.x - outer)); x <= last; ++x) {
        if (std::abs(x - center_.x) < inner) x = static_cast<int>(center_.x + inner) + 1;
        const Point point = footing_.point({x, y});
        if (holds(point) && squared_distance(point, center_) >= hole * std::abs(hole)) visit(Vertex{x, y});
      }
    }
  }

  /// See `Goals::Goal::rivals`. Between corners, any step is through the cell that the path comes by.
  [[nodiscard]] Directions rivals_of(Vertex at) const {
    const auto is_free = [&](int x, int y) { return footing_.surface().is_free({x, y}); };
    Directions rivals = 0;
    for (Direction d = 0; d < direction_count; ++d) {
      const Vertex to = at.step(d);
      const bool is_open = footing_.vertices() == Vertices::corners ||
                           (is_free(to.x, to.y) && is_free(at.x, to.y) && is_free(to.x, at.y));
      if (is_open && holds(footing_.point(to))) rivals |= only(d);
    }
    return rivals;
  }

 private:
  /// Of a circle around the center, in a row of vertices; -1 if it misses the row.
  [[nodiscard]] double half_chord(double radius, int y) const {
    const double dy = footing_.point({0, y}).y - center_.y;
    return radius > std::abs(dy) ? std::sqrt(radius * radius - dy * dy) : -1;
  }

  const Footing& footing_;
  Point center_;
  double radius_;
};

}  // namespace taut::detail
