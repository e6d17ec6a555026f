#pragma once

// Paths that a vehicle can drive. docs/vehicles.md has the rules.

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "taut/coordinates.hpp"
#include "taut/frame.hpp"
#include "taut/grid.hpp"
#include "taut/options.hpp"
#include "taut/path.hpp"

namespace taut {

namespace detail::driving {
class Planning;
}

/// What a vehicle is and how it may move, in cells. `Options` has the rest: its `radius` pads the footprint,
/// and `OptionFacts::vehicle` says which others count.
struct Vehicle {
  static constexpr std::size_t max_corners = 64;
  static constexpr double max_reach = 1000;  ///< From the pose to a corner.
  static constexpr double max_turning_radius = 10000;

  /// A simple polygon around the pose, with x along the heading. Without one the vehicle is a disc of
  /// `Options::radius`. The pose of a car is the middle of its rear axle.
  std::vector<Point> footprint;

  /// No curve is tighter. With 0, the vehicle drives straight lines and turns on the spot.
  double turning_radius = 0;

  /// It may drive backward, at this many times the cost: from 1 to 1000. With 0 it cannot.
  double reverse = 0;

  /// Added for each change between forward and backward.
  double gear_cost = 0;

  /// Above 0, `Options::wall_cost` falls off as exp(-wall_decay * d) up to `wall_range`, as Nav2's inflation
  /// does, and not in a straight line.
  double wall_decay = 0;

  friend bool operator==(const Vehicle&, const Vehicle&) = default;
};

/// A rectangle with the pose in its middle, and its length along the heading.
[[nodiscard]] std::vector<Point> rectangle_footprint(double length, double width);

/// Where a vehicle is to stop.
struct VehicleGoal {
  VehicleGoal() = default;
  VehicleGoal(double x, double y, std::optional<double> heading = std::nullopt) : at{x, y}, yaw(heading) {}
  VehicleGoal(Pose pose) : VehicleGoal(pose.x, pose.y, pose.yaw) {}

  Point at;
  std::optional<double> yaw;  ///< Without one, any heading will do.
  double yaw_tolerance = 0;   ///< How far the heading may be from `yaw`, in radians.
  double within = 0;          ///< How far the position may be from `at`.

  friend bool operator==(const VehicleGoal&, const VehicleGoal&) = default;
};

/// A line, an arc of radius `length / |turn|`, or a turn on the spot.
struct Motion {
  Pose from;
  double length = 0;        ///< How far the pose travels.
  double turn = 0;          ///< What is added to the yaw, evenly.
  bool is_reverse = false;  ///< Whether the vehicle drives backward.

  /// The pose after a share of the motion, from 0 to 1.
  [[nodiscard]] Pose at(double share) const;

  friend bool operator==(const Motion&, const Motion&) = default;
};

/// The answer to a vehicle's query. It converts to true when it holds a path.
struct VehiclePath {
  /// `unreachable` is proven if there were no expansions. Otherwise the search found no way at its finest
  /// resolution.
  Status status = Status::unreachable;

  double length = 0;

  /// The integral of cell cost under the pose, with the wall cost and the factor for reversing, and the costs
  /// of turns and changes of gear.
  double cost = 0;
  std::uint64_t expansions = 0;
  std::size_t gear_changes = 0;

  /// The first and the last pose. They are the given ones, bit for bit, unless those leave a choice.
  Pose start;
  Pose end;

  /// Each starts where the one before ends. There are none if the start will do as the goal.
  std::vector<Motion> motions;

  /// Whether `Options::snap` moved an end.
  bool start_snapped = false;
  bool goal_snapped = false;

  /// Under `Status::refused`, why, and what would work. The text is static.
  std::string_view refusal;

  explicit operator bool() const { return status == Status::found; }
};

/// Finds paths for vehicles on a grid, which must outlive it and stay where it is. Use one for each thread.
///
/// It sees every edit of the grid, and keeps what it has derived while the vehicle stays the same.
class VehiclePlanner {
 public:
  explicit VehiclePlanner(const Grid& grid);
  explicit VehiclePlanner(Grid&&) = delete;
  VehiclePlanner(VehiclePlanner&& other) noexcept;
  VehiclePlanner& operator=(VehiclePlanner&& other) noexcept;
  ~VehiclePlanner();

  [[nodiscard]] VehiclePath find(Pose start, const VehicleGoal& goal, const Vehicle& vehicle,
                                 const Options& options = {});

  /// Whether the vehicle touches no wall along a path, on the grid as it is now. It is false for an answer
  /// without a path, and where `objection_to_vehicle` objects.
  [[nodiscard]] bool is_clear(const VehiclePath& path, const Vehicle& vehicle, const Options& options = {});

  /// Derives now what the first queries would derive on the way. It changes no answer.
  void warm_up(const Vehicle& vehicle, const Options& options = {});

 private:
  std::unique_ptr<detail::driving::Planning> planning_;
};

/// One query that runs a slice at a time, and gives the same path as `VehiclePlanner::find`. The grid must
/// outlive it and stay where it is.
///
/// An edit of the grid starts it again. After the third, the next slice overruns its budget to finish.
class VehicleSearch {
 public:
  VehicleSearch(const Grid& grid, Pose start, const VehicleGoal& goal, const Vehicle& vehicle,
                const Options& options = {});
  VehicleSearch(Grid&&, Pose, const VehicleGoal&, const Vehicle&, const Options& = {}) = delete;
  VehicleSearch(VehicleSearch&& other) noexcept;
  VehicleSearch& operator=(VehicleSearch&& other) noexcept;
  ~VehicleSearch();

  /// Runs at most this many more expansions, or other work that takes as long, and says whether the search is
  /// over.
  bool resume(std::uint64_t expansions = unlimited);

  [[nodiscard]] bool is_done() const { return planning_ == nullptr; }

  /// The answer. Until the search is over, it has `Status::budget_exhausted` and the expansions so far.
  [[nodiscard]] const VehiclePath& path() const { return path_; }

 private:
  std::unique_ptr<detail::driving::Planning> planning_;  // until the search is over
  VehiclePath path_;
};

struct VehicleQuery {
  Pose start;
  VehicleGoal goal;
};

struct VehicleAnswer {
  VehiclePath path;
  double micros = 0;  ///< How long the query took.
};

/// Answers many queries for one vehicle, each as `VehiclePlanner::find` would.
class VehicleBatch {
 public:
  /// With 0 threads it takes one for each core. With an `Options::observer` it takes one.
  VehicleBatch(const Grid& grid, Vehicle vehicle, Options options = {}, unsigned threads = 0);
  VehicleBatch(Grid&&, Vehicle, Options = {}, unsigned = 0) = delete;

  /// See `VehiclePlanner::warm_up`.
  void warm_up();

  [[nodiscard]] std::vector<VehicleAnswer> solve(std::span<const VehicleQuery> queries);

 private:
  Vehicle vehicle_;
  Options options_;
  std::vector<VehiclePlanner> planners_;
};

/// Why a query for this vehicle would be refused; empty if it would not.
[[nodiscard]] std::string_view objection_to_vehicle(const Grid& grid, const Vehicle& vehicle,
                                                    const Options& options = {});

struct VehiclePoses {
  std::vector<Pose> poses;       ///< The yaw is the body's heading, also in reverse.
  std::vector<bool> is_reverse;  ///< How the vehicle leaves each pose. The last repeats the one before.
};

/// Poses along a path, in the path's own units. The ends of every motion are among them, and each motion is
/// divided evenly into steps of at most `spacing` and 0.1 radians; 0 divides none. It fails on a negative
/// spacing, or one that gives over `max_poses`.
Result<VehiclePoses> poses_along_drive(const VehiclePath& path, double spacing = 0);

/// The corners of a footprint at a pose.
[[nodiscard]] std::vector<Point> footprint_at(std::span<const Point> footprint, Pose pose);

// These convert between the plane and a frame's meters. Since y is up in the world, yaws change their sign
// and footprints are mirrored.

[[nodiscard]] Pose to_plane(const Frame& frame, Pose world);
[[nodiscard]] VehicleGoal to_plane(const Frame& frame, VehicleGoal world);
[[nodiscard]] Vehicle to_plane(const Frame& frame, Vehicle world);
[[nodiscard]] VehiclePath to_plane(const Frame& frame, VehiclePath world);
[[nodiscard]] Pose to_world(const Frame& frame, Pose plane);
[[nodiscard]] VehiclePath to_world(const Frame& frame, VehiclePath plane);

}  // namespace taut
