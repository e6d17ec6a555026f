#pragma once

#include <optional>
#include <vector>

#include "command.hpp"
#include "search_arguments.hpp"
#include "taut/vehicle.hpp"

namespace taut::cli {

/// The arguments that describe a vehicle.
class VehicleArguments {
 public:
  /// Appends the arguments, whose readers write to this object.
  void declare(std::vector<Argument>& arguments);

  [[nodiscard]] bool is_given() const { return is_given_; }

  /// The vehicle in cells. It throws if the set-up does not suit it.
  [[nodiscard]] Vehicle vehicle(const Setup& setup, const SearchArguments& search) const;

  /// From the user's units into the plane, with the tolerances.
  [[nodiscard]] VehicleQuery query(const Setup& setup, VehicleQuery given) const;

 private:
  Vehicle typed_;
  double yaw_tolerance_ = 0;
  bool is_given_ = false;
};

/// The path in the user's units.
VehiclePath in_users_units(const Ruler& ruler, VehiclePath path);

VehiclePoses poses_of(const VehiclePath& path, double spacing);

}  // namespace taut::cli
