#pragma once

// The grids that a running robot publishes. Their first row is the bottom one, and a `Grid`'s is the top one.

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "taut/frame.hpp"
#include "taut/grid.hpp"
#include "taut/maps.hpp"
#include "taut/names.hpp"

namespace taut {

/// The fields of a ROS message, as they are.
template <class Value>
struct GridMessage {
  std::int64_t width = 0;
  std::int64_t height = 0;
  double resolution = 0;        ///< Meters a cell.
  Pose origin;                  ///< The lower left corner, and the heading of the rows.
  std::span<const Value> data;  ///< Row by row from the bottom.
};

/// A Nav2 `Costmap` or `Costmap2D`: 0 to 252 are graded, 253 is inscribed, 254 lethal and 255 unknown.
using Costmap = GridMessage<std::uint8_t>;

/// A `nav_msgs/OccupancyGrid`: 0 to 100, or -1 for unknown. Nav2 writes 99 for inscribed and 100 for lethal.
using OccupancyGrid = GridMessage<std::int8_t>;

enum class CostmapKind : std::uint8_t { nav2, occupancy };

template <>
inline constexpr auto names<CostmapKind> = std::to_array<std::string_view>({"nav2", "occupancy"});

struct CostmapOptions {
  /// Unknown cells have the terrain `unknown_terrain`, whatever they cost.
  float unknown_cost = blocked;

  /// Values from this up are walls. By default that includes the inscribed cells: 253, or for occupancy 99.
  std::optional<int> lethal;

  /// A costmap's value v costs 1 + cost_scale * v / 252, with a default scale of 2. An occupancy v costs
  /// 1 + cost_scale * v / 100, with a default of 100, as in a map file.
  std::optional<double> cost_scale;

  friend bool operator==(const CostmapOptions&, const CostmapOptions&) = default;
};

struct FramedGrid {
  Grid grid;
  Frame frame;
};

Result<FramedGrid> grid_from_costmap(const Costmap& message, const CostmapOptions& options = {});
Result<FramedGrid> grid_from_occupancy(const OccupancyGrid& message, const CostmapOptions& options = {});

/// These replace the cells with those of the next message, which must have the grid's size, and return its
/// frame. Only the cells that differ count as edits. A failure changes nothing.
Result<Frame> assign_costmap(Grid& grid, const Costmap& message, const CostmapOptions& options = {});
Result<Frame> assign_occupancy(Grid& grid, const OccupancyGrid& message, const CostmapOptions& options = {});

}  // namespace taut
