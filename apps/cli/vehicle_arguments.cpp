#include "vehicle_arguments.hpp"

#include <cmath>
#include <nlohmann/json.hpp>
#include <string>
#include <utility>

#include "readers.hpp"
#include "taut/maps/vehicle_queries.hpp"

namespace taut::cli {
namespace {

/// "LxW", or "[[x,y],...]".
std::vector<Point> to_footprint(const std::string& text) {
  const auto mistake = [&] {
    return expected("a length and a width such as 0.9x0.6, or corners such as [[1,0],[-1,1],[-1,-1]]", text);
  };
  if (const std::size_t times = lower_case(text).find('x'); times != std::string::npos) {
    const double length = to_number<double>(text.substr(0, times)).value_or(0);
    const double width = to_number<double>(text.substr(times + 1)).value_or(0);
    if (!(length > 0 && width > 0)) throw mistake();
    return rectangle_footprint(length, width);
  }
  const auto list = nlohmann::json::parse(text, nullptr, false);
  if (!list.is_array() || list.empty()) throw mistake();
  std::vector<Point> corners;
  for (const auto& corner : list) {
    if (!corner.is_array() || corner.size() != 2 || !corner[0].is_number() || !corner[1].is_number())
      throw mistake();
    corners.push_back({corner[0].get<double>(), corner[1].get<double>()});
  }
  return corners;
}

double to_reverse_factor(const std::string& text) {
  const double factor = to_number<double>(text).value_or(0);
  if (!(factor >= 1)) throw expected("a factor from 1 up", text);
  return factor;
}

}  // namespace

void VehicleArguments::declare(std::vector<Argument>& arguments) {
  const auto noting = [this](const Reader& read) -> Reader {
    return [this, take = read.take](const std::string& text) {
      take(text);
      is_given_ = true;
    };
  };
  add_group(
      arguments, "Vehicle options",
      {{"--footprint", "LxW", "A rectangle around the pose, L along the heading; or a polygon, [[x,y],...]",
        noting([this](const std::string& text) { typed_.footprint = to_footprint(text); })},
       {"--turning-radius", "R", "No curve is tighter (default: 0, turning on the spot)",
        noting(read_amount(typed_.turning_radius))},
       {"--reverse", "F", "It may drive backward, at F times the cost",
        noting([this](const std::string& text) { typed_.reverse = to_reverse_factor(text); })},
       {"--gear-cost", "C", "What each change between forward and backward adds",
        noting(read_amount(typed_.gear_cost))},
       {"--wall-decay", "K", "The wall cost falls off as exp(-K × distance), as in Nav2",
        noting(read_amount(typed_.wall_decay))},
       {"--yaw-tolerance", "ANGLE", "How far the last heading may be from the goal's, in radians or as 10deg",
        noting([this](const std::string& text) {
          yaw_tolerance_ = parse_yaw(text).value_or(-1);
          if (yaw_tolerance_ < 0) throw expected("an angle from 0 up, such as 0.2 or 10deg", text);
        })}});
}

Vehicle VehicleArguments::vehicle(const Setup& setup, const SearchArguments& search) const {
  if (setup.in_sight) throw UsageError("a vehicle's goal has no line of sight: leave out --in-sight");
  if (search.has_moves() && setup.options.moves != Moves::any)
    throw UsageError("a vehicle takes no steps: leave out --moves");
  Vehicle vehicle = setup.ruler.world() != nullptr ? to_plane(*setup.ruler.world(), typed_) : typed_;
  const std::string_view objection = objection_to_vehicle(setup.grid, vehicle, setup.options);
  if (!objection.empty()) throw UsageError(std::string(objection));
  return vehicle;
}

VehicleQuery VehicleArguments::query(const Setup& setup, VehicleQuery given) const {
  auto& [start, goal] = given;
  if (const Frame* const frame = setup.ruler.world()) {
    start = to_plane(*frame, start);
    goal = to_plane(*frame, goal);
  } else if (setup.ruler.units() == Units::cells) {
    start = {start.x + 0.5, start.y + 0.5, start.yaw};
    goal.at = {goal.at.x + 0.5, goal.at.y + 0.5};
  }
  goal.within = setup.within;
  if (goal.yaw) goal.yaw_tolerance = yaw_tolerance_;
  return given;
}

VehiclePath in_users_units(const Ruler& ruler, VehiclePath path) {
  return ruler.world() != nullptr ? to_world(*ruler.world(), std::move(path)) : path;
}

VehiclePoses poses_of(const VehiclePath& path, double spacing) {
  Result<VehiclePoses> poses = poses_along_drive(path, spacing);
  if (!poses) throw UsageError("--poses: " + poses.error().message());
  return *std::move(poses);
}

}  // namespace taut::cli
