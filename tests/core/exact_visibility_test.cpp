#include <gtest/gtest.h>

#include <set>
#include <tuple>

#include "geometry/cell_walk.hpp"
#include "geometry/terminal.hpp"
#include "geometry/visibility.hpp"
#include "grid/grid_state.hpp"
#include "support/samples.hpp"

namespace taut::test {
namespace {

using detail::ConvexCorner;
using detail::Surface;
using Sightings = std::multiset<std::tuple<int, int, unsigned>>;

Sightings scanned_from(detail::Visibility& visibility, Point origin, detail::Directions exits) {
  Sightings seen;
  visibility.scan_around(origin, exits,
                         [&](ConvexCorner corner) { seen.emplace(corner.at.x, corner.at.y, corner.wall); });
  return seen;
}

/// Walks to every corner of the map, and keeps the nearest on each ray.
Sightings walked_from(const Surface& surface, Cell cell, Point origin) {
  std::vector<ConvexCorner> in_sight;
  detail::for_each_convex_corner(surface.rows(), [&](ConvexCorner corner) {
    const Point to{1.0 * corner.at.x, 1.0 * corner.at.y};
    if (to != origin && detail::CellWalk(surface, cell, Moves::any, Vertices::corners).follow(origin, to))
      in_sight.push_back(corner);
  });
  Sightings seen;
  for (const ConvexCorner corner : in_sight) {
    const double dx = corner.at.x - origin.x;
    const double dy = corner.at.y - origin.y;
    const bool is_hidden = std::any_of(in_sight.begin(), in_sight.end(), [&](ConvexCorner other) {
      const int ahead_x = corner.at.x - other.at.x;
      const int ahead_y = corner.at.y - other.at.y;
      return dx * ahead_y == dy * ahead_x &&
             (other.at.x - origin.x) * ahead_x + (other.at.y - origin.y) * ahead_y > 0;
    });
    const bool is_facing = dx * detail::step_x[corner.wall] > 0 && dy * detail::step_y[corner.wall] > 0;
    if (!is_hidden && !is_facing) seen.emplace(corner.at.x, corner.at.y, corner.wall);
  }
  return seen;
}

/// A point of a cell: often a corner, the center, on an edge or a hair away from one.
Point point_in(Cell cell, Chance& chance) {
  const auto inset = [&] {
    return chance.among(
        {0.0, 0.0, 1.0, 0.5, 0.25, 0x1p-23, 1 - 0x1p-23, chance.between(0, 1 << 23) * 0x1p-23});
  };
  return {cell.x + inset(), cell.y + inset()};
}

detail::Directions exits_of(const Surface& surface, Cell cell, Point point) {
  const detail::Vertex vertex{static_cast<int>(point.x), static_cast<int>(point.y)};
  const bool is_grid_point = vertex.x == point.x && vertex.y == point.y;
  return detail::terminal_at(surface, cell, vertex, is_grid_point ? Vertices::corners : Vertices::centers)
      .exits;
}

TEST(Visibility, FindsTheNearestCornerOnEveryClearRay) {
  for_random_queries(Algorithm::theta, 150, [](World& world, FullQuery& query) {
    const Surface& surface = world.grid.state().surface;
    const Cell cell = query.start.cell();
    if (!world.map.is_free(cell)) return;
    const Point origin = point_in(cell, world.chance);
    const detail::Directions exits = exits_of(surface, cell, origin);
    detail::Visibility visibility;
    visibility.bind(surface);
    SCOPED_TRACE(testing::Message() << "from " << origin.x << ", " << origin.y);
    EXPECT_EQ(scanned_from(visibility, origin, exits), walked_from(surface, cell, origin));
  });
}

TEST(Visibility, DependsOnNoCellOutsideTheAreaThatItRead) {
  for_random_queries(Algorithm::theta, 150, [](World& world, FullQuery& query) {
    if (!world.map.is_free(query.start.cell())) return;
    const Point origin = point_in(query.start.cell(), world.chance);
    const detail::Directions exits = detail::only(static_cast<unsigned>(world.chance.between(0, 7)));
    detail::Visibility visibility;
    visibility.bind(world.grid.state().surface);
    const Sightings before = scanned_from(visibility, origin, exits);
    const Rect read = visibility.take_area_read();

    Map inverted = world.map;
    for (int y = 0; y < inverted.height(); ++y) {
      for (int x = 0; x < inverted.width(); ++x) {
        if (detail::is_empty(detail::overlap(read, {x, y, 1, 1})))
          inverted.set({x, y}, world.map.is_free({x, y}) ? blocked : 1);
      }
    }
    const Grid other = inverted.to_grid();
    visibility.bind(other.state().surface);
    EXPECT_EQ(scanned_from(visibility, origin, exits), before);
  });
}

}  // namespace
}  // namespace taut::test
