#pragma once

#include <sstream>
#include <string>

#include "taut/maps.hpp"

namespace taut {

/// A grid's costs, such as "1 #/2.5 ?". An unknown cell that has a cost is such as "?3".
inline std::string costs_text(const Grid& grid) {
  std::ostringstream text;
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) {
      if (x + y > 0) text << (x == 0 ? '/' : ' ');
      const bool is_unknown = grid.terrain({x, y}) == unknown_terrain;
      if (is_unknown || !grid.is_free({x, y})) text << (is_unknown ? '?' : '#');
      if (grid.is_free({x, y})) text << grid.cost({x, y});
    }
  }
  return text.str();
}

/// The same, or the error.
inline std::string costs_text(const Result<Grid>& grid) {
  return grid ? costs_text(*grid) : grid.error().message();
}

}  // namespace taut
