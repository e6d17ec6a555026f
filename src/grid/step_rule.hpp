#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "grid/direction.hpp"
#include "grid/ground.hpp"
#include "grid/inlining.hpp"
#include "taut/options.hpp"

namespace taut::detail {

/// Which single steps are legal. `Moves::four` is `strict` or `corners` without the diagonals.
/// `through_gaps` is `strict` with the gap steps of a `HalfLattice`.
enum class StepRule : std::uint8_t { strict, cut, squeeze, corners, through_gaps };

inline constexpr unsigned step_rule_count = 5;

constexpr StepRule step_rule(Moves moves, Vertices vertices) {
  if (vertices == Vertices::corners) return StepRule::corners;
  if (moves == Moves::eight_cut) return StepRule::cut;
  return moves == Moves::eight_squeeze ? StepRule::squeeze : StepRule::strict;
}

constexpr Directions directions_of(Moves moves) {
  return moves == Moves::four ? orthogonals : all_directions;
}

/// For each direction, which of 64 vertices in a row may step that way.
using StepWords = std::array<Word, direction_count>;

/// Of the grid points between four cells, those where two blocked cells touch diagonally.
constexpr Word pinches(Word nw, Word ne, Word sw, Word se) { return (nw ^ ne) & (nw ^ sw) & ~(nw ^ se); }

/// The legal steps from the 64 vertices that start at (x, y).
///
/// A pinch can be entered but not left, so no path crosses one. A start on a pinch brings its own steps.
TAUT_INLINE StepWords legal_steps(Ground ground, StepRule rule, int x, int y) {
  const BitPlane& free = *ground.open;
  StepWords steps{};
  const Word here = free.bits(x, y);
  if (rule == StepRule::corners && ground.diagonal_clearance == nullptr) {
    steps[north_west] = free.bits(x - 1, y - 1);
    steps[north_east] = free.bits(x, y - 1);
    steps[south_west] = free.bits(x - 1, y);
    steps[south_east] = here;
    const Word passable = ~pinches(steps[north_west], steps[north_east], steps[south_west], here);
    for (Direction d = 1; d < direction_count; d += 2) steps[d] &= passable;
    for (Direction d = 0; d < direction_count; d += 2) steps[d] = steps[turned(d, -1)] | steps[turned(d, 1)];
    return steps;
  }
  for (Direction d = 0; d < direction_count; ++d) steps[d] = here & free.bits(x + step_x[d], y + step_y[d]);
  for (Direction d = 1; d < direction_count; d += 2) {
    if (ground.diagonal_clearance != nullptr) {
      steps[d] &= ground.diagonal_clearance->bits(x + std::min(step_x[d], 0), y + std::min(step_y[d], 0));
    } else if (rule == StepRule::strict) {
      steps[d] &= steps[turned(d, -1)] & steps[turned(d, 1)];
    } else if (rule == StepRule::cut) {
      steps[d] &= steps[turned(d, -1)] | steps[turned(d, 1)];
    }
  }
  return steps;
}

}  // namespace taut::detail
