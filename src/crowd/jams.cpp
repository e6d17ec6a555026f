#include "crowd/jams.hpp"

#include <algorithm>

namespace taut::detail::crowd {
namespace {

/// After so many attempts an agent rests, and begins a new round with few places and more effort.
constexpr unsigned attempts_per_round = 8;
constexpr unsigned most_rounds = 4;
constexpr Budget least_effort = 1000;

bool is_among(const auto& items, const auto& item) {
  return std::find(items.begin(), items.end(), item) != items.end();
}

}  // namespace

void Jams::advance(std::span<const AgentId> order, Budget& budget) {
  for (auto next = order.begin(); budget > 0;) {
    if (!search_) {
      next = std::find_if(next, order.end(), [&](AgentId id) { return leads_jam(board_.members[id]); });
      if (next == order.end()) return;
      begin(board_.members[*next++], budget);
      continue;
    }
    const Budget allowed = std::min(budget, effort_);
    Budget left = allowed;
    const bool is_over = search_->advance(left);
    budget -= allowed - left;
    effort_ -= allowed - left;
    if (is_over || effort_ <= 0) end_search(search_->plan());
  }
}

Time Jams::patience(const Member& member) const {
  const int others = member.blocker == nobody ? 1 : board_.members[member.blocker].agent.ticks_per_step;
  return 4 + Time{2} * (member.agent.ticks_per_step + others);
}

/// Most stalled agents only stand in line. One leads a jam if its blocker is not under way, or if the
/// blockers of stalled agents lead back to it.
bool Jams::leads_jam(const Member& member) const {
  if (member.stalled == 0 || !member.is_guided() || member.jam != 0 || member.blocker == nobody ||
      board_.now < member.jam_after || member.stalled < patience(member) || member.has_met_group)
    return false;
  constexpr Time least_waiting = 6;
  constexpr Time most_setbacks = 16;
  // One that keeps moving has mostly been pushed back for a while, and needs no help.
  if (member.waited < least_waiting && member.stalled < most_setbacks * patience(member)) return false;
  const Member* other = &board_.members[member.blocker];
  if (!other->is_under_way()) return other->jam == 0;
  constexpr int longest_cycle = 32;
  for (int length = 1; length < longest_cycle && other != &member; ++length) {
    if (!other->is_under_way() || other->jam != 0 || other->blocker == nobody ||
        2 * other->stalled < patience(*other))
      return false;
    other = &board_.members[other->blocker];
  }
  return other == &member;
}

void Jams::begin(Member& leader, Budget& budget) {
  const unsigned level = leader.jam_attempts % attempts_per_round;
  const unsigned round = std::min(leader.jam_attempts / attempts_per_round, most_rounds);
  JamProblem problem{.members = {board_.id_of(leader)}, .seed = leader.jam_attempts++};
  const std::size_t most_places = std::size_t{16} * static_cast<std::size_t>(std::min(leader.size(), 2))
                                  << level;

  // A fleet has only agents of size 1, and takes the others for walls. Among both, attempts alternate.
  const auto is_large = [&](AgentId id) { return board_.members[id].size() > 1; };
  survey(problem, most_places, 8 + 8 * std::size_t{level}, true);
  budget -= 2 * static_cast<Budget>(problem.places.size()) * leader.size();
  const bool is_joint = std::any_of(problem.members.begin(), problem.members.end(), is_large) &&
                        (leader.size() > 1 || is_large(leader.blocker) || level % 2 != 0);
  const bool is_crowded = is_joint && problem.members.size() > most_joint_members;
  if (is_joint) {
    problem.members.resize(std::min({problem.members.size(), std::size_t{2} + level, most_joint_members}));
  } else {
    survey(problem, most_places, 8 + 8 * std::size_t{level}, false);
  }
  set_goals(problem);

  if (++last_number_ == Board::held) last_number_ = 1;
  jams_[last_number_].members = problem.members;
  for (const AgentId id : problem.members) {
    board_.members[id].jam = last_number_;
    board_.members[id].detour.clear();
  }
  for (const Vertex place : problem.places) claim(last_number_, leader.body_at(place));
  search_ = is_joint ? search_jointly(board_, problem) : search_as_fleet(board_, problem, budget);
  // A joint search seldom frees a crowd, and would keep a clearing from doing so.
  effort_ = is_crowded ? least_effort : 2 * least_effort << (level + round);
  begun_at_ = board_.now;
}

/// Finds the places around the first member, breadth first along moves in both directions, and who is on
/// them.
void Jams::survey(JamProblem& problem, std::size_t most_places, std::size_t most_members,
                  bool takes_any_size) {
  const Member& leader = board_.members[problem.members.front()];
  const Movement& movement = board_.ground(leader).movement();
  // Smaller agents may be in niches beside the places.
  const int margin = leader.size() == 1 ? 0 : static_cast<int>(leader.jam_attempts % attempts_per_round) / 2;
  const auto may_join = [&](const Member& other) {
    return other.is_active() && other.jam == 0 && (takes_any_size || other.size() == 1);
  };
  const auto may_take = [&](Vertex place) {
    bool may_take = !board_.is_claimed(leader, place) && !board_.is_trap(leader, place);
    for_each_cell(leader.body_at(place), [&](Vertex cell) {
      const AgentId id = board_.square(cell).occupant();
      may_take &= id == nobody || may_join(board_.members[id]);
    });
    return may_take;
  };
  problem.members.resize(1);
  problem.places.clear();
  places_.clear();
  places_.insert(leader.at);
  for (NodeId node = 0; node < std::min(places_.size(), most_places) && problem.members.size() < most_members;
       ++node) {
    const Vertex at = problem.places.emplace_back(places_[node]);
    for_each_cell(overlap(grown(leader.body_at(at), margin), movement.layout().bounds()), [&](Vertex cell) {
      const AgentId id = board_.square(cell).occupant();
      if (id == nobody || !may_join(board_.members[id]) || is_among(problem.members, id)) return;
      problem.members.insert(id == leader.blocker ? problem.members.begin() + 1 : problem.members.end(), id);
    });
    for (const bool is_reversed : {false, true}) {
      movement.space().for_each_move(at, is_reversed, [&](Vertex to, Direction, const auto*) {
        if (may_take(to)) places_.insert(to);
      });
    }
  }
}

/// The first member is to get as near to its target as the places allow. The others are to end on their
/// targets if those are among the places, or else they would undo the plan. So with enough places, the
/// problem is the whole task.
void Jams::set_goals(JamProblem& problem) const {
  const Member& leader = board_.members[problem.members.front()];
  const Vertex best = *std::min_element(
      problem.places.begin(), problem.places.end(),
      [&](Vertex a, Vertex b) { return board_.cost_from(leader, a) < board_.cost_from(leader, b); });
  problem.goals = {best};
  std::vector<Rect> taken{leader.body_at(best)};
  for (const AgentId id : std::span(problem.members).subspan(1)) {
    const Member& member = board_.members[id];
    std::optional<Vertex>& goal = problem.goals.emplace_back();
    if (member.guide == nullptr) continue;
    const Rect body = member.body_at(member.guide->target);
    const auto overlaps = [&](Rect other) { return !is_empty(overlap(body, other)); };
    const auto is_under_body = [&](Vertex place) { return overlaps(leader.body_at(place)); };
    if (std::any_of(taken.begin(), taken.end(), overlaps) ||
        std::none_of(problem.places.begin(), problem.places.end(), is_under_body))
      continue;
    goal = member.guide->target;
    taken.push_back(body);
  }
}

void Jams::end_search(JamPlan plan) {
  search_.reset();
  Jam& jam = jams_[last_number_];
  Member& leader = board_.members[jam.members.front()];
  // Bystanders stand still for at most a quarter of the time.
  leader.jam_after = board_.now + 1 + 3 * (board_.now - begun_at_);
  if (leader.jam_attempts % attempts_per_round == 0)
    leader.jam_after += Time{16} << std::min(leader.jam_attempts / attempts_per_round, most_rounds);

  drop_claims(jam);
  jam.plan = std::move(plan);
  bool is_clear = !jam.plan.empty();
  for (const AgentId id : jam.members)
    is_clear &= claim(last_number_, board_.cells_under(board_.members[id].agent));
  for (const std::vector<JamStep>& steps : jam.plan) {
    for (const JamStep step : steps)
      is_clear &= claim(last_number_, board_.members[step.id].body_at(step.to));
  }
  if (!is_clear) release(leader);
}

/// Says whether no other jam has any of the cells.
bool Jams::claim(std::uint32_t number, Rect cells) {
  std::vector<Vertex>& claims = jams_[number].claims;
  bool has_all = true;
  for_each_cell(cells, [&](Vertex cell) {
    std::uint32_t& owner = board_.square(cell).jam;
    if (owner == 0) {
      claims.push_back(cell);
      owner = number;
    }
    has_all &= owner == number;
  });
  return has_all;
}

void Jams::drop_claims(Jam& jam) {
  for (const Vertex cell : jam.claims) board_.square(cell).jam = 0;
  jam.claims.clear();
}

void Jams::release(const Member& member) {
  const auto found = jams_.find(member.jam);
  if (found == jams_.end()) return;
  if (found->first == last_number_) search_.reset();
  drop_claims(found->second);
  for (const AgentId id : found->second.members) board_.members[id].jam = 0;
  jams_.erase(found);
}

void Jams::follow_plans() {
  for (auto next = jams_.begin(); next != jams_.end();) {
    Jam& jam = (next++)->second;
    if (jam.plan.empty()) continue;
    Verdict verdict = Verdict::go;
    for (; jam.done < jam.plan.size() && (verdict = judge(jam.plan[jam.done])) == Verdict::go; ++jam.done) {
      for (const JamStep step : jam.plan[jam.done]) board_.lift(board_.members[step.id]);
      for (const JamStep step : jam.plan[jam.done]) board_.put(board_.members[step.id], step.to);
    }
    if (verdict == Verdict::wait) continue;
    for (const AgentId id : jam.members) {
      if (verdict == Verdict::go) board_.members[id].stalled = 0;
    }
    release(board_.members[jam.members.front()]);
  }
}

/// The grid may have been edited since the plan was made, and agents may have been added.
Jams::Verdict Jams::judge(std::span<const JamStep> steps) {
  Verdict verdict = Verdict::go;
  for (const auto [id, to] : steps) {
    const Member& member = board_.members[id];
    const AgentId occupant = board_.occupant_at(member, to);
    const auto moves_occupant = [&](JamStep step) { return step.id == occupant; };
    if (!member.is_active() || !board_.ground(member).movement().joins(member.at, to) ||
        board_.is_trap(member, to) ||
        (occupant != nobody && std::none_of(steps.begin(), steps.end(), moves_occupant)))
      return Verdict::give_up;
    if (board_.is_resting(member) || board_.crosses(member, to)) verdict = Verdict::wait;
  }
  return verdict;
}

}  // namespace taut::detail::crowd
