#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "taut/fleet.hpp"

namespace taut {

/// One JSON object and a line break. On a map with several floors, each cell ends with its own. `order` adds
/// the plan's `passing_order`.
[[nodiscard]] std::string fleet_json(const Grid& grid, const FleetPlan& plan, double micros,
                                     bool order = false);
[[nodiscard]] std::string check_json(const Grid& grid, const PlanCheck& check);

/// The `paths` of such an object, or a file that is only their list.
[[nodiscard]] std::vector<Timetable> load_timetables(const std::filesystem::path& file);

/// A picture in which the agents move, over and over. Where it is not animated, they are on their starts.
/// The cells show what an agent pays under `movement`.
[[nodiscard]] std::string draw_fleet_svg(const Grid& grid, std::span<const Timetable> paths,
                                         const Options& movement = {});

}  // namespace taut
