#pragma once

#include <span>
#include <string_view>

#include "grid/grid_state.hpp"
#include "world/ground.hpp"

namespace taut::detail {

/// Whether a query needs more than the engines for flat maps know of.
inline bool is_for_world(const GridState& grid, const Options& options, std::span<const Goal> goals,
                         int start_floor = 0) {
  bool has_more =
      !grid.structure.is_flat() || start_floor != 0 || options.moves == Moves::six || has_rules(options);
  for (const Goal& goal : goals) has_more |= goal.at.floor != 0 || goal.in_sight || goal.cost != 0;
  return has_more;
}

/// Why the options cannot be honored in a world; empty if they can. docs/worlds.md lists the same.
std::string_view objection_in_world(const Structure& structure, const Options& options, Vertices vertices);

/// The moves that a path has under the options.
Moves moves_in_world(const Lattice& lattice, const Options& options);

}  // namespace taut::detail
