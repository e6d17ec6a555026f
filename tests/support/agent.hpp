#pragma once

// What an agent's options mean, by brute force.

#include <optional>

#include "support/map.hpp"
#include "taut/options.hpp"
#include "taut/path.hpp"

namespace taut::test {

[[nodiscard]] inline int rows_of(const Options& agent) {
  return agent.size_y == 0 ? agent.size : agent.size_y;
}
[[nodiscard]] inline bool has_size(const Options& agent) { return agent.size > 1 || rows_of(agent) > 1; }
[[nodiscard]] inline bool has_body(const Options& agent) { return has_size(agent) || agent.radius > 0; }

/// The radius around the center of its top-left cell. With a size, one above half a cell holds all of that
/// cell.
[[nodiscard]] double radius_of(const Options& agent);

/// The radius that decides which single steps it can take. Between corners its square needs as much room as a
/// disc of half a cell.
[[nodiscard]] double step_radius(const Options& agent, Vertices vertices);

/// The grid with the agent's terrain costs, and the cells that it avoids but for those under it at `start`.
/// An endpoint without a corner is its cell's center.
[[nodiscard]] Map passable_for(const Grid& grid, const Options& agent, std::optional<Endpoint> start = {});

/// The places of its top-left cell, at the cost of the dearest cell under it and with its wall cost.
[[nodiscard]] Map map_for(const Grid& grid, const Options& agent, std::optional<Endpoint> start = {});

/// How far a goal is from the nearest cell that the agent covers at a place.
[[nodiscard]] double distance_from_body(const Options& agent, Point place, Point goal);

/// How near a segment that enters no wall comes to one, or to the map's edge; at most `limit`.
[[nodiscard]] double gap_to_walls(const Map& map, Point from, Point to, double limit);

[[nodiscard]] bool keeps_radius(const Map& map, Point from, Point to, double radius);

/// Sweeps the agent's real body along a segment on its `passable_for` map, and says whether it overlaps no
/// wall.
[[nodiscard]] bool sweeps_clear(const Map& passable, const Options& agent, Point from, Point to);

/// The same for a path. Under moves that cut corners, a rectangle need be clear only where the path turns.
[[nodiscard]] bool sweeps_clear(const Map& passable, const Options& agent, const Path& path);

}  // namespace taut::test
