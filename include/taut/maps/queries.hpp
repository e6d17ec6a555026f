#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "taut/batch.hpp"
#include "taut/frame.hpp"
#include "taut/maps.hpp"

namespace taut {

/// What a pair of coordinates stands for: a cell, a position in the plane, or meters in the map's frame.
enum class Units : std::uint8_t { cells, plane, world };

/// The queries of a file. The lists run side by side.
struct QueryList {
  std::vector<Query> queries;
  std::vector<std::array<Point, 2>> given;  ///< Each start and goal, in the file's own units.
  std::vector<std::string> labels;          ///< Empty unless there is a column `id`, `name` or `label`.
  bool has_yaws = false;  ///< Whether there is a column `start_yaw`, which only a vehicle reads.
};

/// Reads a CSV whose header names `start_x`, `start_y`, `goal_x` and `goal_y`, and perhaps `start_floor` and
/// `goal_floor`; or else a Moving AI scenario, which is always in cells. `Units::world` needs a frame.
Result<QueryList> parse_queries(std::string_view text, const Grid& grid, Units units = Units::cells,
                                const std::optional<Frame>& frame = std::nullopt);

/// The sites of a file, between which a cost matrix runs. The lists run side by side.
struct SiteList {
  std::vector<Endpoint> sites;
  std::vector<Point> given;         ///< Each site, in the file's own units.
  std::vector<std::string> labels;  ///< Empty unless there is a column `id`, `name` or `label`.
};

/// Reads a CSV whose header names `x` and `y`, and perhaps `floor`. `Units::world` needs a frame.
Result<SiteList> parse_sites(std::string_view text, Units units = Units::cells,
                             const std::optional<Frame>& frame = std::nullopt);

}  // namespace taut
