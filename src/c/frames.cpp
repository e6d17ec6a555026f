#include "taut/frame.hpp"
#include "values.hpp"

using namespace taut::c;

namespace {

template <class Convert>
taut_status convert_points(const taut_frame* frame, const taut_point* from, taut_point* to, size_t count,
                           Convert convert) {
  return guarded([&] {
    const taut::Frame world = to_frame(required(frame, "frame"));
    const auto given = array(from, count, "the array of points");
    std::transform(given.begin(), given.end(), array(to, count, "the place for the points").begin(),
                   [&](taut_point point) { return from_point(convert(world, to_point(point))); });
  });
}

}  // namespace

taut_status taut_frame_to_plane(const taut_frame* frame, const taut_point* world, taut_point* plane,
                                size_t count) {
  return convert_points(frame, world, plane, count,
                        [](const taut::Frame& by, taut::Point point) { return by.to_plane(point); });
}

taut_status taut_frame_to_world(const taut_frame* frame, const taut_point* plane, taut_point* world,
                                size_t count) {
  return convert_points(frame, plane, world, count,
                        [](const taut::Frame& by, taut::Point point) { return by.to_world(point); });
}

taut_status taut_poses_along(const taut_point* points, size_t point_count, double spacing, taut_pose* poses,
                             size_t capacity, size_t* count) {
  return guarded([&] {
    std::vector<taut::Point> path;
    convert_all(array(points, point_count, "points"), path, to_point);
    const auto along = unwrap(taut::poses_along(path, spacing), TAUT_INVALID_ARGUMENT);
    claim(poses, capacity, along.size(), count);
    for (const auto [x, y, yaw] : along) *poses++ = {x, y, yaw};
  });
}
