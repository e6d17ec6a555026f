#pragma once

#include <memory>

#include "space.hpp"
#include "taut/grid.hpp"
#include "turns.hpp"

namespace taut::python {

/// A grid that Python's threads share. All but its size is used only during a `Turn`: the frame too, which
/// moves together with the cells.
struct SharedGrid {
  SharedGrid(Grid cells, const std::optional<Frame>& frame)
      : grid(std::move(cells)), space{.frame = frame, .width = grid.width(), .height = grid.height()} {}

  Grid grid;
  Space space;
  Turns turns;

  [[nodiscard]] Turn read() { return {turns, Access::shared}; }
  [[nodiscard]] Turn edit() { return {turns, Access::exclusive}; }

  /// Whether places that were read in this space would now be other cells.
  [[nodiscard]] bool has_moved_from(const Space& earlier) const {
    return earlier.units == Units::world && earlier.frame != space.frame;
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

}  // namespace taut::python
