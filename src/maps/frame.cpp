#include "taut/frame.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <string>
#include <utility>

namespace taut {
namespace {

/// The nearest multiple of 1 / `parts`, if it differs by no more than the rounding error of a sum whose terms
/// are as large as `magnitude`. Otherwise the value itself.
double without_rounding_error(double value, double parts, double magnitude) {
  const double rounded = std::round(value * parts) / parts;
  const bool is_rounding_error =
      std::abs(rounded - value) <= 8 * std::numeric_limits<double>::epsilon() * magnitude;
  return (is_rounding_error ? rounded : value) + 0.0;  // The sum turns -0 into 0.
}

double exact_half_cells(double cells, double magnitude) {
  return without_rounding_error(cells, 2, 4 * magnitude);
}
double exact_decimal(double value, double magnitude) { return without_rounding_error(value, 1e9, magnitude); }

double magnitude_of(Point point) { return std::abs(point.x) + std::abs(point.y); }

double steps_between(Point from, Point to, double spacing) {
  if (spacing == 0) return 1;
  constexpr double tolerance = 1e-9;
  return std::max(1.0, std::ceil(std::hypot(to.x - from.x, to.y - from.y) / spacing - tolerance));
}

/// Divides a segment into equal steps, and appends the pose at the start of each.
void append_poses(std::vector<Pose>& poses, Pose from, Point to, int steps) {
  poses.push_back(from);
  const double magnitude = magnitude_of({from.x, from.y}) + magnitude_of(to);
  for (int step = 1; step < steps; ++step) {
    poses.push_back({exact_decimal(from.x + (to.x - from.x) * step / steps, magnitude),
                     exact_decimal(from.y + (to.y - from.y) * step / steps, magnitude), from.yaw});
  }
}

}  // namespace

bool Frame::is_valid() const {
  return resolution > 0 && std::isfinite(resolution + origin.x + origin.y + origin.yaw);
}

double Frame::to_cells(double meters) const {
  return exact_half_cells(meters / resolution, std::abs(meters / resolution));
}

double Frame::to_meters(double cells) const {
  return exact_decimal(cells * resolution, std::abs(cells * resolution));
}

Point Frame::to_plane(Point world) const {
  const double cos = std::cos(origin.yaw);
  const double sin = std::sin(origin.yaw);
  const Point offset{(world.x - origin.x) / resolution, (world.y - origin.y) / resolution};
  const double magnitude = (magnitude_of(world) + magnitude_of({origin.x, origin.y})) / resolution;
  return {exact_half_cells(cos * offset.x + sin * offset.y, magnitude),
          height - exact_half_cells(cos * offset.y - sin * offset.x, magnitude)};
}

Point Frame::to_world(Point plane) const {
  const double cos = std::cos(origin.yaw);
  const double sin = std::sin(origin.yaw);
  const Point offset{plane.x * resolution, (height - plane.y) * resolution};
  const double magnitude = magnitude_of(offset) + magnitude_of({origin.x, origin.y});
  return {exact_decimal(origin.x + (cos * offset.x - sin * offset.y), magnitude),
          exact_decimal(origin.y + (sin * offset.x + cos * offset.y), magnitude)};
}

Path Frame::to_world(Path path) const {
  for (Point& point : path.points) point = to_world(point);
  path.length = to_meters(path.length);
  path.cost = to_meters(path.cost);
  return path;
}

Endpoint Frame::endpoint(Point world, int floor) const {
  const Point plane = to_plane(world);
  Endpoint endpoint = Endpoint::at(plane, floor);
  if (endpoint.y == plane.y) --endpoint.y;
  return endpoint;
}

std::optional<Cell> Frame::offset_from(const Frame& earlier) const {
  if (resolution != earlier.resolution || origin.yaw != earlier.origin.yaw) return std::nullopt;
  const Point corner = to_plane(earlier.to_world(Point{0, 0}));
  // A window's origin is a running sum, and some publishers round it to a float.
  const auto is_whole = [](double cells) {
    return std::abs(cells - std::round(cells)) <= 0.01 && std::abs(cells) <= 1 << 28;
  };
  if (!is_whole(corner.x) || !is_whole(corner.y)) return std::nullopt;
  return Cell{static_cast<int>(std::round(corner.x)), static_cast<int>(std::round(corner.y))};
}

Path shifted(Path path, Cell offset) {
  for (Point& point : path.points) point = {point.x + offset.x, point.y + offset.y};
  path.first_cell = shifted(path.first_cell, offset);
  path.last_cell = shifted(path.last_cell, offset);
  return path;
}

Result<std::vector<Pose>> poses_along(std::span<const Point> points, double spacing) {
  Result<PathPoses> along = poses_along_path({.points = {points.begin(), points.end()}}, spacing);
  if (!along) return along.error();
  return std::move(along->poses);
}

Result<PathPoses> poses_along_path(const Path& path, double spacing) {
  if (std::isnan(spacing) || spacing < 0) return MapError{"the spacing of poses cannot be negative"};
  const std::vector<Point>& points = path.points;
  const std::vector<bool> leaps = leaps_of(path);
  const auto steps_of = [&](std::size_t i) {
    return leaps[i] ? 1 : steps_between(points[i], points[i + 1], spacing);
  };
  double added = 0;
  for (std::size_t i = 0; i < leaps.size(); ++i) added += steps_of(i) - 1;
  if (added > max_poses) {
    return MapError{"that spacing gives over " + std::to_string(max_poses) + " poses; choose a wider one"};
  }

  PathPoses along;
  along.poses.reserve(points.size() + static_cast<std::size_t>(added));
  double yaw = 0;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const Point from = points[i];
    if (i < leaps.size() && !leaps[i]) {
      const Point to = points[i + 1];
      if (from == to) continue;
      yaw = std::atan2(to.y - from.y, to.x - from.x);
      append_poses(along.poses, {from.x, from.y, yaw}, to, static_cast<int>(steps_of(i)));
    } else {
      along.poses.push_back({from.x, from.y, yaw});
    }
    if (i < path.floors.size()) along.floors.resize(along.poses.size(), path.floors[i]);
  }
  return along;
}

std::vector<bool> leaps_of(const Path& path) {
  std::vector<bool> leaps(std::max<std::size_t>(path.points.size(), 1) - 1);
  const auto mark = [&](std::size_t segment) {
    if (segment < leaps.size()) leaps[segment] = true;
  };
  for (const TakenLink link : path.links) mark(link.segment);
  for (const std::size_t segment : path.wraps) mark(segment);
  return leaps;
}

}  // namespace taut
