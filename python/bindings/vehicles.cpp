// Vehicles, poses and paths cross as tuples of numbers in the caller's units, always with x before y.

#include "found.hpp"
#include "interruptible.hpp"
#include "keywords.hpp"
#include "shared_grid.hpp"
#include "taut/batch.hpp"
#include "taut/vehicle.hpp"

namespace taut::python {
namespace {

using PoseNumbers = std::array<double, 3>;
using MotionNumbers = std::tuple<PoseNumbers, double, double, bool>;

/// The corners, the turning radius, the factor for reversing, the cost of a change of gear, and the decay.
using VehicleNumbers = std::tuple<std::vector<std::array<double, 2>>, double, double, double, double>;

/// The start, the goal's x and y, its yaw, the tolerance of that, and the distance to be within.
using QueryNumbers = std::tuple<PoseNumbers, std::array<double, 2>, std::optional<double>, double, double>;

Pose pose_from(const PoseNumbers& numbers) { return {numbers[0], numbers[1], numbers[2]}; }
PoseNumbers pose_numbers(Pose pose) { return {pose.x, pose.y, pose.yaw}; }

VehiclePath drive_from(const PoseNumbers& start, const PoseNumbers& end,
                       const std::vector<MotionNumbers>& motions) {
  VehiclePath path{.status = Status::found, .start = pose_from(start), .end = pose_from(end)};
  for (const auto& [from, length, turn, is_reverse] : motions)
    path.motions.push_back({pose_from(from), length, turn, is_reverse});
  return path;
}

/// One call's vehicle and options in cells. Make it during a turn at the grid.
class VehicleCall {
 public:
  VehicleCall(const SharedGrid& map, const VehicleNumbers& numbers, const nb::dict& given)
      : keywords(given, map.space) {
    keywords.goal_keywords.require_plain("is not for a vehicle's planner; pass within to each query");
    if (keywords.space.units == Units::world) frame_ = keywords.space.frame;
    const auto& [corners, turning_radius, reverse, gear_cost, wall_decay] = numbers;
    vehicle = {{}, turning_radius, reverse, gear_cost, wall_decay};
    for (const auto& [x, y] : corners) vehicle.footprint.push_back({x, y});
    vehicle = in_plane(vehicle);
    const std::string_view objection = objection_to_vehicle(map.grid, vehicle, keywords.options);
    if (!objection.empty()) throw std::invalid_argument(std::string(objection));
    keywords.options.cancel = work.cancel_check();
  }

  template <class Value>
  [[nodiscard]] Value in_plane(const Value& value) const {
    return frame_ ? to_plane(*frame_, value) : value;
  }

  [[nodiscard]] VehicleQuery query(const QueryNumbers& numbers) const {
    const auto& [start, at, yaw, yaw_tolerance, within] = numbers;
    const Point from = position(start[0], start[1]);
    const Point to = position(at[0], at[1]);
    VehicleGoal goal(to.x, to.y, yaw);
    goal.yaw_tolerance = yaw_tolerance;
    goal.within = within;
    return {in_plane(Pose{from.x, from.y, start[2]}), in_plane(goal)};
  }

  [[nodiscard]] nb::tuple write(VehiclePath path) const {
    raise_if_refused(path.status, path.refusal);
    if (frame_) path = to_world(*frame_, std::move(path));
    std::vector<MotionNumbers> motions;
    for (const auto& [from, length, turn, is_reverse] : path.motions)
      motions.emplace_back(pose_numbers(from), length, turn, is_reverse);
    if (!path) path.length = path.cost = blocked;
    return nb::make_tuple(name(path.status), pose_numbers(path.start), pose_numbers(path.end), motions,
                          path.length, path.cost, path.gear_changes, path.expansions, path.start_snapped,
                          path.goal_snapped);
  }

  Keywords keywords;
  Vehicle vehicle;
  Interruptible work;

 private:
  /// A cell stands for its center.
  [[nodiscard]] Point position(double x, double y) const {
    const Space space = keywords.space.plain();
    return keywords.space.units == Units::cells ? space.center(space.cell(nb::make_tuple(x, y)))
                                                : Point{x, y};
  }

  std::optional<Frame> frame_;
};

class SharedVehiclePlanner {
 public:
  SharedVehiclePlanner(SharedGrid& map, VehicleNumbers vehicle, const nb::dict& given)
      : map_(map), vehicle_(std::move(vehicle)), planner_(map.grid) {
    with_call(given, [](VehicleCall&) {});
  }

  nb::tuple find(const QueryNumbers& numbers, const nb::dict& given) {
    VehiclePath path;
    return with_call(given, [&](VehicleCall& call) {
      const VehicleQuery query = call.query(numbers);
      call.work.run(
          [&] { path = planner_.find(query.start, query.goal, call.vehicle, call.keywords.options); });
      return call.write(std::move(path));
    });
  }

  nb::list batch(const std::vector<QueryNumbers>& all, nb::handle threads, const nb::dict& given) {
    const std::uint64_t wanted = read_count(threads, "threads");
    return with_call(given, [&](VehicleCall& call) {
      std::vector<VehicleQuery> queries;
      queries.reserve(all.size());
      for (const QueryNumbers& numbers : all) queries.push_back(call.query(numbers));
      VehicleBatch solver(map_.grid, call.vehicle, call.keywords.options,
                          static_cast<unsigned>(std::min<std::uint64_t>(wanted, Batch::cores())));
      std::vector<VehicleAnswer> answers;
      call.work.run([&] { answers = solver.solve(queries); });
      nb::list paths;
      for (VehicleAnswer& answer : answers) paths.append(call.write(std::move(answer.path)));
      return paths;
    });
  }

  bool is_clear(const PoseNumbers& start, const std::vector<MotionNumbers>& motions, const nb::dict& given) {
    return with_call(given, [&](VehicleCall& call) {
      return planner_.is_clear(call.in_plane(drive_from(start, {}, motions)), call.vehicle,
                               call.keywords.options);
    });
  }

  void warm_up(const nb::dict& given) {
    with_call(given, [&](VehicleCall& call) {
      call.work.run([&] { planner_.warm_up(call.vehicle, call.keywords.options); });
    });
  }

 private:
  template <class Use>
  std::invoke_result_t<Use, VehicleCall&> with_call(const nb::dict& given, Use use) {
    const Turn own(turns_, Access::exclusive);
    const Turn at_grid = map_.read();
    VehicleCall call(map_, vehicle_, given);
    return use(call);
  }

  SharedGrid& map_;
  VehicleNumbers vehicle_;
  VehiclePlanner planner_;
  Turns turns_;
};

class SharedVehicleSearch {
 public:
  SharedVehicleSearch(SharedGrid& map, const VehicleNumbers& vehicle, const QueryNumbers& numbers,
                      const nb::dict& given)
      : map_(map) {
    const Turn turn = map.read();
    call_ = std::make_unique<VehicleCall>(map, vehicle, given);
    const auto [start, goal] = call_->query(numbers);
    search_ = std::make_unique<VehicleSearch>(map.grid, start, goal, call_->vehicle, call_->keywords.options);
    raise_if_refused(search_->path().status, search_->path().refusal);
  }

  bool resume(nb::handle count) {
    const std::uint64_t expansions = read_count(count, "expansions");
    const Turn own(turns_, Access::exclusive);
    if (search_->is_done() || expansions == 0) return search_->is_done();
    const Turn at_grid = map_.read();
    if (map_.has_moved_from(call_->keywords.space))
      throw std::invalid_argument("the grid's frame has moved: start a new search");
    call_->work.run([&] { search_->resume(expansions); });
    return search_->is_done();
  }

  nb::tuple path() {
    const Turn own(turns_, Access::exclusive);
    return call_->write(search_->path());
  }

 private:
  SharedGrid& map_;
  std::unique_ptr<VehicleCall> call_;
  std::unique_ptr<VehicleSearch> search_;
  Turns turns_;
};

/// A row for each pose: x, y, the yaw, and 1 or -1 for the gear.
OutputArray poses_of_drive(const PoseNumbers& end, const std::vector<MotionNumbers>& motions,
                           double spacing) {
  const VehiclePoses along = value_or_raise(poses_along_drive(drive_from({}, end, motions), spacing));
  std::vector<double> rows;
  for (std::size_t i = 0; i < along.poses.size(); ++i) {
    const auto [x, y, yaw] = along.poses[i];
    rows.insert(rows.end(), {x, y, yaw, along.is_reverse[i] ? -1.0 : 1.0});
  }
  return to_rows(std::move(rows), 4);
}

}  // namespace

void bind_vehicles(nb::module_& module) {
  nb::class_<SharedVehiclePlanner>(module, "VehiclePlanner")
      .def(nb::init<SharedGrid&, VehicleNumbers, const nb::dict&>(), nb::keep_alive<1, 2>())
      .def("find", &SharedVehiclePlanner::find)
      .def("batch", &SharedVehiclePlanner::batch)
      .def("is_clear", &SharedVehiclePlanner::is_clear)
      .def("warm_up", &SharedVehiclePlanner::warm_up);
  nb::class_<SharedVehicleSearch>(module, "VehicleSearch")
      .def(nb::init<SharedGrid&, const VehicleNumbers&, const QueryNumbers&, const nb::dict&>(),
           nb::keep_alive<1, 2>())
      .def("resume", &SharedVehicleSearch::resume, nb::arg().none())
      .def("path", &SharedVehicleSearch::path);
  module.def("poses_of_drive", poses_of_drive);
  module.def("rectangle_footprint", [](double length, double width) {
    std::vector<std::pair<double, double>> corners;
    for (const auto [x, y] : rectangle_footprint(length, width)) corners.emplace_back(x, y);
    return corners;
  });
}

}  // namespace taut::python
