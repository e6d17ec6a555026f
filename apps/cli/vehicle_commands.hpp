#pragma once

// What `path` and `batch` do for a vehicle.

#include <filesystem>
#include <optional>
#include <span>

#include "answer_writer.hpp"
#include "vehicle_arguments.hpp"

namespace taut::cli {

struct VehiclePathRequest {
  const VehicleArguments& vehicle;
  const SearchArguments& search;
  const std::optional<Place>& start;
  std::span<const Target> goals;
  const Options& saved;
  const AnswerFormat& format;
  bool json = false;
  const std::filesystem::path& picture;
  bool tree = false;
};

/// Whether an argument or an end says that the query is a vehicle's.
bool is_for_vehicle(const VehicleArguments& vehicle, const std::optional<Place>& start,
                    std::span<const Target> goals);

int run_vehicle_path(const VehiclePathRequest& request, const LoadedMap& map);

struct VehicleBatchRequest {
  const VehicleArguments& vehicle;
  const SearchArguments& search;
  const std::filesystem::path& queries;
  const AnswerFormat& format;
  bool csv = false;
  unsigned threads = 0;
};

int run_vehicle_batch(const VehicleBatchRequest& request, const LoadedMap& map);

}  // namespace taut::cli
