#include "search/tuned/exact/edges.hpp"

#include <algorithm>

#include "grid/sorting.hpp"

namespace taut::detail {
namespace {

/// Ends a scan as soon as it shows more than a pocket.
struct PocketLimit {
  static constexpr int rows_between_checks = EdgeFinder::pocket_side;

  bool admits(Direction /*quadrant*/, Cone /*cone*/, double rise) {
    is_exceeded |= rise > side;
    return !is_exceeded;
  }

  int side;
  bool is_exceeded = false;
};

}  // namespace

template <class Visit, class Limit>
void EdgeFinder::scan_taut_cone(Vertex at, Bend bend, Tilts tilts, Visit visit, Limit& limit) {
  const auto scan_axis = [&](Direction axis) {
    if (const auto corner = visibility_.scan_axis(corner_point(at), axis)) visit(*corner);
  };
  if (tilts.least == 0) scan_axis(bend.along_wall());
  visibility_.scan(corner_point(at), bend.quadrant(), bend.cone(tilts), visit, limit);
  if (tilts.most == upright) scan_axis(bend.off_wall());
}

bool EdgeFinder::is_dead_end(Vertex at, Bend bend, Tilt arrival, int side) {
  PocketLimit limit{side};
  scan_taut_cone(
      at, bend, {0, arrival}, [&](ConvexCorner) { limit.is_exceeded = true; }, limit);
  const Rect read = visibility_.take_area_read();
  // Cells further out than a pocket reaches cannot change the answer, so edits there need not drop the edges.
  area_read_ = enclosing(area_read_, overlap(read, grown({at.x, at.y, 0, 0}, side + 2)));
  return !limit.is_exceeded && std::max(read.width, read.height) <= side;
}

std::span<const Edge> EdgeFinder::from_end(Point origin, Directions exits, Directions excluded,
                                           Horizon& horizon) {
  seen_.clear();
  visibility_.scan_around(
      origin, exits, [&](ConvexCorner corner) { seen_.push_back(corner); }, horizon, excluded);
  visibility_.take_area_read();
  edges_.clear();
  if (horizon.is_spent()) return edges_;
  for (const ConvexCorner corner : seen_) {
    if (!horizon.admits(corner_point(corner.at))) continue;
    const double dx = corner.at.x - origin.x;
    const double dy = corner.at.y - origin.y;
    const Bend bend(corner.wall, dx, dy);
    edges_.push_back({length_of(dx, dy), CornerWrap(ids_.id(corner.at), bend), 0, bend.tilt(dx, dy)});
  }
  return edges_;
}

std::span<const Edge> EdgeFinder::from_wrap(CornerWrap wrap, Tilts tilts, bool keeps_dead_ends,
                                            Horizon& horizon) {
  const Vertex from = ids_.place(wrap.corner());
  seen_.clear();
  scan_taut_cone(
      from, wrap.bend(), tilts, [&](ConvexCorner corner) { seen_.push_back(corner); }, horizon);
  area_read_ = enclosing(visibility_.take_area_read(), {from.x - 1, from.y - 1, 2, 2});
  edges_.clear();
  for (const ConvexCorner corner : seen_) {
    const double dx = corner.at.x - from.x;
    const double dy = corner.at.y - from.y;
    const Tilt departure = wrap.bend().tilt(dx, dy);
    if (departure < tilts.least || departure > tilts.most || !horizon.admits(corner_point(corner.at)))
      continue;
    const Bend bend(corner.wall, dx, dy);
    const Tilt arrival = bend.tilt(dx, dy);
    if (!keeps_dead_ends && is_dead_end(corner.at, bend, arrival)) continue;
    edges_.push_back({length_of(dx, dy), CornerWrap(ids_.id(corner.at), bend), departure, arrival});
  }
  // Ties go by place, since ids depend on what was searched before.
  sort_by(edges_, [&](const Edge& a, const Edge& b) {
    if (a.departure != b.departure) return a.departure < b.departure;
    return PackedVertex(ids_.place(a.to.corner())).bits < PackedVertex(ids_.place(b.to.corner())).bits;
  });
  return edges_;
}

}  // namespace taut::detail
