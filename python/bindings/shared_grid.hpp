#pragma once

#include <memory>

#include "space.hpp"
#include "spare_fields.hpp"
#include "taut/grid.hpp"
#include "turns.hpp"

namespace taut::python {

/// A grid that Python's threads share. All but its size is used only during a `Turn`: the frame too, which
/// moves together with the cells.
struct SharedGrid {
  SharedGrid(Grid cells, const std::optional<Frame>& frame)
      : grid(std::move(cells)),
        space{.frame = frame,
              .width = grid.width(),
              .height = grid.height(),
              .floors = grid.floors(),
              .hex = grid.hex()} {}

  Grid grid;
  Space space;
  Turns turns;
  SpareFields spare_fields;

  [[nodiscard]] Turn read() { return {turns, Access::shared}; }
  [[nodiscard]] Turn edit() { return {turns, Access::exclusive}; }

  /// Whether places that were read in this space would now be other cells.
  [[nodiscard]] bool has_moved_from(const Space& earlier) const {
    return earlier.hex != space.hex || (earlier.units == Units::world && earlier.frame != space.frame);
  }

  [[nodiscard]] Grid snapshot() {
    const Turn turn = read();
    return grid;
  }
};

using NewGrid = std::unique_ptr<SharedGrid>;

inline NewGrid share(Grid grid, const std::optional<Frame>& frame = std::nullopt) {
  return std::make_unique<SharedGrid>(std::move(grid), frame);
}

void bind_structure(nb::module_& module, nb::class_<SharedGrid>& grid);
void bind_drawing(nb::class_<SharedGrid>& grid);
void bind_hexes(nb::class_<SharedGrid>& grid);

}  // namespace taut::python
