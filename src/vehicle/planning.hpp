#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "grid/agent_surface.hpp"
#include "taut/vehicle.hpp"
#include "vehicle/ends.hpp"
#include "vehicle/rendezvous.hpp"
#include "vehicle/smoother.hpp"

namespace taut::detail::driving {

/// The stages of a vehicle's query, and what is kept from one query to the next.
class Planning {
 public:
  explicit Planning(const Grid& grid) : grid_(grid) {}

  void begin(Pose start, const VehicleGoal& goal, const Vehicle& vehicle, const Options& options);

  /// Does at most so many steps, and says whether the query is over.
  bool resume(std::uint64_t steps, VehiclePath& path);

  /// These end a query that is under way.
  bool is_clear(const VehiclePath& path, const Vehicle& vehicle, const Options& options);
  void warm_up(const Vehicle& vehicle, const Options& options);

 private:
  enum class Stage : std::uint8_t { placing, searching, smoothing };

  /// Takes the vehicle's body, and gives the options that say what the cells are to it.
  void describe(const Vehicle& vehicle, const Options& options, const Pose* start);
  [[nodiscard]] AgentSurface take_surface();
  const Driver& follow_map(const Surface& surface);

  /// These say whether the query is over.
  bool place_ends(const Driver& driver, VehiclePath& path);
  bool step(VehiclePath& path);

  [[nodiscard]] std::optional<Course> direct_course(const Driver& driver, const GoalRegion& region) const;
  void finish(const Course& course, VehiclePath& path) const;

  const Grid& grid_;
  LastView last_view_;
  WallMap walls_;
  PassageGraph graph_{walls_};
  Rendezvous search_{graph_};
  std::vector<Rect> changed_;

  Vehicle vehicle_;
  Options options_;
  Options ground_options_;
  std::optional<Footprint> body_;
  bool is_core_on_pose_ = false;
  std::optional<Driver> driver_;

  Pose given_start_;
  VehicleGoal given_goal_;
  Vehicle given_vehicle_;
  Options given_options_;
  Stage stage_ = Stage::placing;
  Stance start_;
  std::optional<GoalRegion> region_;
  std::vector<Stance> goals_;
  std::optional<Smoother> smoother_;

  EditLog::Mark cells_mark_;
  EditLog::Mark sides_mark_;
  int restarts_ = 0;
  std::uint64_t earlier_expansions_ = 0;  // before the last restart
};

}  // namespace taut::detail::driving
