#pragma once

// What the tests of fields share.

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

#include "support/body_reference.hpp"
#include "support/samples.hpp"

namespace taut::test {

inline std::vector<Goal> random_sources(World& world) {
  std::vector<Goal> sources;
  for (int i = world.chance.between(1, 3); i > 0; --i) {
    const Cell cell = world.random_cell();
    sources.push_back({{cell.x, cell.y}, world.chance.percent(10) ? 1.2 : 0});
    if (sources.back().within > 0) sources.back().at = Endpoint::at({cell.x + 0.25, cell.y + 1.0});
  }
  return sources;
}

/// Half of the time, gives the options an agent that a field accepts under their moves.
inline void add_field_agent(World& world, Options& options) {
  options.vertices = Vertices::centers;
  if (world.chance.percent(50)) world.add_agent(options);
  if (options.moves == Moves::any && has_size(options) && options.radius > 0.5) options.radius = 0;
}

/// The source that `avoid` does not block, if there is one.
inline std::optional<Endpoint> start_among(const std::vector<Goal>& sources) {
  return sources.size() == 1 && sources[0].within == 0 ? std::optional(sources[0].at) : std::nullopt;
}

/// Holds a path out of a field, if there is one, against the maps of `map_for` and `passable_for`.
inline void expect_clear_and_true(const Map& map, const Map& passable, const Options& options,
                                  const Path& path) {
  if (!path) return;
  EXPECT_TRUE(sweeps_clear(passable, options, path)) << describe(path);
  // The strict reference knows only centers and corners.
  const auto is_on_lattice = [](Point at) {
    return std::fmod(at.x, 0.5) == 0 && std::fmod(at.x, 1) == std::fmod(at.y, 1);
  };
  if (path.moves != Moves::any ||
      (!has_body(options) && std::all_of(path.points.begin(), path.points.end(), is_on_lattice))) {
    EXPECT_TRUE(is_valid(map, path));
  } else {
    EXPECT_NEAR(path.cost, integrated_cost(map, path), 1e-6 * path.cost) << describe(path);
  }
}

}  // namespace taut::test
