#include <cmath>

#include "handles.hpp"
#include "taut/maps/ros.hpp"
#include "values.hpp"

using namespace taut::c;

static_assert(TAUT_ROS_RAW + 1 == taut::names<taut::RosMode>.size() &&
              TAUT_TERRAIN_UNKNOWN == taut::unknown_terrain);

struct taut_image {
  taut::Image image;
};

taut_status taut_image_from_samples(int32_t width, int32_t height, int32_t channels, int32_t bits,
                                    const void* samples, size_t count, taut_image** image) {
  const auto make = [&](const auto* first) {
    return new taut_image{unwrap(taut::make_image(width, height, channels, array(first, count, "samples")))};
  };
  return create(image, [&] {
    if (bits != 8 && bits != 16) reject("bits", "must be 8 or 16");
    return bits == 8 ? make(static_cast<const uint8_t*>(samples))
                     : make(static_cast<const uint16_t*>(samples));
  });
}

taut_status taut_image_parse(const void* bytes, size_t size, taut_image** image) {
  return create(image,
                [&] { return new taut_image{unwrap(taut::parse_netpbm(characters(bytes, size, "bytes")))}; });
}

void taut_image_destroy(taut_image* image) { delete image; }

taut_status taut_init_image_options(taut_image_options* options, size_t struct_size) {
  return init_options(options, struct_size, {.threshold = -1, .unknown_cost = taut::blocked});
}

taut_status taut_grid_from_image(const taut_image* image, const taut_image_options* options,
                                 taut_grid** grid) {
  return create_grid(grid, [&] {
    const taut_image_options given = read_options(options, taut_default_image_options());
    taut::ImageOptions reading{.as_costs = given.as_costs != 0};
    if (given.threshold != -1) reading.threshold = given.threshold;
    return unwrap(
        taut::grid_from_image(required(image, "image").image, reading, to_unknown_cost(given.unknown_cost)));
  });
}

taut_status taut_init_ros_options(taut_ros_options* options, size_t struct_size) {
  const taut::RosSettings defaults;
  return init_options(options, struct_size,
                      {.occupied_thresh = defaults.occupied_thresh,
                       .free_thresh = defaults.free_thresh,
                       .mode = static_cast<taut_ros_mode>(defaults.mode),
                       .unknown_cost = taut::blocked,
                       .speed_base = taut::SpeedMask().base,
                       .speed_multiplier = taut::SpeedMask().multiplier});
}

taut_status taut_grid_from_ros(const taut_image* image, const taut_ros_options* options, taut_grid** grid) {
  return create_grid(grid, [&] {
    const taut_ros_options given = read_options(options, taut_default_ros_options());
    if (!std::isfinite(given.occupied_thresh + given.free_thresh)) reject("a threshold", "is no number");
    const taut::RosSettings settings{.mode = to_enum<taut::RosMode>(given.mode, "mode"),
                                     .negate = given.negate != 0,
                                     .occupied_thresh = given.occupied_thresh,
                                     .free_thresh = given.free_thresh};
    std::optional<taut::SpeedMask> speed_mask;
    if (given.is_speed_mask != 0) speed_mask = {given.speed_base, given.speed_multiplier};
    return unwrap(taut::grid_from_ros(required(image, "image").image, settings,
                                      to_unknown_cost(given.unknown_cost), speed_mask));
  });
}
