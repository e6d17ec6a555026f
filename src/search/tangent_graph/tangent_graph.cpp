#include "search/tangent_graph/tangent_graph.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "geometry/cell_walk.hpp"
#include "geometry/collision.hpp"
#include "grid/sorting.hpp"

namespace taut::detail {
namespace {

/// Past this many edits, looking for the outdated corners takes longer than finding them all again.
constexpr int most_tangent_edits = 32;

Cell wall_cell_of(ConvexCorner corner) {
  return {corner.at.x + std::min(step_x[corner.wall], 0), corner.at.y + std::min(step_y[corner.wall], 0)};
}

/// Whether a straight chain of blocked cells joins the walls of two corners.
bool are_on_one_wall(const BitPlane& free, ConvexCorner a, ConvexCorner b) {
  const Cell from = wall_cell_of(a);
  const Cell to = wall_cell_of(b);
  const int steps = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
  for (int i = 1; i < steps; ++i) {
    if (free.test((from.x * (steps - i) + to.x * i + steps / 2) / steps,
                  (from.y * (steps - i) + to.y * i + steps / 2) / steps))
      return false;
  }
  return true;
}

}  // namespace

void TangentGraph::follow(const Surface& surface, Body body, bool starts_afresh) {
  starts_afresh |= !serves(surface, body);
  int edits = 0;
  const bool is_known = surface.edits().catch_up(mark_, [&](Rect edit) {
    if (starts_afresh || ++edits > most_tangent_edits) return;
    for (Corner& known : corners_) {
      if (!is_empty(overlap(known.area_read, edit))) forget(known);
    }
  });
  body_ = body;
  if (is_known && !starts_afresh && edits <= most_tangent_edits) return;
  ids_.clear();
  corners_.clear();
  corners_.resize(ids_.size());
  edge_count_ = 0;
}

void TangentGraph::forget(Corner& known) {
  edge_count_ -= known.size_in_edges();
  known = {known.corner};
}

void TangentGraph::bind(const Surface& surface) {
  surface_ = &surface;
  visibility_.bind(surface);
}

int TangentGraph::survey_reach() const { return std::clamp(static_cast<int>(2 * body_.radius) + 1, 5, 16); }

Rect TangentGraph::grown_by_body(Rect area) const {
  return grown(area, static_cast<int>(2 * body_.reach()) + 2);
}

CornerId TangentGraph::id_of(ConvexCorner corner) {
  const CornerId id = ids_.id(corner.at);
  if (id == corners_.size()) corners_.emplace_back();
  // After an edit, a corner may face another way. A search in flight must keep the one that it knows.
  if (!corners_[id].is_surveyed && !corners_[id].has_edges) corners_[id].corner = corner;
  return id;
}

/// Calls `visit(is_dead_end, make_edge)` for each tangent to a corner. Most are dead ends, whose angles are
/// not needed.
template <class Visit>
void TangentGraph::for_each_edge(const Pivot& from, PivotId from_id, ConvexCorner corner, Visit visit) {
  for (const PivotId side : {0U, 1U}) {
    const Pivot to(corner, side == 0 ? -1 : 1, body_);
    const std::optional<Tangent> tangent = tangent_between(from, to);
    if (!tangent) continue;
    const CornerId id = id_of(corner);
    const Point exit = surveyed(id).last_exit[side];
    const Point heading = tangent->heading;
    visit(to.side * (exit.x * heading.y - exit.y * heading.x) > angle_tolerance, [&] {
      return Edge{*tangent, from.angle_at(heading), to.angle_at(heading), from_id, 2 * id + side};
    });
  }
}

void TangentGraph::find_edges_from(Point position, Rect area, std::vector<Edge>& edges) {
  seen_.clear();
  visibility_.scan_all_corners(as_sighted(position), all_directions,
                               [&](ConvexCorner corner) { seen_.push_back(corner); });
  visibility_.take_area_read();
  for (const ConvexCorner corner : seen_) {
    for_each_edge(Pivot(position), 0, corner, [&](bool is_dead_end, auto make_edge) {
      if (!is_dead_end || holds(area, {corner.at.x, corner.at.y})) edges.push_back(make_edge());
    });
  }
}

void TangentGraph::find_dead_ends(PivotId id, Rect area, std::vector<Edge>& edges) {
  if (is_empty(overlap(corners_[id / 2].area_read, area))) return;
  // By index, since a new corner moves the others.
  for (std::size_t i = 0; i < corners_[id / 2].behind_dead_ends.size(); ++i) {
    const Vertex at = corners_[id / 2].behind_dead_ends[i].unpack();
    const std::optional<ConvexCorner> corner =
        holds(area, {at.x, at.y}) ? convex_corner_at(surface_->rows(), at) : std::nullopt;
    if (!corner) continue;
    for_each_edge(pivot(id), id, *corner, [&](bool is_dead_end, auto make_edge) {
      if (is_dead_end) edges.push_back(make_edge());
    });
  }
}

std::span<TangentGraph::Edge> TangentGraph::edges_from(PivotId id) {
  if (!corners_[id / 2].has_edges) find_edges(id / 2);
  return corners_[id / 2].edges[id % 2];
}

void TangentGraph::find_edges(CornerId id) {
  const ConvexCorner from = corners_[id].corner;
  const std::array pivots{pivot(2 * id), pivot(2 * id + 1)};
  seen_.clear();
  visibility_.scan_all_corners(corner_point(from.at), all_directions & ~only(from.wall),
                               [&](ConvexCorner corner) { seen_.push_back(corner); });
  found_dead_ends_.clear();
  for (std::vector<Edge>& found : found_) found.clear();
  for (const ConvexCorner corner : seen_) {
    bool has_dead_end = false;
    for (const PivotId side : {0U, 1U}) {
      for_each_edge(pivots[side], 2 * id + side, corner, [&](bool is_dead_end, auto make_edge) {
        has_dead_end |= is_dead_end;
        if (!is_dead_end) found_[side].push_back(make_edge());
      });
    }
    if (has_dead_end) found_dead_ends_.emplace_back(corner.at);
  }
  // Ties go by place, since numbers depend on what was searched before.
  const auto rank = [&](const Edge& edge) {
    return std::tuple(-edge.departure, PackedVertex(ids_.place(edge.to / 2)).bits, edge.to % 2);
  };
  for (std::vector<Edge>& found : found_)
    sort_by(found, [&](const Edge& a, const Edge& b) { return rank(a) < rank(b); });
  Corner& known = corners_[id];
  known.edges = found_;
  known.behind_dead_ends = found_dead_ends_;
  known.has_edges = true;
  // Whether an edge is a dead end depends on the cells around its far corner.
  known.area_read =
      enclosing(known.area_read, grown_by_body(grown(visibility_.take_area_read(), survey_reach())));
  edge_count_ += known.size_in_edges();
}

void TangentGraph::fill() {
  constexpr std::size_t most_corners = std::size_t{1} << 16U;
  constexpr std::int64_t sightings_per_corner = 300;
  if (surface_->corner_count() > most_corners) return;
  std::int64_t sightings_left = 1000 * sightings_per_corner;
  for_each_convex_corner(surface_->rows(), [&](ConvexCorner corner) {
    if (sightings_left < 0 || edge_count_ > most_edges / 2) return;
    const CornerId id = id_of(corner);
    if (corners_[id].has_edges) return;
    find_edges(id);
    sightings_left += sightings_per_corner - std::ssize(seen_);
  });
}

bool TangentGraph::is_arc_clear(PivotId id, double first, double second) {
  const std::vector<double>& barriers = surveyed(id / 2).barriers;
  if (barriers.empty()) return true;
  const Pivot around = pivot(id);
  return std::none_of(barriers.begin(), barriers.end(), [&](double barrier) {
    const double angle =
        around.side * around.outward.x * around.outward.y > 0 ? barrier : std::numbers::pi / 2 - barrier;
    return (first < angle) != (second < angle);
  });
}

const TangentGraph::Corner& TangentGraph::survey(Corner& known) {
  find_barriers(known);
  find_last_exits(known);
  known.is_surveyed = true;
  const Rect window = grown({known.corner.at.x, known.corner.at.y, 0, 0}, survey_reach());
  known.area_read = enclosing(known.area_read, grown_by_body(window));
  return known;
}

// A run of blocked cells cuts one stretch out of the circle, around the direction of its nearest point.
// Unless that direction is strictly inside the outward quadrant, the stretch is at an end of the arc.
void TangentGraph::find_barriers(Corner& known) const {
  const Vertex at = known.corner.at;
  const Direction outward = opposite(known.corner.wall);
  const double diameter = 2 * (body_.radius - contact_tolerance);
  const auto is_wall = [&](int across, int down) {
    const Cell cell{at.x + step_x[outward] * across + std::min(step_x[outward], 0),
                    at.y + step_y[outward] * down + std::min(step_y[outward], 0)};
    return surface_->layout().contains(cell) && !surface_->is_free(cell);
  };
  for (int down = 1; down < diameter; ++down) {
    for (int across = 1; across * across + down * down < diameter * diameter; ++across) {
      if (!is_wall(across, down) || is_wall(across - 1, down) || is_wall(across, down - 1)) continue;
      const double distance = length_of(across, down);
      known.barriers.push_back(angle_of(across / distance, down / distance));
    }
  }
}

// If the body cannot pass between this corner and another, a clear tangent along both shuts off a pocket. A
// path that enters the pocket and leaves it again is longer than one along that tangent.
void TangentGraph::find_last_exits(Corner& known) const {
  const BitPlane& free = surface_->rows();
  const ConvexCorner from = known.corner;
  const Rect window = overlap(grown({from.at.x, from.at.y, 1, 1}, survey_reach()), free.bounds());
  std::array<double, 2> least{std::numbers::pi / 2, std::numbers::pi / 2};
  known.last_exit = {};
  for (int y = window.y; y < bottom_of(window); ++y) {
    for (Word left = convex_corners(free, window.x, y) & low_bits(window.width); left != 0;
         left &= left - 1) {
      const std::optional<ConvexCorner> to = convex_corner_at(free, {window.x + std::countr_zero(left), y});
      if (!to || to->at == from.at) continue;
      const bool is_too_near =
          distance(corner_point(from.at), corner_point(to->at)) < 2 * (body_.radius - contact_tolerance);
      if (!is_too_near && !are_on_one_wall(free, from, *to)) continue;
      for (const std::size_t side : {0U, 1U}) {
        const Pivot first(from, side == 0 ? -1 : 1, body_);
        const Pivot second(*to, first.side, body_);
        const std::optional<Tangent> tangent = tangent_between(first, second);
        if (!tangent || first.angle_at(tangent->heading) >= least[side]) continue;
        if (!keeps_clear(*surface_, first.touching_point(tangent->heading),
                         second.touching_point(tangent->heading), body_))
          continue;
        least[side] = first.angle_at(tangent->heading);
        known.last_exit[side] = tangent->heading;
      }
    }
  }
}

}  // namespace taut::detail
