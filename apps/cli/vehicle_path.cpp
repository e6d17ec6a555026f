#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <string>
#include <tuple>

#include "console.hpp"
#include "readers.hpp"
#include "sketch.hpp"
#include "taut/io.hpp"
#include "taut/io/vehicle_results.hpp"
#include "vehicle_commands.hpp"

namespace taut::cli {
namespace {

/// Of a world file's saved options, those that a vehicle cannot honor give way to it.
Options saved_for_vehicle(Options saved) {
  for_each_option([&](const auto& option) {
    if (!option.vehicle.refusal.empty()) option.set(saved, option.get(Options()));
  });
  return saved;
}

/// Throws unless the place is a position on the map.
void require_position(const Ruler& ruler, Place place, std::string_view role) {
  place.yaw.reset();
  std::ignore = ruler.cell(place, role);
}

VehicleQuery typed_query(const VehiclePathRequest& request, const Ruler& ruler) {
  if (!request.start || !request.start->yaw)
    throw UsageError("a vehicle needs --from with a heading, such as 3,7@90deg");
  if (request.goals.size() != 1) throw UsageError("a vehicle needs one --to, such as 9,4 or 9,4@0");
  const Target& goal = request.goals.front();
  if (goal.size != UnitSize() || goal.cost != 0)
    throw UsageError("a vehicle's goal has no size or price: use --within for an area");
  require_position(ruler, *request.start, "the start");
  require_position(ruler, goal.place, "the goal");
  return {{request.start->at.x, request.start->at.y, *request.start->yaw},
          {goal.place.at.x, goal.place.at.y, goal.place.yaw}};
}

std::string why_no_drive(const VehiclePath& path, const Options& options) {
  const std::string hint = options.snap ? ", or near it" : "; --snap moves it";
  if (path.status == Status::start_blocked) return "the vehicle does not fit at the start" + hint;
  if (path.status == Status::goal_blocked) return "the vehicle does not fit at the goal" + hint;
  if (path.status == Status::budget_exhausted)
    return path.expansions >= options.max_expansions ? "the search reached --max-expansions"
                                                     : "the search reached its limit on memory";
  return path.expansions == 0 ? "no way to the goal is wide enough"
                              : "the vehicle has no room to maneuver to the goal";
}

std::string pose_text(Pose pose) {
  return fmt::format("{:.6g},{:.6g}@{:.4g}deg", pose.x, pose.y, pose.yaw * 180 / std::numbers::pi);
}

std::string drive_verdict(const VehicleAnswer& answer, const Setup& setup) {
  const VehiclePath& path = answer.path;
  std::string text;
  if (path && path.start_snapped)
    text += "The start is blocked, and was moved to " + pose_text(path.start) + '\n';
  if (path && path.goal_snapped)
    text += "The goal is blocked, and was moved to " + pose_text(path.end) + '\n';
  if (path) {
    const std::string length = fmt::format("{:.4f}", path.length);
    const std::string cost = fmt::format("{:.4f}", path.cost);
    text += fmt::format("Length {}{}{}, {} change{} of gear", length,
                        setup.ruler.world() != nullptr ? " m" : "", cost == length ? "" : ", cost " + cost,
                        path.gear_changes, path.gear_changes == 1 ? "" : "s");
  } else {
    text += "No path: " + why_no_drive(path, setup.options);
  }
  return fmt::format("{}\nhybrid A*: {} expansion{} in {}\n", text, count_text(path.expansions),
                     path.expansions == 1 ? "" : "s", duration_text(answer.micros));
}

std::string motions_text(const VehiclePath& path) {
  std::string text;
  for (const Motion& motion : path.motions) {
    const std::string turn = fmt::format("{:+.1f}deg", motion.turn * 180 / std::numbers::pi);
    text += motion.length == 0 ? "Turn " + turn + " on the spot"
                               : fmt::format("{} {:.4f}{}", motion.is_reverse ? "Reverse" : "Forward",
                                             motion.length, motion.turn == 0 ? "" : ", turning " + turn);
    text += " to " + pose_text(&motion == &path.motions.back() ? path.end : motion.at(1)) + '\n';
  }
  return text;
}

/// The options that say what the cells are to a vehicle.
Options ground_of(const Options& options) {
  return {.costs = options.costs, .avoid = options.avoid, .extra_costs = options.extra_costs};
}

std::string track_sketch(const Setup& setup, const VehicleQuery& query, const VehiclePath& drive) {
  Path track{.status = drive.status, .moves = Moves::any};
  for (const Pose pose : poses_of(drive, 1).poses) track.points.push_back({pose.x, pose.y});
  track.first_cell = Endpoint::at(drive ? track.points.front() : Point{query.start.x, query.start.y}).cell();
  track.last_cell = Endpoint::at(drive ? track.points.back() : query.goal.at).cell();
  const Goal goal{Endpoint::at(query.goal.at)};
  return sketch(setup.grid, ground_of(setup.options), track, {&goal, 1}, wants_color());
}

void draw(const VehiclePathRequest& request, const Setup& setup, const Vehicle& vehicle,
          const VehicleQuery& query, const VehiclePath& path) {
  const auto& [start, goal] = query;
  Drive drive{path, vehicle.footprint, setup.options.radius, path ? path.start : start};
  if (path || goal.yaw) drive.goal = path ? path.end : Pose{goal.at.x, goal.at.y, goal.yaw.value_or(0)};
  const Options ground = ground_of(setup.options);
  Overlay overlay{.starts = {{start.x, start.y}},
                  .goals = {goal.at},
                  .within = goal.within,
                  .agent = &ground,
                  .drive = &drive};
  SearchTree tree;
  if (request.tree) {
    Options watched = setup.options;
    watched.observer = &tree;
    std::ignore = VehiclePlanner(setup.grid).find(start, goal, vehicle, watched);
    overlay.tree = &tree;
  }
  save_picture(setup.grid, overlay, request.picture);
}

}  // namespace

bool is_for_vehicle(const VehicleArguments& vehicle, const std::optional<Place>& start,
                    std::span<const Target> goals) {
  return vehicle.is_given() || (start && start->yaw) ||
         std::ranges::any_of(goals, [](const Target& goal) { return goal.place.yaw.has_value(); });
}

int run_vehicle_path(const VehiclePathRequest& request, const LoadedMap& map) {
  const Setup setup = request.search.setup(map, {}, saved_for_vehicle(request.saved));
  const Vehicle vehicle = request.vehicle.vehicle(setup, request.search);
  const VehicleQuery query = request.vehicle.query(setup, typed_query(request, setup.ruler));
  VehiclePlanner planner(map.grid);
  const Stopwatch stopwatch;
  const VehiclePath path = planner.find(query.start, query.goal, vehicle, setup.options);
  const VehicleAnswer answer{in_users_units(setup.ruler, path), stopwatch.micros()};
  if (path.status == Status::refused) throw UsageError(std::string(path.refusal));

  if (!request.picture.empty()) draw(request, setup, vehicle, query, path);
  const std::optional<double> spacing = request.format.pose_spacing;
  const VehiclePoses along = poses_of(answer.path, spacing.value_or(0));
  if (request.json) {
    std::string text;
    append_vehicle_json(text, answer, {true, setup.options.snap, spacing ? &along : nullptr});
    print(text);
  } else if (spacing) {
    print(vehicle_poses_csv(along));
    fmt::print(stderr, "{}", drive_verdict(answer, setup));
  } else {
    print(track_sketch(setup, query, path) + '\n' + motions_text(answer.path) + drive_verdict(answer, setup));
  }
  return path ? exit_success : exit_no_path;
}

}  // namespace taut::cli
