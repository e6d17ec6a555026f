#include <utility>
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

TAUT_EXPORT bool taut_poses(const Point* points, std::size_t count, double spacing) {
  static std::vector<Pose> held;
  Result<std::vector<Pose>> poses = poses_along({points, count}, spacing);
  if (!succeeded(poses)) return false;
  held = *std::move(poses);
  answer_flat<double>(held);
  return true;
}

}  // namespace taut::binding
