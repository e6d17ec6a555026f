#include "geometry/tight_gaps.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "geometry/cell_walk.hpp"
#include "geometry/collision.hpp"
#include "grid/corner.hpp"

namespace taut::detail {
namespace {

/// From one corner of a tight gap to the other, in the first quadrant. The lattice passes those at 45
/// degrees.
std::vector<Cell> spans_of_tight_gaps(double radius) {
  const double least = 2 * (radius - contact_tolerance);
  const double most = 2 * radius + 0.5;
  std::vector<Cell> spans;
  for (int y = 1; y < most; ++y) {
    const auto first = static_cast<int>(std::sqrt(std::max(1.0, least * least - y * y)));
    for (int x = first; x * x + y * y < most * most; ++x) {
      if (x != y && x * x + y * y >= least * least) spans.push_back({x, y});
    }
  }
  return spans;
}

}  // namespace

TightGaps::TightGaps(const Surface& surface, Body disc) : surface_(surface), disc_(disc) {
  const std::vector<Cell> spans = spans_of_tight_gaps(disc.radius);
  if (spans.empty()) return;
  for_each_convex_corner(surface.rows(), [&](ConvexCorner upper) {
    if (step_y[upper.wall] > 0) return;
    for (const Cell span : spans) {
      const Vertex lower{upper.at.x - step_x[upper.wall] * span.x, upper.at.y + span.y};
      const HalfPoint middle{upper.at.x + lower.x, upper.at.y + lower.y};
      if (surface.layout().contains({lower.x, lower.y}) && surface.half_lattice()->is_open(middle) &&
          convex_corner_at(surface.rows(), lower) == ConvexCorner{lower, opposite(upper.wall)})
        join_across(middle, upper.at, lower);
    }
  });
}

/// The way out of a gap is straight, or along the circle around one of its corners.
void TightGaps::join_across(HalfPoint middle, Vertex first, Vertex second) {
  const std::uint64_t region = surface_.half_lattice()->components().of({middle.x, middle.y});
  join_in_sight(region, plane_point(middle), HalfLattice::reach_out_of_gaps(disc_.radius));
  for (const Vertex corner : {first, second}) {
    for (const int side : {-1, 1})
      join_along_circle(region, plane_point(corner, Vertices::corners), plane_point(middle), side);
  }
}

void TightGaps::join_along_circle(std::uint64_t region, Point center, Point from, int side) {
  constexpr int steps_per_cell = 8;
  const double turn = side / (steps_per_cell * disc_.radius);
  Point spoke{from.x - center.x, from.y - center.y};
  for (int step = 0; step < steps_per_cell * HalfLattice::reach_out_of_gaps(disc_.radius) / 2; ++step) {
    const double scale = disc_.radius / length_of(spoke.x, spoke.y);
    const Point at{center.x + spoke.x * scale, center.y + spoke.y * scale};
    if (!keeps_clear(surface_, at, at, disc_)) return;
    join_in_sight(region, at, 1);
    spoke = {spoke.x - turn * spoke.y, spoke.y + turn * spoke.x};
  }
}

/// Joins a region with those that the disc can go straight to, within so many half cells.
void TightGaps::join_in_sight(std::uint64_t region, Point from, int reach) {
  const HalfLattice& lattice = *surface_.half_lattice();
  const Rect window =
      overlap(grown({static_cast<int>(2 * from.x) + 1, static_cast<int>(2 * from.y) + 1, 0, 0}, reach),
              {0, 0, 2 * surface_.layout().width(), 2 * surface_.layout().height()});
  for (int y = window.y; y < bottom_of(window); ++y) {
    for (int x = window.x; x < right_of(window); ++x) {
      if (!lattice.is_open({x, y})) continue;
      const std::uint64_t own = joined_region(region);
      const std::uint64_t other = joined_region(lattice.components().of({x, y}));
      if (other != own && keeps_clear(surface_, from, plane_point({x, y}), disc_))
        parents_[std::max(own, other)] = std::min(own, other);
    }
  }
}

std::uint64_t TightGaps::joined_region(std::uint64_t region) const {
  for (auto parent = parents_.find(region); parent != parents_.end(); parent = parents_.find(region))
    region = parent->second;
  return region;
}

}  // namespace taut::detail
