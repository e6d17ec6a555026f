#include <optional>

#include "handles.hpp"
#include "taut/vehicle.hpp"
#include "values.hpp"

using namespace taut::c;

struct taut_vehicle_path {
  void set(taut::VehiclePath found) {
    path = std::move(found);
    convert_all(std::span(path.motions), motions, [](const taut::Motion& motion) {
      return taut_motion{from_pose(motion.from), motion.length, motion.turn, motion.is_reverse};
    });
  }

  taut::VehiclePath path;  // in the caller's units
  std::vector<taut_motion> motions;
};

namespace taut::c {

/// A vehicle in cells, and the conversions from and to the caller's units.
class GivenVehicle {
 public:
  explicit GivenVehicle(const taut_vehicle* pointer) {
    const taut_vehicle given = read_options(&required(pointer, "vehicle"), taut_default_vehicle());
    if (given.frame != nullptr) frame_ = to_frame(*given.frame);
    vehicle_ = {{}, given.turning_radius, given.reverse, given.gear_cost, given.wall_decay};
    convert_all(array(given.footprint, given.corner_count, "footprint"), vehicle_.footprint, to_point);
    vehicle_ = in_plane(vehicle_);
  }

  [[nodiscard]] const taut::Vehicle& in_cells() const { return vehicle_; }

  template <class Value>
  [[nodiscard]] Value in_plane(const Value& value) const {
    return frame_ ? to_plane(*frame_, value) : value;
  }

  [[nodiscard]] taut::VehicleQuery query(const taut_vehicle_query& given) const {
    taut::VehicleGoal goal = to_pose(given.goal);
    goal.yaw_tolerance = given.yaw_tolerance;
    goal.within = given.within;
    return {in_plane(to_pose(given.start)), in_plane(goal)};
  }

  taut_status write(const taut::VehiclePath& found, taut_vehicle_path* path) const {
    required(path, "path").set(frame_ ? to_world(*frame_, found) : found);
    return report_outcome(found.status, found.refusal);
  }

 private:
  taut::Vehicle vehicle_;
  std::optional<taut::Frame> frame_;
};

/// If a call fails, no earlier answer is left in its path to be driven.
static void forget_drive(taut_vehicle_path* path) {
  if (path != nullptr) path->set({.status = taut::Status::refused});
}

}  // namespace taut::c

taut_status taut_init_vehicle(taut_vehicle* vehicle, size_t struct_size) {
  return init_options(vehicle, struct_size, {});
}

taut_status taut_vehicle_path_create(taut_vehicle_path** path) {
  return create(path, [] { return new taut_vehicle_path; });
}

void taut_vehicle_path_destroy(taut_vehicle_path* path) { delete path; }

taut_status taut_vehicle_path_get_info_sized(const taut_vehicle_path* path, taut_vehicle_path_info* info,
                                             size_t struct_size) {
  return guarded([&] {
    const auto& [found, motions] = required(path, "path");
    write_sized(info, struct_size,
                {.motions = motions.data(),
                 .motion_count = motions.size(),
                 .start = from_pose(found.start),
                 .end = from_pose(found.end),
                 .length = found.length,
                 .cost = found.cost,
                 .expansions = found.expansions,
                 .gear_changes = found.gear_changes,
                 .status = static_cast<taut_status>(found.status),
                 .start_snapped = found.start_snapped,
                 .goal_snapped = found.goal_snapped});
  });
}

taut_status taut_vehicle_path_poses(const taut_vehicle_path* path, double spacing, taut_pose* poses,
                                    taut_flag* is_reverse, size_t capacity, size_t* count) {
  return guarded([&] {
    const auto along = unwrap(poses_along_drive(required(path, "path").path, spacing), TAUT_INVALID_ARGUMENT);
    claim(poses, capacity, along.poses.size(), count);
    std::transform(along.poses.begin(), along.poses.end(), poses, from_pose);
    if (is_reverse != nullptr) std::copy(along.is_reverse.begin(), along.is_reverse.end(), is_reverse);
  });
}

struct taut_vehicle_planner {
  SharedGrid grid;
  taut::VehiclePlanner planner{*grid};
};

taut_status taut_vehicle_planner_create(const taut_grid* grid, taut_vehicle_planner** planner) {
  return create(planner, [&] { return new taut_vehicle_planner{share(grid)}; });
}

void taut_vehicle_planner_destroy(taut_vehicle_planner* planner) { delete planner; }

taut_status taut_vehicle_planner_find(taut_vehicle_planner* planner, const taut_vehicle_query* query,
                                      const taut_vehicle* vehicle, const taut_options* options,
                                      taut_vehicle_path* path) {
  forget_drive(path);
  return guarded([&] {
    const GivenVehicle given(vehicle);
    const auto [start, goal] = given.query(required(query, "query"));
    taut::VehiclePlanner& self = required(planner, "planner").planner;
    return given.write(self.find(start, goal, given.in_cells(), Settings(options).options()), path);
  });
}

taut_status taut_vehicle_planner_warm_up(taut_vehicle_planner* planner, const taut_vehicle* vehicle,
                                         const taut_options* options) {
  return guarded([&] {
    required(planner, "planner")
        .planner.warm_up(GivenVehicle(vehicle).in_cells(), Settings(options).options());
  });
}

taut_status taut_vehicle_planner_is_clear(taut_vehicle_planner* planner, const taut_vehicle_path* path,
                                          const taut_vehicle* vehicle, const taut_options* options,
                                          taut_flag* is_clear) {
  return guarded([&] {
    const GivenVehicle given(vehicle);
    taut::VehiclePlanner& self = required(planner, "planner").planner;
    required(is_clear, "is_clear") = self.is_clear(given.in_plane(required(path, "path").path),
                                                   given.in_cells(), Settings(options).options());
  });
}

taut_status taut_vehicle_find_all(const taut_grid* grid, const taut_vehicle_query* queries, size_t count,
                                  const taut_vehicle* vehicle, const taut_options* options, uint32_t threads,
                                  taut_vehicle_path* const* paths) {
  return guarded([&] {
    for (taut_vehicle_path* const path : array(paths, count, "paths"))
      forget_drive(&required(path, "a path"));
    const GivenVehicle given(vehicle);
    std::vector<taut::VehicleQuery> asked;
    convert_all(array(queries, count, "queries"), asked,
                [&](const auto& query) { return given.query(query); });
    const Settings settings(options);
    const auto answers =
        taut::VehicleBatch(grid_of(grid), given.in_cells(), settings.options(), to_threads(threads))
            .solve(asked);
    for (size_t i = 0; i < count; ++i) given.write(answers[i].path, paths[i]);
  });
}

struct taut_vehicle_search {
  taut_vehicle_search(const taut_grid* map, const taut_vehicle_query& query, const taut_vehicle* vehicle,
                      const taut_options* options)
      : grid(share(map)),
        given(vehicle),
        settings(options),
        search(*grid, given.query(query).start, given.query(query).goal, given.in_cells(),
               settings.options()) {}

  SharedGrid grid;
  GivenVehicle given;
  Settings settings;
  taut::VehicleSearch search;
};

taut_status taut_vehicle_search_create(const taut_grid* grid, const taut_vehicle_query* query,
                                       const taut_vehicle* vehicle, const taut_options* options,
                                       taut_vehicle_search** search) {
  return create(search,
                [&] { return new taut_vehicle_search(grid, required(query, "query"), vehicle, options); });
}

void taut_vehicle_search_destroy(taut_vehicle_search* search) { delete search; }

taut_status taut_vehicle_search_resume(taut_vehicle_search* search, uint64_t expansions,
                                       taut_vehicle_path* path) {
  forget_drive(path);
  return guarded([&] {
    taut_vehicle_search& self = required(search, "search");
    const bool is_over = self.search.resume(expansions);
    const taut_status status = self.given.write(self.search.path(), path);
    return is_over ? status : report(TAUT_IN_PROGRESS, "in_progress");
  });
}
