#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "taut/coordinates.hpp"
#include "taut/maps.hpp"
#include "taut/path.hpp"

namespace taut {

/// A position and a heading, in radians from the x axis toward the y axis.
struct Pose {
  double x = 0;
  double y = 0;
  double yaw = 0;

  friend bool operator==(Pose, Pose) = default;
};

/// Where a grid lies in the world: meters, with y up, as in ROS.
///
/// The conversions undo rounding: at 0.05 m a cell, 0.15 m is exactly 3 cells, and 1.5 cells are 0.075 m.
struct Frame {
  double resolution = 1;  ///< Meters a cell.
  Pose origin;            ///< The grid's lower left corner, and the heading of its rows.
  int height = 0;         ///< The grid's rows.

  /// Whether the resolution is positive, and all is finite.
  [[nodiscard]] bool is_valid() const;

  [[nodiscard]] double to_cells(double meters) const;
  [[nodiscard]] double to_meters(double cells) const;

  [[nodiscard]] Point to_plane(Point world) const;
  [[nodiscard]] Point to_world(Point plane) const;

  /// The path with its points, length and cost in meters.
  [[nodiscard]] Path to_world(Path path) const;

  /// The endpoint at a position in the world. As in ROS, its cell is the one whose left and lower borders
  /// hold it.
  [[nodiscard]] Endpoint endpoint(Point world, int floor = 0) const;

  /// What to add to a cell of an earlier frame to get the same ground in this one. There is none unless the
  /// frame has moved by whole cells without turning, as a rolling window does.
  [[nodiscard]] std::optional<Cell> offset_from(const Frame& earlier) const;

  friend bool operator==(const Frame&, const Frame&) = default;
};

/// The same path or cell in a frame that has moved, with the offset from `Frame::offset_from`.
[[nodiscard]] Path shifted(Path path, Cell offset);
[[nodiscard]] inline Cell shifted(Cell cell, Cell offset) {
  return {cell.x + offset.x, cell.y + offset.y, cell.floor};
}

inline constexpr std::size_t max_poses = std::size_t{1} << 24;

/// Poses along a path, in the path's own units. Every point of the path is one, so no corner is cut, and
/// each segment is divided evenly into steps of at most `spacing`; 0 divides none. A pose heads for the next,
/// and the last keeps its heading. It fails on a negative spacing, or one that adds over `max_poses`.
Result<std::vector<Pose>> poses_along(std::span<const Point> points, double spacing = 0);

struct PathPoses {
  std::vector<Pose> poses;
  std::vector<int> floors;  ///< The floor of each pose; empty if `Path::floors` is.
};

/// The same for a path that may take links or wrap around. Such a segment has a pose at each end and none
/// between, and the first of those keeps its heading.
Result<PathPoses> poses_along_path(const Path& path, double spacing = 0);

/// For each segment of a path, whether it is a link or wraps around, and so is no line on the map.
[[nodiscard]] std::vector<bool> leaps_of(const Path& path);

}  // namespace taut
