#pragma once

// The rules of docs/vehicles.md, written plainly. It moves the real body along a path in tiny steps.

#include <gtest/gtest.h>

#include <vector>

#include "taut/vehicle.hpp"

namespace taut::test {

/// With the C library's sines.
[[nodiscard]] Pose pose_on(const Motion& motion, double share);

struct DriveReference {
  /// Whether the body, grown by `margin`, overlaps a wall, a thin wall or the outside of the map.
  [[nodiscard]] bool collides(Pose pose, double margin = 0) const;

  /// The same anywhere along a motion, or whether the pose crosses a one-way side backward.
  [[nodiscard]] bool collides(const Motion& motion, double margin = 0) const;

  [[nodiscard]] std::vector<Cell> swept_cells(const Motion& motion, double margin) const;

  /// Without a wall cost.
  [[nodiscard]] double cost(const std::vector<Motion>& motions) const;

  /// Whether a path that was found keeps every promise.
  [[nodiscard]] testing::AssertionResult accepts(const VehiclePath& path, Pose start,
                                                 const VehicleGoal& goal) const;

  const Grid& grid;
  const Vehicle& vehicle;
  const Options& options;
};

}  // namespace taut::test
