#include "crowd/ranking.hpp"

#include <limits>
#include <tuple>

namespace taut::detail::crowd {

bool Ranking::Entry::precedes(const Entry& other) const {
  return std::tie(other.priority, set_out_at, goal, cost, id) <
         std::tie(priority, other.set_out_at, other.goal, other.cost, other.id);
}

// Most entries stay in order from tick to tick, so only the others are sorted, and then merged in.
std::span<const AgentId> Ranking::update(Board& board) {
  while (entries_.size() < board.members.size())
    entries_.push_back({.id = static_cast<AgentId>(entries_.size())});
  displaced_.clear();
  std::size_t kept = 0;
  for (const Entry& old : entries_) {
    const Member& member = board.members[old.id];
    const Cell goal = member.agent.goal.value_or(Cell{});
    const auto bits = [](int part, unsigned shift) { return static_cast<std::uint64_t>(part) << shift; };
    const Entry entry{
        board.now < member.demoted_until ? std::numeric_limits<std::int64_t>::min() : member.agent.priority,
        old.id, member.set_out_at, bits(goal.floor, 48) ^ bits(goal.y, 24) ^ bits(goal.x, 0), member.cost};
    if (kept == 0 || entries_[kept - 1].precedes(entry)) {
      entries_[kept++] = entry;
    } else {
      displaced_.push_back(entry);
      displaced_.push_back(entries_[--kept]);
    }
  }
  sort_by(displaced_, [](const Entry& a, const Entry& b) { return a.precedes(b); });
  for (std::size_t place = entries_.size(); !displaced_.empty();) {
    if (kept != 0 && displaced_.back().precedes(entries_[kept - 1])) {
      entries_[--place] = entries_[--kept];
    } else {
      entries_[--place] = displaced_.back();
      displaced_.pop_back();
    }
  }

  order_.clear();
  for (const Entry& entry : entries_) {
    board.members[entry.id].rank = order_.size();
    if (board.members[entry.id].has_target()) order_.push_back(entry.id);
  }
  return order_;
}

}  // namespace taut::detail::crowd
