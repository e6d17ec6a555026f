#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "taut/maps/queries.hpp"
#include "taut/vehicle.hpp"

namespace taut {

/// A vehicle's queries from a file, in the file's own units. The lists run side by side.
struct VehicleQueryList {
  std::vector<VehicleQuery> given;
  std::vector<std::string> labels;  ///< Empty unless there is a column `id`, `name` or `label`.
};

/// Reads a CSV as `parse_queries` does, with the columns `start_yaw` and perhaps `goal_yaw`. A goal whose yaw
/// is empty takes any. Yaws are as in `parse_yaw`, or in degrees under a name such as `start_yaw (deg)`.
Result<VehicleQueryList> parse_vehicle_queries(std::string_view text, Units units = Units::plane);

/// A finite number of radians, or of degrees as in `90deg`.
[[nodiscard]] std::optional<double> parse_yaw(std::string_view text);

}  // namespace taut
