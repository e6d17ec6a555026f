#include "fleet/movement.hpp"

#include "query/world/refusals.hpp"

namespace taut::detail {

std::string_view objection_to_movement(const GridState& grid, const Options& options) {
  if (options.moves == Moves::any) return "fleets and crowds take single steps; use moves 4, 8 or 6";
  if (options.observer != nullptr) return "fleets and crowds have no search to observe; use a planner";
  const std::string_view objection = objection_to_agent(options);
  return objection.empty() ? objection_in_world(grid.structure, options, Vertices::centers) : objection;
}

Movement::Movement(const GridState& grid, const Options& valid_options)
    : surface_(grid, valid_options, {.moves = moves_in_world(grid.lattice(), valid_options)}),
      ground_(surface_.derive_all(), valid_options, valid_options.moves) {
  space_.bind(ground_, valid_options, Diagonal().length);
}

bool Movement::joins(Vertex from, Vertex to) const {
  bool is_joined = false;
  space_.for_each_move(from, false,
                       [&](Vertex next, Direction, const LinkTable::Arc*) { is_joined |= next == to; });
  return is_joined;
}

}  // namespace taut::detail
