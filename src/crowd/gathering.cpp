#include "crowd/gathering.hpp"

#include <algorithm>

namespace taut::detail::crowd {
namespace {

/// Whether it is the nearest to a target that no mate covers.
bool must_go_on(const Board& board, const Member& member) {
  if (member.guide->nearest != board.id_of(member) || member.at == member.guide->target) return false;
  bool is_covered = false;
  for_each_cell(member.body_at(member.guide->target), [&](Vertex cell) {
    const AgentId id = board.square(cell).occupant();
    is_covered |= id != nobody && &board.members[id] != &member && member.gathers_around(board.members[id]);
  });
  return !is_covered;
}

}  // namespace

void settle(Member& member) {
  member.is_settled = true;
  member.guide->reach = std::max(member.guide->reach, member.cost);
}

bool has_met_group(Board& board, const Member& member) {
  if (member.is_guessing || must_go_on(board, member)) return false;
  const SizedGround& ground = board.ground(member);
  const Guide& guide = *member.guide;
  // Groups with targets side by side mingle, and would otherwise push each other for ever.
  const bool is_at_rim = guide.nearest != board.id_of(member) &&
                         member.cost <= guide.reach + 2 * member.size() * ground.price_at(member.at);
  bool has_met = false;
  ground.for_each_move(member.at, [&](Vertex to, Direction, const LinkTable::Arc*) {
    for_each_cell(has_met ? Rect{} : member.body_at(to), [&](Vertex cell) {
      const AgentId id = board.square(cell).occupant();
      if (id == nobody || has_met) return;
      const Member& other = board.members[id];
      has_met = other.is_settled && (is_at_rim || member.gathers_around(other)) &&
                (other.cost < member.cost || board.cost_from(member, to) < member.cost);
    });
  });
  return has_met;
}

void review_settled(Board& board, std::span<const AgentId> ids) {
  for (const AgentId id : ids) board.members[id].guide->nearest = id;
  for (const AgentId id : ids) {
    Member& member = board.members[id];
    Guide& guide = *member.guide;
    if (member.at == guide.target) settle(member);
    if (member.cost > guide.reach) member.is_settled = false;
    if (member.cost < board.members[guide.nearest].cost) guide.nearest = id;
  }
  for (const AgentId id : ids) {
    Member& member = board.members[id];
    if (member.is_settled && must_go_on(board, member)) member.is_settled = false;
  }
}

void close_up(Board& board, Member& member) {
  board.take_best_free_step(member, member.cost, [&](Vertex to) { return board.cost_from(member, to); });
}

}  // namespace taut::detail::crowd
