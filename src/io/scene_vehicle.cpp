#include <algorithm>
#include <cmath>
#include <utility>

#include "io/scene.hpp"
#include "taut/vehicle.hpp"

namespace taut::detail {
namespace {

constexpr Rgb forward_green = 0x0E9F5B;
constexpr Rgb reverse_orange = 0xE08A1E;

void add_outline(Strokes& strokes, const std::vector<Point>& footprint, Pose pose) {
  std::vector<Point> corners =
      footprint.empty() ? std::vector{Point{pose.x, pose.y}} : footprint_at(footprint, pose);
  corners.push_back(corners.front());
  add_line_through(strokes, corners);
}

std::vector<Pose> poses_on(const Motion& motion, double spacing, double widest_turn) {
  const double count = std::max({1.0, motion.length / spacing, std::abs(motion.turn) / widest_turn});
  const auto steps = static_cast<int>(std::ceil(std::min(count, 4096.0)));
  std::vector<Pose> poses;
  for (int step = 0; step <= steps; ++step) poses.push_back(motion.at(1.0 * step / steps));
  return poses;
}

}  // namespace

/// The track of the pose, in orange where it goes backward, and the body every so often.
void Scene::add_drive(const Drive& drive) {
  double reach = drive.padding;
  for (const Point corner : drive.footprint) reach = std::max(reach, std::hypot(corner.x, corner.y));
  reach = width_of(reach, 12);
  Layer bodies{"body", forward_green, width_of(0.05, 1), {}, 0.45};
  Layer forward{"path", forward_green, width_of(0.14, 3)};
  Layer backward{"reverse", reverse_orange, forward.width};
  for (const Motion& motion : drive.path.motions) {
    for (const Pose pose : poses_on(motion, reach, 0.4)) add_outline(bodies.strokes, drive.footprint, pose);
    std::vector<Point> track;
    for (const Pose pose : poses_on(motion, motion.length + 1, 0.05)) track.push_back({pose.x, pose.y});
    add_line_through((motion.is_reverse ? backward : forward).strokes, track);
  }
  if (drive.padding > 0)
    layers_.push_back({"margin", forward_green, 2 * drive.padding, bodies.strokes, 0.15});
  for (Layer* layer : {&bodies, &forward, &backward}) layers_.push_back(std::move(*layer));

  const auto add_end = [&](std::string_view name, Rgb color, Pose pose) {
    Layer end{name, color, width_of(0.1, 2)};
    add_outline(end.strokes, drive.footprint, pose);
    const Pose tip = Motion{pose, width_of(reach, 24)}.at(1);
    const Stroke arrow{{pose.x, pose.y}, {tip.x, tip.y}};
    end.strokes.push_back(arrow);
    add_arrowhead(end.strokes, arrow, width_of(reach, 24) / 4);
    layers_.push_back(std::move(end));
  };
  if (drive.start) add_end("start-pose", forward_green, *drive.start);
  if (drive.goal) add_end("goal-pose", goal_violet, *drive.goal);
}

}  // namespace taut::detail
