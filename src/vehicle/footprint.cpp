#include "vehicle/footprint.hpp"

#include <algorithm>
#include <cstddef>

#include "taut/vehicle.hpp"

namespace taut::detail::driving {
namespace {

/// A vehicle without a footprint or a radius is a disc this small, so that it cannot slip through a pinch.
constexpr double least_padding = 1e-3;

/// Without the corners that repeat the one before, as a closed ring's last does.
std::vector<Point> distinct_corners(std::span<const Point> polygon) {
  std::vector<Point> corners;
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    if (polygon[i] != polygon[(i + 1) % polygon.size()]) corners.push_back(polygon[i]);
  }
  return corners;
}

std::vector<Segment> edges_of(std::span<const Point> corners) {
  std::vector<Segment> edges;
  for (std::size_t i = 0; corners.size() > 1 && i < corners.size(); ++i)
    edges.push_back({corners[i], corners[(i + 1) % corners.size()]});
  return edges;
}

double signed_area(std::span<const Segment> edges) {
  double twice = 0;
  for (const auto& [from, to] : edges) twice += cross(from, to);
  return twice / 2;
}

bool encloses(std::span<const Segment> edges, Point point) {
  bool is_inside = false;
  for (const auto& [from, to] : edges) {
    if ((from.y > point.y) != (to.y > point.y) && (cross(to - from, point - from) > 0) == (to.y > from.y))
      is_inside = !is_inside;
  }
  return is_inside;
}

/// The distance to the polygon's border, negative outside.
double depth_in(std::span<const Segment> edges, Point point) {
  double distance = infinity;
  for (const Segment& edge : edges) distance = std::min(distance, distance_between(point, edge));
  return encloses(edges, point) ? distance : -distance;
}

/// The corners after each edge has moved inward by `margin`.
std::vector<Point> inset_corners(std::span<const Segment> edges, double margin) {
  const double inward = signed_area(edges) > 0 ? 1 : -1;
  const auto normal = [&](Segment edge) {
    return (inward / norm(edge.to - edge.from)) * perpendicular(edge.to - edge.from);
  };
  std::vector<Point> corners;
  Point before = normal(edges.back());
  for (const Segment& edge : edges) {
    const Point after = normal(edge);
    corners.push_back(edge.from + (margin / std::max(1 + dot(before, after), 1e-4)) * (before + after));
    before = after;
  }
  return corners;
}

}  // namespace

double distance_between(Point point, Segment segment) {
  const Point along = segment.to - segment.from;
  const double share = std::clamp(dot(point - segment.from, along) / dot(along, along), 0.0, 1.0);
  return norm(point - segment.from - share * along);
}

double distance_between(Segment a, Segment b) {
  const auto separates = [](Segment line, Segment other) {
    return cross(line.to - line.from, other.from - line.from) *
               cross(line.to - line.from, other.to - line.from) <
           0;
  };
  if (separates(a, b) && separates(b, a)) return 0;
  return std::min({distance_between(a.from, b), distance_between(a.to, b), distance_between(b.from, a),
                   distance_between(b.to, a)});
}

std::string_view objection_to_footprint(std::span<const Point> corners) {
  if (corners.empty()) return {};
  if (corners.size() > Vehicle::max_corners) return "a footprint may have at most 64 corners";
  for (const Point corner : corners) {
    if (!(norm(corner) <= Vehicle::max_reach))
      return "each corner of a footprint must be within 1000 cells of the pose";
  }
  const std::vector<Segment> edges = edges_of(distinct_corners(corners));
  for (std::size_t i = 0; i < edges.size(); ++i) {
    if (norm(edges[i].to - edges[i].from) < 1e-4) return "two corners of the footprint nearly coincide";
    for (std::size_t j = i + 2; j < edges.size() - (i == 0 ? 1 : 0); ++j) {
      if (distance_between(edges[i], edges[j]) < 1e-5)
        return "the footprint's edges cross; list its corners in order around it";
    }
  }
  if (std::abs(signed_area(edges)) < 1e-6) return "a footprint needs three corners or more, and an area";
  if (depth_in(edges, {}) < -1e-9) return "the footprint must hold the pose, which is its point 0,0";
  return {};
}

Footprint::Footprint(std::span<const Point> polygon, double radius, bool is_core_on_pose) {
  if (polygon.empty()) {
    corners = {{}};
    reach = padding = std::max(radius, least_padding) - contact_slack;
    width = 2 * padding;
    core = {{}, padding};
    inner = cover = {core};
    return;
  }
  corners = distinct_corners(polygon);
  padding = std::max(radius - contact_slack, 0.0);
  if (padding == 0) corners = inset_corners(edges_of(corners), contact_slack);
  edges = edges_of(corners);

  Point low = corners.front();
  Point high = low;
  for (const Point corner : corners) {
    low = {std::min(low.x, corner.x), std::min(low.y, corner.y)};
    high = {std::max(high.x, corner.x), std::max(high.y, corner.y)};
    reach = std::max(reach, norm(corner) + padding);
  }
  const Point middle = 0.5 * (low + high);
  const Point size = high - low;
  width = size.y + 2 * padding;
  middle_y = middle.y;
  const Point axis = size.x >= size.y ? Point{1, 0} : Point{0, 1};
  const double length = std::max(size.x, size.y);
  const double breadth = std::min(size.x, size.y);
  const int count = static_cast<int>(std::min(std::ceil(1.3 * length / (breadth + 2 * padding)), 8.0));
  for (int i = 0; i < count; ++i) {
    const double slice = length / count;
    cover.push_back({middle + ((i + 0.5) * slice - length / 2) * axis, norm({slice, breadth}) / 2 + padding});
    const Point center =
        count == 1 ? middle : middle + ((length - breadth) * (i / (count - 1.0) - 0.5)) * axis;
    if (depth_in(edges, center) > 0) inner.push_back({center, depth_in(edges, center) + padding});
  }

  // Of discs that are equally large, the one nearest to the pose follows it best.
  core = {{}, std::max(depth_in(edges, {}) + padding, 0.0)};
  constexpr int samples = 16;
  const auto merit = [](Disc disc) { return disc.radius - 1e-3 * norm(disc.center); };
  const bool is_settled = is_core_on_pose && core.radius > least_padding;
  for (int i = 1; i < samples && !is_settled; ++i) {
    for (int j = 1; j < samples; ++j) {
      const Point center = low + (1.0 / samples) * Point{i * size.x, j * size.y};
      const Disc disc{center, depth_in(edges, center) + padding};
      if (merit(disc) > merit(core)) core = disc;
    }
  }
  if (inner.empty()) inner = {core};
}

bool Footprint::overlaps(Segment segment) const {
  if (edges.empty()) return distance_between(corners.front(), segment) <= padding;
  for (const Segment& edge : edges) {
    if (distance_between(edge, segment) <= padding) return true;
  }
  return encloses(edges, segment.from);
}

double Footprint::travel(Move move) const {
  if (move.turn == 0) return std::abs(move.distance);
  double most = 0;
  for (const Point corner : corners) {
    const Point velocity = Point{move.distance, 0} + move.turn * perpendicular(corner);
    most = std::max(most, dot(velocity, velocity));
  }
  return std::sqrt(most);
}

}  // namespace taut::detail::driving
