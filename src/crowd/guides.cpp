#include "crowd/guides.hpp"

namespace taut::detail::crowd {

void Guides::join(Member& member, Vertex target) {
  if (member.guide != nullptr && member.guide->target == target) return;
  leave(member);
  Guide& guide = guides_[key_of(target, member.size())];
  guide.target = target;
  guide.size = member.size();
  member.place_in_guide = guide.members.size();
  guide.members.push_back(board_.id_of(member));
  member.guide = &guide;
  if (guide.costs.at(member.at) == unknown_cost) request(guide);
}

void Guides::leave(Member& member) {
  if (std::exchange(member.is_settled, false)) member.guide->reach = 0;
  member.has_met_group = false;
  member.demoted_until = member.clearings = member.vain_pushes = 0;
  member.best_cost = unknown_cost;
  member.stalled = member.waited = member.detour_after = member.jam_after = 0;
  member.jam_attempts = 0;
  member.detour.clear();
  Guide* const guide = std::exchange(member.guide, nullptr);
  if (guide == nullptr) return;
  const AgentId last = guide->members.back();
  guide->members[member.place_in_guide] = last;
  board_.members[last].place_in_guide = member.place_in_guide;
  guide->members.pop_back();
  if (!guide->members.empty()) return;
  if (search_.guide() == guide) search_.cancel();
  guides_.erase(key_of(guide->target, guide->size));
}

void Guides::request(Guide& guide) {
  if (!std::exchange(guide.is_requested, true)) requests_.push_back(key_of(guide.target, guide.size));
}

void Guides::advance(Budget& budget) {
  while (budget > 0) {
    if (search_.guide() == nullptr) {
      Guide* const guide = next_guide();
      if (guide == nullptr) return;
      constexpr std::size_t most_unhurried = 32;  // requests
      const bool is_hurried = requests_.size() > most_unhurried;
      if (is_hurried) fresh_version_ = 0;
      search_.begin(*guide, is_hurried, budget);
    }
    search_.advance(budget);
  }
}

Guide* Guides::next_guide() {
  while (!requests_.empty()) {
    const auto found = guides_.find(requests_.front());
    requests_.pop_front();
    if (found != guides_.end() && found->second.is_requested) return &found->second;
  }
  auto next = guides_.upper_bound(last_refreshed_);
  for (std::size_t seen = 0; seen < guides_.size() && fresh_version_ != board_.version; ++seen, ++next) {
    if (next == guides_.end()) next = guides_.begin();
    last_refreshed_ = next->first;
    if (next->second.version != board_.version) return &next->second;
  }
  fresh_version_ = board_.version;
  return nullptr;
}

}  // namespace taut::detail::crowd
