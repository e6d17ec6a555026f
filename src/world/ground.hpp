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

  /// Calls `visit(vertex)` for the cells whose steps may have changed since the marks, and for those that a
  /// link leads to from one of them or, if not `is_forward`, from which one leads there. It is false if the
  /// edits are not known, or touch over `most` cells.
  bool for_each_edited(std::array<EditLog::Mark, 2>& marks, std::size_t most, bool is_forward,
                       auto visit) const {
    std::size_t count = 0;
    const bool is_known = steps->follow_edits(*surface, *structure, marks, [&](Rect area, int margin) {
      steps->tiles().for_each_part_near(area, margin, [&](Rect part, int floor) {
        count += cells_in(part);
        for (int y = part.y; y < bottom_of(part) && count <= most; ++y) {
          const Vertex first = lattice.vertex({part.x, y, floor});
          for (int x = 0; x < part.width; ++x) visit(first.step(east, x));
          const Id id = layout().id(first);
          for (const LinkTable::Arc& arc :
               steps->links(!is_forward).arcs_from(id, id + static_cast<Id>(part.width) - 1))
            visit(arc.to);
        }
      });
    });
    return is_known && count <= most;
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
