#include <vector>

#include "../binding.hpp"
#include "../message.hpp"
#include "taut/frame.hpp"

namespace taut::binding {

TAUT_EXPORT double taut_frame_to_cells(double meters) { return arguments<Frame>().to_cells(meters); }

TAUT_EXPORT double taut_frame_to_meters(double cells) { return arguments<Frame>().to_meters(cells); }

TAUT_EXPORT void taut_frame_to_plane(double x, double y) { answer(arguments<Frame>().to_plane({x, y})); }

TAUT_EXPORT void taut_frame_to_world(double x, double y) { answer(arguments<Frame>().to_world(Point{x, y})); }

TAUT_EXPORT void taut_frame_endpoint(double x, double y) { answer(arguments<Frame>().endpoint({x, y})); }

/// Answers with x, y and the yaw of each pose, and its floor if the path has floors.
TAUT_EXPORT bool taut_poses(double spacing) {
  static std::vector<double> numbers;
  const Result<PathPoses> along = poses_along_path(arguments<Course>(), spacing);
  if (!succeeded(along)) return false;
  numbers.clear();
  for (std::size_t i = 0; i < along->poses.size(); ++i) {
    const auto [x, y, yaw] = along->poses[i];
    numbers.insert(numbers.end(), {x, y, yaw});
    if (!along->floors.empty()) numbers.push_back(along->floors[i]);
  }
  answer_flat<double>(numbers);
  return true;
}

}  // namespace taut::binding
