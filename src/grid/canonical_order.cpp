#include "grid/canonical_order.hpp"

#include "grid/step_rule.hpp"

namespace taut::detail {
namespace {

constexpr Directions successors_after(Moves moves, Direction arrival, Directions legal) {
  Directions successors = natural_successors(moves, arrival);
  const int turn = forced_turn(moves, arrival);
  for (int side = -1; side <= 1 && turn != 0; side += 2) {
    if (has(legal, turned(arrival, side * (turn + 1)))) continue;
    successors |= only(turned(arrival, side * turn)) | only(turned(arrival, side));
  }
  return successors & legal & directions_of(moves);
}

constexpr SuccessorTable tabulate_successors(Moves moves) {
  SuccessorTable table{};
  for (Direction arrival = 0; arrival < direction_count; ++arrival) {
    for (Directions legal = 0; legal <= all_directions; ++legal) {
      table[arrival][legal] = static_cast<std::uint8_t>(successors_after(moves, arrival, legal));
    }
  }
  return table;
}

}  // namespace

const SuccessorTable& canonical_successors(Moves moves) {
  static constexpr SuccessorTable four = tabulate_successors(Moves::four);
  static constexpr SuccessorTable strict = tabulate_successors(Moves::eight);
  static constexpr SuccessorTable cutting = tabulate_successors(Moves::eight_cut);
  if (moves == Moves::four) return four;
  return moves == Moves::eight ? strict : cutting;
}

}  // namespace taut::detail
