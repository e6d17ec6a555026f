#include <algorithm>
#include <string>

#include "taut/vehicle.hpp"
#include "vehicle/kinematics.hpp"

namespace taut {
namespace {

using detail::driving::Stance;

constexpr double widest_turn_between_poses = 0.1;

double steps_along(const Motion& motion, double spacing) {
  if (spacing == 0) return 1;
  const double steps = std::max(motion.length / spacing, std::abs(motion.turn) / widest_turn_between_poses);
  return std::max(1.0, std::ceil(steps - 1e-9));
}

/// A yaw in the plane as one in the world, and also the other way around.
double mirrored_yaw(const Frame& frame, double yaw) {
  const double mirrored = frame.origin.yaw - yaw;
  return std::isfinite(mirrored) ? std::remainder(mirrored, detail::driving::full_turn) + 0.0 : mirrored;
}

VehiclePath converted(VehiclePath path, const Frame& frame, Pose (*convert_pose)(const Frame&, Pose),
                      double (Frame::*convert_length)(double) const) {
  if (!path) return path;
  path.length = (frame.*convert_length)(path.length);
  path.cost = (frame.*convert_length)(path.cost);
  path.start = convert_pose(frame, path.start);
  path.end = convert_pose(frame, path.end);
  for (Motion& motion : path.motions) {
    motion = {convert_pose(frame, motion.from), (frame.*convert_length)(motion.length), 0.0 - motion.turn,
              motion.is_reverse};
  }
  return path;
}

}  // namespace

std::vector<Point> rectangle_footprint(double length, double width) {
  return {
      {length / 2, width / 2}, {length / 2, -width / 2}, {-length / 2, -width / 2}, {-length / 2, width / 2}};
}

std::vector<Point> footprint_at(std::span<const Point> footprint, Pose pose) {
  const Stance stance(pose);
  std::vector<Point> corners;
  for (const Point corner : footprint) corners.push_back(stance.place(corner));
  return corners;
}

Pose Motion::at(double share) const {
  if (share == 0) return from;
  return Stance(from).after({share * (is_reverse ? -length : length), share * turn}).pose();
}

Result<VehiclePoses> poses_along_drive(const VehiclePath& path, double spacing) {
  if (std::isnan(spacing) || spacing < 0) return MapError{"the spacing of poses cannot be negative"};
  double count = 1;
  for (const Motion& motion : path.motions) count += steps_along(motion, spacing);
  if (!(count <= max_poses))
    return MapError{"that spacing gives over " + std::to_string(max_poses) + " poses; choose a wider one"};
  VehiclePoses along;
  if (!path) return along;
  along.poses.reserve(static_cast<std::size_t>(count));
  for (const Motion& motion : path.motions) {
    const auto steps = static_cast<int>(steps_along(motion, spacing));
    for (int step = 0; step < steps; ++step) along.poses.push_back(motion.at(1.0 * step / steps));
    along.is_reverse.resize(along.poses.size(), motion.is_reverse);
  }
  along.poses.push_back(path.end);
  along.is_reverse.push_back(!path.motions.empty() && path.motions.back().is_reverse);
  return along;
}

Pose to_plane(const Frame& frame, Pose world) {
  const Point at = frame.to_plane({world.x, world.y});
  return {at.x, at.y, mirrored_yaw(frame, world.yaw)};
}

Pose to_world(const Frame& frame, Pose plane) {
  const Point at = frame.to_world(Point{plane.x, plane.y});
  return {at.x, at.y, mirrored_yaw(frame, plane.yaw)};
}

VehicleGoal to_plane(const Frame& frame, VehicleGoal world) {
  world.at = frame.to_plane(world.at);
  if (world.yaw) world.yaw = mirrored_yaw(frame, *world.yaw);
  world.within = frame.to_cells(world.within);
  return world;
}

Vehicle to_plane(const Frame& frame, Vehicle world) {
  for (Point& corner : world.footprint) corner = {frame.to_cells(corner.x), frame.to_cells(-corner.y)};
  world.turning_radius = frame.to_cells(world.turning_radius);
  world.gear_cost = frame.to_cells(world.gear_cost);
  world.wall_decay *= frame.resolution;
  return world;
}

VehiclePath to_plane(const Frame& frame, VehiclePath world) {
  return converted(std::move(world), frame, to_plane, &Frame::to_cells);
}

VehiclePath to_world(const Frame& frame, VehiclePath plane) {
  return converted(std::move(plane), frame, to_world, &Frame::to_meters);
}

}  // namespace taut
