#include "handles.hpp"
#include "taut/maps/costmap.hpp"
#include "values.hpp"

using namespace taut::c;

namespace {

template <class Value>
taut::GridMessage<Value> to_message(const taut_map_metadata* metadata, const Value* data, size_t count) {
  const auto [width, height, resolution, origin] = required(metadata, "metadata");
  return {width, height, resolution, {origin.x, origin.y, origin.yaw}, array(data, count, "data")};
}

taut::CostmapOptions to_costmap_options(const taut_costmap_options* options) {
  const taut_costmap_options given = read_options(options, taut_default_costmap_options());
  taut::CostmapOptions reading{.unknown_cost = to_unknown_cost(given.unknown_cost)};
  if (given.lethal != -1) reading.lethal = static_cast<int>(std::clamp<int64_t>(given.lethal, 0, 256));
  if (given.cost_scale != -1) reading.cost_scale = given.cost_scale;
  return reading;
}

taut_frame from_frame(const taut::Frame& frame) {
  return {frame.resolution, {frame.origin.x, frame.origin.y, frame.origin.yaw}, frame.height};
}

taut::Grid take_apart(taut::Result<taut::FramedGrid> result, taut_frame& frame) {
  taut::FramedGrid made = unwrap(std::move(result));
  frame = from_frame(made.frame);
  return std::move(made.grid);
}

}  // namespace

taut_status taut_init_costmap_options(taut_costmap_options* options, size_t struct_size) {
  return init_options(options, struct_size, {.unknown_cost = taut::blocked, .cost_scale = -1, .lethal = -1});
}

taut_status taut_grid_from_costmap(const taut_map_metadata* metadata, const uint8_t* data, size_t count,
                                   const taut_costmap_options* options, taut_frame* frame, taut_grid** grid) {
  return create_grid(grid, [&] {
    return take_apart(taut::grid_from_costmap(to_message(metadata, data, count), to_costmap_options(options)),
                      required(frame, "frame"));
  });
}

taut_status taut_grid_from_occupancy(const taut_map_metadata* metadata, const int8_t* data, size_t count,
                                     const taut_costmap_options* options, taut_frame* frame,
                                     taut_grid** grid) {
  return create_grid(grid, [&] {
    return take_apart(
        taut::grid_from_occupancy(to_message(metadata, data, count), to_costmap_options(options)),
        required(frame, "frame"));
  });
}

taut_status taut_grid_assign_costmap(taut_grid* grid, const taut_map_metadata* metadata, const uint8_t* data,
                                     size_t count, const taut_costmap_options* options, taut_frame* frame) {
  return guarded([&] {
    taut_frame& moved = required(frame, "frame");
    moved = from_frame(unwrap(taut::assign_costmap(editable(grid), to_message(metadata, data, count),
                                                   to_costmap_options(options))));
  });
}

taut_status taut_grid_assign_occupancy(taut_grid* grid, const taut_map_metadata* metadata, const int8_t* data,
                                       size_t count, const taut_costmap_options* options, taut_frame* frame) {
  return guarded([&] {
    taut_frame& moved = required(frame, "frame");
    moved = from_frame(unwrap(taut::assign_occupancy(editable(grid), to_message(metadata, data, count),
                                                     to_costmap_options(options))));
  });
}
