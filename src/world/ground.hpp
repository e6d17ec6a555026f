#pragma once

#include <memory>

#include "grid/agent_surface.hpp"

namespace taut::detail {

/// A world as one agent finds it. It holds until the grid's next edit.
struct WorldGround {
  WorldGround() = default;

  /// The surface must be whole, and the options valid.
  WorldGround(const AgentSurface& cells, const Options& options, Moves moves)
      : surface(&*cells), structure(&cells.grid().structure), lattice(structure->lattice()) {
    const Moves squares = moves == Moves::any || moves == Moves::six ? Moves::eight : moves;
    const bool minds_heights = options.max_step != StepLimit() || options.climb_cost != ClimbCost();
    steps = surface->world_steps(*structure, {lattice.is_hex() ? Moves::six : squares, options.size,
                                              rows_covered(options), options.max_step, minds_heights});
  }

  [[nodiscard]] const Layout& layout() const { return surface->layout(); }
  [[nodiscard]] bool can_stand(Cell cell) const {
    return lattice.contains(cell) && steps->can_stand(lattice.vertex(cell));
  }

  /// No cell costs less.
  [[nodiscard]] double least_cost() const { return surface->cost_range().least * surface->cost_unit(); }

  const Surface* surface = nullptr;
  const Structure* structure = nullptr;
  Lattice lattice;
  std::shared_ptr<const WorldSteps> steps;
};

/// Whether options have a rule of movement.
inline bool has_rules(const Options& options) {
  return options.diagonal != Diagonal() || options.pay != Pay::along || options.max_step != StepLimit() ||
         options.climb_cost != ClimbCost() || options.turn_cost != 0 || options.heading != Compass::none ||
         options.ties != Ties::any || !options.stop.empty();
}

}  // namespace taut::detail
