#pragma once

#include <cstddef>
#include <filesystem>
#include <string>

#include "taut/maps/vehicle_queries.hpp"
#include "taut/vehicle.hpp"

namespace taut {

/// What a vehicle's result has besides its status, length, cost, changes of gear, expansions and time.
struct VehicleResultFields {
  bool motions = false;
  bool snapped = false;                 ///< Whether each end was moved.
  const VehiclePoses* poses = nullptr;  ///< For JSON only.
};

/// See `parse_vehicle_queries`. It throws `FileError`.
[[nodiscard]] VehicleQueryList load_vehicle_queries(const std::filesystem::path& file, Units units);

/// Appends one JSON object and a line break. Without a path, `length` and `cost` are null.
void append_vehicle_json(std::string& out, const VehicleAnswer& answer,
                         const VehicleResultFields& fields = {});

/// The first line of a CSV of results, and the line for the query at `index`.
[[nodiscard]] std::string vehicle_csv_header(const VehicleQueryList& list,
                                             const VehicleResultFields& fields = {});
void append_vehicle_csv(std::string& out, const VehicleQueryList& list, std::size_t index,
                        const VehicleAnswer& answer, const VehicleResultFields& fields = {});

/// A CSV with the columns x, y, yaw and reverse.
[[nodiscard]] std::string vehicle_poses_csv(const VehiclePoses& along);

}  // namespace taut
