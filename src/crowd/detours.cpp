#include "crowd/detours.hpp"

#include <algorithm>
#include <cmath>

#include "crowd/gathering.hpp"

namespace taut::detail::crowd {

void Detours::advance(Budget& budget) {
  for (std::size_t seen = 0; seen < board_.members.size() && budget > 0; ++seen, ++next_) {
    if (next_ >= board_.members.size()) next_ = 0;
    Member& member = board_.members[next_];
    if (!is_due(member)) continue;
    search(member, budget);
    member.detour_after = 2 * member.waited;
    constexpr Time most_waiting = 8;  // by then others have taken each detour first
    if (!member.has_met_group || (!member.detour.empty() && member.waited < most_waiting)) continue;
    member.detour.clear();
    settle(member);
  }
}

bool Detours::is_due(const Member& member) const {
  if (member.waited == 0 || !member.is_guided() || member.jam != 0 || !member.detour.empty()) return false;
  if (member.has_met_group) return true;
  const Member& blocker = member.blocker == nobody ? member : board_.members[member.blocker];
  // A large blocker takes several steps to make way, and would come back if the pushing stopped.
  const bool is_making_way = member.stepped_at < blocker.stepped_at &&
                             blocker.pushed_by == board_.id_of(member) &&
                             blocker.stepped_at == blocker.pushed_at &&
                             board_.now - blocker.stepped_at <= blocker.agent.ticks_per_step;
  if (is_making_way && member.waited <= Time{member.size() + blocker.size()} * blocker.agent.ticks_per_step)
    return false;
  const bool is_behind_slower = blocker.agent.ticks_per_step > member.agent.ticks_per_step;
  return member.waited > member.detour_after &&
         member.waited > (is_behind_slower ? 0 : member.agent.ticks_per_step);
}

/// Places with the least cost to go come first, so the search follows the rim of a group.
void Detours::search(Member& member, Budget& budget) {
  const SizedGround& ground = board_.ground(member);
  const double rim =
      member.has_met_group ? 12 * std::sqrt(static_cast<double>(member.guide->members.size())) : 0;
  const auto most_places = static_cast<std::size_t>((64 + rim) * std::min(member.size(), 4));
  const double most_price = static_cast<double>(3 + member.waited) * ground.price_at(member.at);
  const double cost = board_.cost_from(member, member.at);
  places_.clear();
  places_.insert(member.at);
  parents_.assign(1, 0);
  open_.clear();
  open_.push({cost, 0});
  for (std::size_t count = 0; count < most_places && !open_.empty(); ++count) {
    const auto [rest, node] = open_.pop();
    const Vertex at = places_[node];
    budget -= 1 + member.size();
    if (rest < cost) {
      for (NodeId back = node; back != 0; back = parents_[back]) member.detour.push_back(places_[back]);
      return;
    }
    const NodeId parent = node;
    ground.for_each_move(at, [&](Vertex to, Direction side, const LinkTable::Arc* arc) {
      if (!board_.is_free(member, to) || ground.price(at, to, side, arc) > most_price ||
          board_.is_trap(member, to) || !places_.insert(to).second)
        return;
      open_.push({board_.cost_from(member, to), static_cast<NodeId>(parents_.size())});
      parents_.push_back(parent);
    });
  }
}

}  // namespace taut::detail::crowd
