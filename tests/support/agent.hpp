#pragma once

// What an agent's options mean, by brute force.

#include "support/map.hpp"
#include "taut/options.hpp"
#include "taut/path.hpp"

namespace taut::test {

/// The grid with the agent's terrain costs and avoided cells.
[[nodiscard]] Map passable_for(const Grid& grid, const Options& agent);

/// The same with its size and its wall cost too. Only the radius is left to check.
[[nodiscard]] Map map_for(const Grid& grid, const Options& agent);

/// How near a segment that enters no wall comes to one, or to the map's edge; at most `limit`.
[[nodiscard]] double gap_to_walls(const Map& map, Point from, Point to, double limit);

[[nodiscard]] bool keeps_radius(const Map& map, Point from, Point to, double radius);

/// Whether a segment between any two points passes through the inside of a blocked cell.
[[nodiscard]] bool enters_wall(const Map& map, Point from, Point to);

/// Whether no part of a path is in a wall or nearer than the radius to one.
[[nodiscard]] bool keeps_off_walls(const Map& map, const Path& path, double radius);

}  // namespace taut::test
