#pragma once

#include <cstdint>
#include <cstdlib>

#include "search/goal_distance.hpp"

namespace taut::detail {

/// The shortest path between two vertices across open ground that takes its primary steps first.
struct CanonicalPath {
  TAUT_INLINE CanonicalPath(Vertex first, Vertex last, Moves moves) : from(first), to(last) {
    const int dx = to.x - from.x;
    const int dy = to.y - from.y;
    const Direction vertical = dy < 0 ? north : south;
    primary = moves == Moves::four ? vertical : diagonal_toward(dx, dy);
    primary_steps = std::abs(dy) - (moves == Moves::four ? 0 : positive_part(std::abs(dy) - std::abs(dx)));
  }

  /// From here on it runs along a row or a column.
  [[nodiscard]] Vertex turn() const { return from.step(primary, primary_steps); }
  [[nodiscard]] int straight_steps() const { return std::abs(to.x - turn().x) + std::abs(to.y - turn().y); }

  [[nodiscard]] std::int64_t length() const {
    return primary_steps * step_length(primary) + straight_steps() * straight_step;
  }

  Vertex from;
  Vertex to;
  Direction primary;
  int primary_steps;
};

}  // namespace taut::detail
