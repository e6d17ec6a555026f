#pragma once

#include <array>
#include <cstdint>

#include "grid/direction.hpp"
#include "taut/options.hpp"

// Of the many equally short paths across open ground, searches need follow only one: the one that takes its
// primary steps first (Harabor and Grastien, 2011; Sturtevant and Rabin, 2016). Primary steps are the
// diagonals, or the vertical ones where there are no diagonals. Such a path turns elsewhere only where a
// wall forces it to.

namespace taut::detail {

constexpr Directions primary_directions(Moves moves) {
  return moves == Moves::four ? only(north) | only(south) : diagonals;
}

/// How many eighths a path may always turn after a primary step.
constexpr int natural_turn(Moves moves) { return moves == Moves::four ? 2 : 1; }

/// How many eighths a wall can force a path to turn after this step; 0 if it cannot. The turn is forced
/// when it is legal and the step one eighth further round, which the shortcut would use, is not.
constexpr int forced_turn(Moves moves, Direction arrival) {
  const bool is_primary = has(primary_directions(moves), arrival);
  if (moves == Moves::eight_cut || moves == Moves::eight_squeeze) return is_primary ? 2 : 1;
  return is_primary ? 0 : 2;
}

/// The steps that continue a canonical path through open ground.
constexpr Directions natural_successors(Moves moves, Direction arrival) {
  if (!has(primary_directions(moves), arrival)) return only(arrival);
  return only(arrival) | only(turned(arrival, -natural_turn(moves))) |
         only(turned(arrival, natural_turn(moves)));
}

/// The successors of a vertex, by the step that reached it and the steps that are legal from it.
using SuccessorTable = std::array<std::array<std::uint8_t, all_directions + 1>, direction_count>;

const SuccessorTable& canonical_successors(Moves moves);

}  // namespace taut::detail
