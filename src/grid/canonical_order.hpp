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

/// Whether a wall can force a path to turn by one or by two eighths after this step. The turn is forced when
/// it is legal and the step one eighth further round, which the shortcut would use, is not. On ground with
/// clearance, both the turns of strict diagonals and those of cutting ones can be forced.
constexpr bool can_force_turn(Moves moves, bool has_clearance, Direction arrival, int eighths) {
  const bool may_cut = moves != Moves::four && (has_clearance || moves != Moves::eight);
  if (has(primary_directions(moves), arrival)) return may_cut && eighths == 2;
  return eighths == 1 ? may_cut : has_clearance || !may_cut;
}

/// The steps that continue a canonical path through open ground.
constexpr Directions natural_successors(Moves moves, Direction arrival) {
  if (!has(primary_directions(moves), arrival)) return only(arrival);
  return only(arrival) | only(turned(arrival, -natural_turn(moves))) |
         only(turned(arrival, natural_turn(moves)));
}

/// The successors of a vertex, by the step that reached it and the steps that are legal from it.
using SuccessorTable = std::array<std::array<std::uint8_t, all_directions + 1>, direction_count>;

const SuccessorTable& canonical_successors(Moves moves, bool has_clearance);

}  // namespace taut::detail
