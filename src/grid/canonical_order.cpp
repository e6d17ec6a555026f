#include "grid/canonical_order.hpp"

#include "grid/step_rule.hpp"

namespace taut::detail {
namespace {

constexpr Directions successors_after(Moves moves, bool has_clearance, Direction arrival, Directions legal) {
  Directions successors = natural_successors(moves, arrival);
  for (int turn = 1; turn <= 2; ++turn) {
    for (int side = -1; side <= 1 && can_force_turn(moves, has_clearance, arrival, turn); side += 2) {
      if (has(legal, turned(arrival, side * (turn + 1)))) continue;
      successors |= only(turned(arrival, side * turn)) | only(turned(arrival, side));
    }
  }
  return successors & legal & directions_of(moves);
}

constexpr SuccessorTable tabulate_successors(Moves moves, bool has_clearance) {
  SuccessorTable table{};
  for (Direction arrival = 0; arrival < direction_count; ++arrival) {
    for (Directions legal = 0; legal <= all_directions; ++legal) {
      table[arrival][legal] =
          static_cast<std::uint8_t>(successors_after(moves, has_clearance, arrival, legal));
    }
  }
  return table;
}

}  // namespace

const SuccessorTable& canonical_successors(Moves moves, bool has_clearance) {
  static const std::array<SuccessorTable, 4> tables{
      tabulate_successors(Moves::four, false), tabulate_successors(Moves::eight, false),
      tabulate_successors(Moves::eight_cut, false), tabulate_successors(Moves::eight, true)};
  if (moves == Moves::four) return tables[0];
  if (has_clearance) return tables[3];
  return moves == Moves::eight ? tables[1] : tables[2];
}

}  // namespace taut::detail
