#pragma once

#include <array>
#include <cstdlib>
#include <optional>

#include "grid/lattice.hpp"

namespace taut::detail {

/// If a move joins diagonal neighbors, the other two squares around their corner. A move between those two
/// crosses it.
inline std::optional<std::array<Vertex, 2>> flanks_of(const Lattice& lattice, Vertex from, Vertex to) {
  const auto are_next = [](int a, int b, bool wraps, int period) {
    return a != b && (std::abs(a - b) == 1 || (wraps && std::abs(a - b) == period - 1));
  };
  if (!are_next(from.x, to.x, lattice.wraps_x(), lattice.width) ||
      !are_next(from.y, to.y, lattice.wraps_y(), lattice.height) || lattice.is_hex() ||
      lattice.floor_of(from) != lattice.floor_of(to))
    return std::nullopt;
  return std::array{Vertex{to.x, from.y}, Vertex{from.x, to.y}};
}

}  // namespace taut::detail
