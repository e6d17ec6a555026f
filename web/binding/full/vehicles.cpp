#include <optional>
#include <utility>
#include <vector>

#include "search_handle.hpp"
#include "taut/vehicle.hpp"

namespace taut::binding {
namespace {

/// The arguments of the current call, in cells.
VehicleCall& vehicle_call() {
  auto& call = arguments<VehicleCall>();
  if (const std::optional<Frame>& frame = call.frame) {
    call.vehicle = to_plane(*frame, call.vehicle);
    if (call.query) call.query = {to_plane(*frame, call.query->start), to_plane(*frame, call.query->goal)};
    if (call.path) call.path = {to_plane(*frame, *call.path)};
  }
  return call;
}

void answer_drive(VehiclePath path, const std::optional<Frame>& frame) {
  if (frame) path = to_world(*frame, std::move(path));
  answer(path);
}

}  // namespace

struct VehiclePlannerHandle {
  GridHandle map;
  VehiclePlanner planner{map->grid};
};

struct VehicleSearchHandle final : SearchHandle {
  VehicleSearchHandle(GridHandle shared, VehicleCall& call, bool traced)
      : SearchHandle(std::move(shared)), frame(call.frame), search(begin(call, traced)) {}

  VehicleSearch begin(VehicleCall& call, bool traced) {
    if (traced) call.options.observer = this;
    const auto [start, goal] = call.query.value_or(VehicleQuery());
    return {map->grid, start, goal, call.vehicle, call.options};
  }

  bool resume(double expansions) override {
    const bool is_over = expansions > 0 ? search.resume(to_budget(expansions)) : search.is_done();
    answer_drive(search.path(), frame);
    return is_over;
  }

  std::optional<Frame> frame;
  VehicleSearch search;
};

TAUT_EXPORT VehiclePlannerHandle* taut_vehicle_planner_new(const GridHandle& map) {
  return new VehiclePlannerHandle{map};
}

TAUT_EXPORT void taut_vehicle_planner_delete(VehiclePlannerHandle* handle) { delete handle; }

TAUT_EXPORT void taut_vehicle_find(VehiclePlannerHandle& handle) {
  const VehicleCall& call = vehicle_call();
  const auto [start, goal] = call.query.value_or(VehicleQuery());
  answer_drive(handle.planner.find(start, goal, call.vehicle, call.options), call.frame);
}

TAUT_EXPORT bool taut_vehicle_is_clear(VehiclePlannerHandle& handle) {
  const VehicleCall& call = vehicle_call();
  return call.path && handle.planner.is_clear(*call.path, call.vehicle, call.options);
}

TAUT_EXPORT void taut_vehicle_warm_up(VehiclePlannerHandle& handle) {
  const VehicleCall& call = vehicle_call();
  handle.planner.warm_up(call.vehicle, call.options);
}

TAUT_EXPORT SearchHandle* taut_vehicle_search_new(const GridHandle& map, bool traced) {
  return new VehicleSearchHandle(map, vehicle_call(), traced);
}

/// Answers with x, y, the yaw, and 1 or -1 for the gear, of each pose.
TAUT_EXPORT bool taut_vehicle_poses(double spacing) {
  static std::vector<double> numbers;
  const Result<VehiclePoses> along = poses_along_drive(arguments<DrivenPath>(), spacing);
  if (!succeeded(along)) return false;
  numbers.clear();
  for (std::size_t i = 0; i < along->poses.size(); ++i) {
    const auto [x, y, yaw] = along->poses[i];
    numbers.insert(numbers.end(), {x, y, yaw, along->is_reverse[i] ? -1.0 : 1.0});
  }
  answer_flat<double>(numbers);
  return true;
}

}  // namespace taut::binding
