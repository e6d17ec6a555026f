#include "crowd/clearings.hpp"

#include <algorithm>

namespace taut::detail::crowd {
namespace {

/// In a row, by one leader. Each takes in twice as many cells as the last.
constexpr int most_clearings = 4;
constexpr int cells_per_size = 100;
constexpr int most_cells = 1500;

/// Slower agents do not hold up the others for any longer.
constexpr int most_ticks_per_step = 8;

constexpr int straight_distance = 2;
constexpr int diagonal_distance = 3;

}  // namespace

void Clearings::advance(std::span<const AgentId> order, Budget& budget) {
  for (auto next = order.begin(); next != order.end() && budget > 0; ++next) {
    if (Member& member = board_.members[*next]; is_due(member)) begin(member, budget);
  }
}

bool Clearings::is_due(const Member& member) const {
  if (member.waited == 0 || !member.is_guided() || member.has_met_group || member.jam != 0 ||
      member.blocker == nobody || board_.now < std::max(member.yields_until, member.clearing_after))
    return false;
  // Among agents of size 1, pushing finds any free cell, and a clearing mostly holds them up.
  return member.waited >
         Time{member.has_met_large ? 2 : 32} * board_.members[member.blocker].agent.ticks_per_step;
}

void Clearings::begin(Member& leader, Budget& budget) {
  if (leader.clearings == most_clearings) return demote_group(leader);
  Clearing clearing{.leader = board_.id_of(leader)};
  const bool may_lead = survey(leader, clearing);
  budget -= static_cast<Budget>(clearing.cells.size());
  leader.clearing_after = board_.now + 2;
  if (!may_lead) return;

  const int slowest =
      std::max(leader.agent.ticks_per_step, board_.members[leader.blocker].agent.ticks_per_step);
  const Time steps = leader.size() + ++leader.clearings;
  leader.clearing_after = clearing.end = board_.now + steps * std::min(slowest, most_ticks_per_step);
  for (const AgentId id : clearing.members) {
    Member& member = board_.members[id];
    member.yields_to = clearing.leader;
    member.yields_until = clearing.end;
    member.detour.clear();
  }
  clearings_.push_back(std::move(clearing));
}

/// Takes in the agents that are packed around the leader, and a rim of free cells for them to go to. It is
/// false if one that ranks higher is beside the leader.
bool Clearings::survey(const Member& leader, Clearing& clearing) {
  const SizedGround& ground = board_.grounds.of(1);
  const auto cell_count =
      static_cast<std::size_t>(std::min(cells_per_size * leader.size() << leader.clearings, most_cells));
  const int most_gap = 2 + leader.size() + leader.clearings;
  gaps_.clear();
  const auto reach = [&](Vertex cell, int distance, int gap) {
    if (!clearing.cells.insert(cell).second) return;
    clearing.distances.push_back(distance);
    gaps_.push_back(board_.square(cell).occupant() == nobody ? gap : 0);
  };
  for_each_cell(leader.body_at(leader.at), [&](Vertex cell) { reach(cell, 1, 0); });
  for (NodeId node = 0; node < std::min(clearing.cells.size(), cell_count); ++node) {
    const Vertex at = clearing.cells[node];
    const int distance = clearing.distances[node];
    if (const AgentId id = board_.square(at).occupant(); id != nobody) {
      const Member& other = board_.members[id];
      const Member& superior = board_.now < other.yields_until ? board_.members[other.yields_to] : other;
      if (superior.is_guided() && superior.rank < leader.rank) {
        if (distance <= 1 + 2 * straight_distance) return false;
      } else if (other.at == at && other.is_active() && other.guide != leader.guide) {
        clearing.members.push_back(id);
      }
    }
    if (gaps_[node] >= most_gap) continue;
    for (const int length : {straight_distance, diagonal_distance}) {
      ground.for_each_move(at, [&](Vertex to, Direction, const LinkTable::Arc*) {
        if ((length == straight_distance) == (to.x == at.x || to.y == at.y))
          reach(to, distance + length, gaps_[node] + 1);
      });
    }
  }
  return true;
}

void Clearings::demote_group(const Member& leader) {
  constexpr Time steps_of_demotion = 64;
  for (const AgentId id : leader.guide->members) {
    Member& member = board_.members[id];
    member.demote(board_.now, steps_of_demotion);
    member.clearings = 0;
  }
}

int Clearings::distance_of(const Clearing& clearing, Rect body) {
  int sum = 0;
  for (const Vertex corner :
       {Vertex{body.x, body.y}, Vertex{right_of(body) - 1, body.y}, Vertex{body.x, bottom_of(body) - 1},
        Vertex{right_of(body) - 1, bottom_of(body) - 1}}) {
    const std::optional<NodeId> node = clearing.cells.find(corner);
    if (!node) return 0;
    sum += clearing.distances[*node];
    if (body.width == 1) break;
  }
  return sum;
}

void Clearings::back_away() {
  clearings_.remove_if([&](const Clearing& clearing) { return board_.now >= clearing.end; });
  for (const Clearing& clearing : clearings_) {
    for (auto id = clearing.members.rbegin(); id != clearing.members.rend(); ++id) {
      Member& member = board_.members[*id];
      const int distance = distance_of(clearing, member.body_at(member.at));
      if (distance == 0 || !member.is_active() || member.yields_to != clearing.leader || member.jam != 0 ||
          board_.is_resting(member))
        continue;
      // The distances are blurred more with each attempt, so that none is like the last.
      const int blur = board_.members[clearing.leader].clearings * (member.size() == 1 ? 1 : 4);
      board_.take_best_free_step(member, -distance, [&](Vertex to) {
        const int next = distance_of(clearing, member.body_at(to));
        return next == 0 ? 0 : -next - static_cast<int>(dice_.below(static_cast<std::size_t>(blur) + 1));
      });
    }
  }
}

}  // namespace taut::detail::crowd
