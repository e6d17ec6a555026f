#pragma once

#include <cstdint>
#include <vector>

#include "grid/surface.hpp"

namespace taut::detail {

/// What a `Grid` holds.
class GridState {
 public:
  GridState(int width, int height) : surface(width, height) {}

  Surface surface;
  std::vector<std::uint8_t> terrain;  // row by row; empty while no cell has one
  std::uint64_t version = 0;
};

}  // namespace taut::detail
