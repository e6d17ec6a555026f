#include <cstdint>
#include <vector>

#include "../binding.hpp"
#include "../message.hpp"
#include "taut/frame.hpp"

namespace taut::binding {

enum class Conversion : std::uint8_t { to_cells, to_meters, to_plane, to_world, endpoint };

TAUT_EXPORT void taut_frame_convert(Conversion conversion, double x, double y) {
  Arguments in;
  const Frame frame{in.number(), {in.number(), in.number(), in.number()}, in.whole()};
  if (conversion == Conversion::endpoint) {
    const Endpoint end = frame.endpoint({x, y});
    const Point position = end.position.value_or(Point{});
    answer({position.x, position.y, number_of(end.x), number_of(end.y)});
  } else if (conversion == Conversion::to_plane || conversion == Conversion::to_world) {
    const Point point =
        conversion == Conversion::to_plane ? frame.to_plane({x, y}) : frame.to_world(Point{x, y});
    answer({point.x, point.y});
  } else {
    answer({conversion == Conversion::to_cells ? frame.to_cells(x) : frame.to_meters(x)});
  }
}

TAUT_EXPORT bool taut_poses(const Point* points, std::size_t count, double spacing) {
  const Result<std::vector<Pose>> poses = poses_along({points, count}, spacing);
  if (!succeeded(poses)) return false;
  List list;
  for (const Pose pose : *poses) list.add({pose.x, pose.y, pose.yaw});
  list.answer();
  return true;
}

}  // namespace taut::binding
