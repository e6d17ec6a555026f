#pragma once

#include <memory>

#include "space.hpp"
#include "taut/grid.hpp"
#include "turns.hpp"

namespace taut::python {

/// A grid that Python's threads share. All but its size is used only during a `Turn`.
struct SharedGrid {
  SharedGrid(Grid cells, const std::optional<Frame>& frame) : grid(std::move(cells)), space{.frame = frame} {}

  Grid grid;
  Space space;
  Turns turns;

  [[nodiscard]] Turn read() { return {turns, Access::shared}; }
  [[nodiscard]] Turn edit() { return {turns, Access::exclusive}; }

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
