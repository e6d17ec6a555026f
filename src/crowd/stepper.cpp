#include "crowd/stepper.hpp"

#include <algorithm>

#include "crowd/gathering.hpp"

namespace taut::detail::crowd {
namespace {

/// The longest chain of pushes.
constexpr std::size_t most_choosers = 128;

constexpr int most_pushes = 64;

// An agent that keeps pushing others without getting nearer only holds them up, so it lets them go first.
constexpr int most_vain_pushes = 12;
constexpr Time steps_of_demotion = 16;

// What a choice counts as, in steps, besides its cost.
constexpr double push_penalty = 0.9;
constexpr double link_penalty = 2;       // for an agent that is pushed
constexpr double retreat_penalty = 0.5;  // for each push in a row, if it would be pushed again
constexpr double sidestep_bonus = 0.3;   // for each step that it ends up behind the route of the root

// Getting out of a large agent's way can take several steps, of which all but the last are *partial*.
constexpr int pushes_before_partial = 3;
constexpr double partial_penalty = 2;

}  // namespace

void Stepper::look_up_costs() {
  for (Member& member : board_.members) {
    if (!member.has_target()) continue;
    member.cost = member.guide->costs.at(member.at);
    member.is_guessing = member.cost == unknown_cost;
    if (!member.is_guessing) continue;
    guides_.request(*member.guide);
    member.cost = board_.cost_from(member, member.at);
  }
}

void Stepper::step(std::span<const AgentId> order) {
  review_settled(board_, order);
  const auto may_act = [&](const Member& member) {
    return member.jam == 0 && !board_.is_resting(member) && board_.now >= member.yields_until;
  };
  for (const AgentId id : order) {
    if (Member& member = board_.members[id]; !member.is_settled && may_act(member)) take_turn(member);
  }
  // Settled agents come last, so that all others can push them.
  for (const AgentId id : order) {
    Member& member = board_.members[id];
    if (member.is_settled && may_act(member) && member.at != member.guide->target) close_up(board_, member);
    note_progress(member);
  }
  release_holds(0);
}

void Stepper::take_turn(Member& member) {
  root_ = &member;
  member.acted_at = board_.now;
  if (follow_detour(member)) return;
  list_descents(member);
  has_pushed_ = false;
  resolve();
  if (has_pushed_ && ++member.vain_pushes >= most_vain_pushes * member.size()) {
    member.vain_pushes = 0;
    member.demote(board_.now, steps_of_demotion);
  }
  if (member.stepped_at == board_.now) {
    member.clearings = 0;
  } else {
    ++member.waited;
    if (!member.is_guessing) ++member.stalled;
  }
}

bool Stepper::follow_detour(Member& member) {
  if (member.detour.empty()) return false;
  const Vertex to = member.detour.back();
  if (!board_.ground(member).movement().joins(member.at, to) || !board_.is_free(member, to) ||
      board_.crosses(member, to) || board_.is_trap(member, to)) {
    member.detour.clear();
    return false;
  }
  member.detour.pop_back();
  board_.move(member, to);
  return true;
}

void Stepper::note_progress(Member& member) const {
  if (!member.is_guessing && member.cost < member.best_cost) {
    member.best_cost = member.cost;
    member.best_at = member.at;
    member.stalled = member.vain_pushes = 0;
    if (member.jam == 0) member.jam_attempts = 0;
  }
  // If it is pushed off, it lets the pusher pass before it goes back.
  if (member.is_settled) member.demote(board_.now, steps_of_demotion);
  // Two agents that keep pushing each other off their targets must come to count as stalled.
  constexpr Time ticks_to_forget = 8;
  if (member.is_settled && member.stalled != 0 &&
      board_.now % (ticks_to_forget * member.agent.ticks_per_step) == 0)
    --member.stalled;
}

bool Stepper::may_push(const Member& pusher, bool is_advancing, const Member& other) const {
  if (!other.is_active() || other.jam != 0 || other.is_choosing || board_.is_resting(other)) return false;
  // A large agent that cannot make way for one neighbor may be able to for another.
  if (other.pushed_at == board_.now &&
      (other.size() == 1 || &pusher != root_ || other.pushed_by == board_.id_of(pusher)))
    return false;
  if (other.is_settled) return !is_advancing || !(pusher.has_met_group || pusher.guide == other.guide);
  return other.acted_at != board_.now || (pusher.guide == other.guide && other.cost > pusher.cost);
}

bool Stepper::may_enter(const Member& member, bool is_advancing, Vertex to, bool is_on_hold) {
  bool may_enter = true;
  for_each_cell(member.body_at(to), [&](Vertex cell) {
    const Board::Square square = board_.square(cell);
    if (square.occupant() == board_.id_of(member)) return;
    may_enter =
        may_enter && (square.jam == 0 || (is_on_hold && square.jam == Board::held)) &&
        (square.occupant() == nobody || may_push(member, is_advancing, board_.members[square.occupant()]));
  });
  return may_enter && !board_.is_trap(member, to);
}

void Stepper::list_descents(Member& member) {
  const SizedGround& ground = board_.ground(member);
  choices_.clear();
  bool is_near_others = false;
  Choice best{unknown_cost, member.at};
  ground.for_each_move(member.at, [&](Vertex to, Direction side, const LinkTable::Arc* arc) {
    const double rest = board_.cost_from(member, to);
    if (rest >= member.cost) return;
    choices_.push_back({rest + ground.price(member.at, to, side, arc), to});
    if (choices_.back().rank < best.rank) best = choices_.back();
    is_near_others = is_near_others || board_.occupant_at(member, to) != nobody;
  });
  if (choices_.empty()) guides_.request(*member.guide);
  member.has_met_group = is_near_others && has_met_group(board_, member);
  const AgentId blocker = is_near_others ? board_.occupant_at(member, best.to) : nobody;
  if (blocker != nobody) member.blocker = blocker;
  member.has_met_large = member.size() > 1 || (blocker != nobody && board_.members[blocker].size() > 1);

  // The longer it has waited, the dearer a way it accepts.
  const double step = ground.price_at(member.at);
  const double most_rank = best.rank + static_cast<double>(2 + member.waited) * step;
  std::erase_if(choices_, [&](Choice choice) {
    return choice.rank > most_rank || !may_enter(member, true, choice.to);
  });
  for (Choice& choice : choices_) {
    // A mate that is yet to move will go on anyway.
    const AgentId id = is_near_others ? board_.occupant_at(member, choice.to) : nobody;
    if (id != nobody && !member.gathers_around(board_.members[id])) choice.rank += push_penalty * step;
  }
  add_chooser(member, 0, true);
}

void Stepper::note_push(Member& member, const Member& pusher) {
  const Time pause = Time{2} * pusher.agent.ticks_per_step + member.agent.ticks_per_step;
  member.pushes = board_.now - member.pushed_at <= pause ? std::min(member.pushes + 1, most_pushes) : 1;
  member.pushed_at = board_.now;
  member.pushed_by = board_.id_of(*root_);
  root_->has_met_large |= member.size() > 1;
}

void Stepper::list_ways_aside(Member& member) {
  const Member& pusher = *choosers_.back().member;
  note_push(member, pusher);
  const Rect wanted = pusher.body_at(choices_[choosers_.back().next].to);
  const Rect wanted_next = pusher.body_at({2 * wanted.x - pusher.at.x, 2 * wanted.y - pusher.at.y});
  const auto offset_from_wanted = [&](Vertex place) {  // of the centers, doubled
    const int growth = member.size() - pusher.size();
    return std::abs(2 * (place.x - wanted.x) + growth) + std::abs(2 * (place.y - wanted.y) + growth);
  };
  // One that is ahead on the way to the same target is only pushed forward.
  const bool is_ahead = choosers_.back().is_advancing && member.guide != nullptr &&
                        member.guide->target == pusher.guide->target && member.cost < pusher.cost;
  const SizedGround& ground = board_.ground(member);
  const double step = ground.price_at(member.at);
  const double root_step = board_.ground(*root_).price_at(root_->at);
  const std::size_t first = choices_.size();
  ground.for_each_move(member.at, [&](Vertex to, Direction side, const LinkTable::Arc* arc) {
    const Rect body = member.body_at(to);
    const bool is_partial = !is_empty(overlap(body, wanted));
    if (is_partial &&
        (member.pushes < pushes_before_partial || offset_from_wanted(to) <= offset_from_wanted(member.at)))
      return;
    const double rise = member.guide == nullptr ? 0 : board_.cost_from(member, to) - member.cost;
    if ((is_ahead && rise >= 0) || !may_enter(member, is_ahead, to, is_partial)) return;

    constexpr double most_steps = 1e6;
    double rank = std::min((ground.price(member.at, to, side, arc) + rise) / step, most_steps);
    if (is_partial) rank += partial_penalty;
    if (rise >= 0 && arc != nullptr) rank += link_penalty;
    if (rise >= 0 && !is_partial && !is_empty(overlap(body, wanted_next)))
      rank += retreat_penalty * member.pushes;
    const AgentId occupant = board_.occupant_at(member, to);
    if (occupant != nobody && !(is_ahead && member.gathers_around(board_.members[occupant])))
      rank += push_penalty;
    // What the root would lose by going that way.
    const double lag = (board_.cost_from(*root_, to) - root_->cost) / root_step +
                       distance_between(board_.lattice(), root_->at, to);
    if (!is_ahead) rank -= sidestep_bonus * std::clamp(lag, 0.0, 3.0);
    choices_.push_back({rank, to});
  });
  add_chooser(member, first, is_ahead);
}

void Stepper::add_chooser(Member& member, std::size_t first_choice, bool is_advancing) {
  // Equal ranks keep their order.
  const auto first = choices_.begin() + static_cast<std::ptrdiff_t>(first_choice);
  for (auto choice = first; choice != choices_.end(); ++choice) {
    for (auto place = choice; place != first && place->rank < (place - 1)->rank; --place)
      std::iter_swap(place, place - 1);
  }
  member.is_choosing = true;
  choosers_.push_back({&member, first_choice, first_choice, holds_.size(), is_advancing});
}

/// A depth-first search for a chain of pushes. A chooser goes on with the same choice after each agent that
/// it has pushed, whether that has moved or not.
void Stepper::resolve() {
  while (!choosers_.empty()) {
    Chooser& chooser = choosers_.back();
    Member& member = *chooser.member;
    if (chooser.next != choices_.size()) {
      const Vertex to = choices_[chooser.next].to;
      const AgentId occupant = board_.occupant_at(member, to);
      if (occupant != nobody && choosers_.size() < most_choosers &&
          may_push(member, chooser.is_advancing, board_.members[occupant])) {
        hold(member, to);
        list_ways_aside(board_.members[occupant]);
        continue;
      }
      if (occupant != nobody || board_.crosses(member, to)) {
        // A large agent may need several ticks to empty a place, so it keeps the room that it has made.
        if (!chooser.has_made_room) release_holds(chooser.first_hold);
        chooser.next = chooser.has_made_room ? choices_.size() : chooser.next + 1;
        continue;
      }
      for (Chooser& pusher : choosers_) pusher.has_made_room = true;
      has_pushed_ |= &member != root_;
      const double old_cost = member.cost;
      member.detour.clear();
      board_.move(member, to);
      if (member.guide != nullptr && member.cost >= old_cost && !member.is_guessing) {
        member.stalled += member.agent.ticks_per_step;
        member.blocker = board_.id_of(*root_);
      }
    }
    member.is_choosing = false;
    choices_.resize(chooser.first);
    choosers_.pop_back();
  }
}

void Stepper::hold(const Member& member, Vertex place) {
  for_each_cell(member.size() == 1 ? Rect{} : member.body_at(place), [&](Vertex cell) {
    if (board_.square(cell).jam != 0) return;
    board_.square(cell).jam = Board::held;
    holds_.push_back(cell);
  });
}

void Stepper::release_holds(std::size_t first) {
  for (; holds_.size() > first; holds_.pop_back()) board_.square(holds_.back()).jam = 0;
}

}  // namespace taut::detail::crowd
