#include "fleet/pibt.hpp"

#include <algorithm>

namespace taut::detail::fleet {
namespace {

// The parts of a choice's rank, from the lowest bit up.
constexpr unsigned random_bits = 4;
constexpr unsigned diagonal_bit = 1U << random_bits;
constexpr unsigned hindrance_shift = 32 + random_bits + 1;
constexpr unsigned most_hindrance = 15;
constexpr unsigned delay_shift = hindrance_shift + 4;
constexpr unsigned most_delay = (1U << (63 - delay_shift)) - 1;
constexpr std::uint64_t not_hinted = std::uint64_t{1} << 63U;

}  // namespace

Pibt::Pibt(const Instance& instance, std::uint64_t seed)
    : instance_(instance),
      exits_(instance.roadmap.exits()),
      dice_(seed),
      occupants_(instance.roadmap.size()) {}

void Pibt::begin(const Configuration& now) {
  for (const Node node : now_) occupants_[node] = {};
  for (const Node node : next_) {
    if (node != none) occupants_[node] = {};
  }
  now_ = now;
  next_.assign(now.size(), none);
  for (Robot robot = 0; robot < now.size(); ++robot) occupants_[now[robot]].now = robot;
}

bool Pibt::fix(Robot robot, Node next) {
  if (!is_open(robot, next) || instance_.distances[robot].is_trap(next)) return false;
  reserve(robot, next);
  return true;
}

bool Pibt::finish(std::span<const Robot> order, std::span<const Node> hints) {
  hints_ = hints;
  for (const Robot robot : order) {
    if (next_[robot] != none) continue;
    const Node at = now_[robot];
    if (instance_.is_home(robot, at) && occupants_[at].next == none &&
        (hints.empty() || hints[robot] == at)) {
      reserve(robot, at);
    } else if (!choose(robot)) {
      return false;
    }
  }
  return instance_.allows_rotations || !has_rotation();
}

bool Pibt::is_open(Robot robot, Node next) const {
  const auto moves = [&](Node from, Node to) {
    return occupants_[from].now != none && next_[occupants_[from].now] == to;
  };
  if (occupants_[next].next != none || moves(next, now_[robot])) return false;
  const auto [left, right] = instance_.roadmap.flanks(now_[robot], next);
  return left == none || !(moves(left, right) || moves(right, left));
}

void Pibt::reserve(Robot robot, Node next) {
  next_[robot] = next;
  occupants_[next].next = robot;
}

bool Pibt::choose(Robot first) {
  choosers_.clear();
  choices_.clear();
  add_chooser(first);
  while (!choosers_.empty()) {
    Chooser& chooser = choosers_.back();
    const Robot robot = chooser.robot;
    if (choices_.size() == chooser.first_choice) {
      // It stays, and takes its node back from the agent that pushed it.
      choosers_.pop_back();
      if (choosers_.empty()) return false;
      reserve(robot, now_[robot]);
      next_[choosers_.back().robot] = none;
      choosers_.back().pulled = none;
      continue;
    }
    const Node next = take_best_choice(chooser);
    const Robot occupant = occupants_[next].now;
    if (!is_open(robot, next) || (!instance_.allows_rotations && occupant == first && robot != first)) {
      chooser.pulled = none;
      continue;
    }
    reserve(robot, next);
    if (occupant == none || next_[occupant] != none) break;
    add_chooser(occupant);
  }
  // NOLINTNEXTLINE(modernize-loop-convert): Emscripten has no std::views
  for (auto chooser = choosers_.rbegin(); chooser != choosers_.rend(); ++chooser) {
    const Robot pulled = chooser->pulled;
    const Node left = now_[chooser->robot];
    if (pulled != none && next_[pulled] == none && exits_.joins(now_[pulled], left)) fix(pulled, left);
  }
  return true;
}

/// Choices rank by the delay that they cause.
void Pibt::add_chooser(Robot robot) {
  const Node at = now_[robot];
  const GoalDistances& distances = instance_.distances[robot];
  const Node hint = hints_.empty() ? none : hints_[robot];
  const auto first = static_cast<std::uint32_t>(choices_.size());
  std::uint32_t random = dice_.roll();
  Choice best = ~Choice{0};
  const auto add = [&](Node next, int delay, bool is_diagonal) TAUT_INLINE_LAMBDA {
    random = std::rotr(random, random_bits);
    const Choice choice = (next == hint ? 0 : not_hinted) |
                          Choice{std::min(static_cast<unsigned>(delay), most_delay)} << delay_shift |
                          Choice{(is_diagonal ? diagonal_bit : 0) | random % diagonal_bit} << 32U | next;
    best = std::min(best, choices_.emplace_back(choice));
  };
  int cheapest = instance_.roadmap.most_price();
  for (const Node& next : exits_.of(at)) {
    if (distances.is_trap(next)) continue;
    cheapest = std::min(cheapest, exits_.price(next));
    add(next, exits_.price(next) + distances.rise(at, next),
        instance_.roadmap.has_diagonals() && instance_.roadmap.flanks(at, next).back() != none);
  }
  add(at, instance_.is_home(robot, at) ? 0 : cheapest, false);

  const Robot partner = find_swap_partner(robot, static_cast<Node>(best));
  choosers_.push_back({robot, first, partner});
  if (partner == none) return;
  for (Choice& choice : std::span(choices_).subspan(first))
    choice = (choice | not_hinted) ^ Choice { most_delay } << delay_shift;
}

/// Of choices with the same delay, the best is in the way of the fewest neighbors (Okumura and Nagai, 2025),
/// and pushes no agent off its goal.
Node Pibt::take_best_choice(const Chooser& chooser) {
  const std::span<Choice> choices = std::span(choices_).subspan(chooser.first_choice);
  Choice best = ~Choice{0};
  Choice second = best;
  for (const Choice choice : choices) {
    second = std::min(second, std::max(best, choice));
    best = std::min(best, choice);
  }
  if (best >> delay_shift == second >> delay_shift)
    best = least_hindering(now_[chooser.robot], choices, best >> delay_shift);
  const auto next = static_cast<Node>(best);
  const Choice last = choices.back();
  for (Choice& choice : choices) choice = static_cast<Node>(choice) == next ? last : choice;
  choices_.pop_back();
  return next;
}

Pibt::Choice Pibt::least_hindering(Node at, std::span<const Choice> choices, Choice delay) const {
  std::array<const GoalDistances*, most_hindrance> followers;  // the neighbors that want this node
  std::size_t count = 0;
  for (const Node beside : exits_.of(at)) {
    const Robot other = occupants_[beside].now;
    if (other == none || count == followers.size() - 1) continue;
    followers[count] = &instance_.distances[other];
    count += followers[count]->rise(beside, at) < 0 ? 1 : 0;
  }
  Choice best = ~Choice{0};
  for (Choice choice : choices) {
    if (choice >> delay_shift != delay) continue;
    const auto next = static_cast<Node>(choice);
    const Robot occupant = occupants_[next].now;
    if (occupant != none && instance_.goals[occupant] == next) choice += Choice{1} << hindrance_shift;
    for (const GoalDistances* const follower : std::span(followers).first(next == at ? 0 : count))
      choice += Choice{follower->rise(at, next) < 0 ? 1U : 0U} << hindrance_shift;
    best = std::min(best, choice);
  }
  return best;
}

bool Pibt::has_rotation() {
  const auto ahead_of = [&](Robot robot) {
    return next_[robot] == now_[robot] ? none : occupants_[next_[robot]].now;
  };
  return !cycles_.find(now_.size(), ahead_of).empty();
}

// Pushing alone never gets two agents past each other in a dead end. There the one behind backs out to the
// last junction instead, and pulls the other after it (Okumura, 2023).

Robot Pibt::find_swap_partner(Robot robot, Node wanted) const {
  const Node at = now_[robot];
  if (wanted == at || onward(at, wanted) == junction) return none;
  const Robot ahead = occupants_[wanted].now;
  if (ahead != none && next_[ahead] == none && must_swap(robot, ahead, at, wanted))
    return has_junction_ahead(wanted, at) ? ahead : none;
  // At the junction, it must let the other go in first.
  for (const Node beside : exits_.of(at)) {
    const Robot behind = occupants_[beside].now;
    if (behind != none && beside != wanted && must_swap(behind, robot, at, wanted) &&
        has_junction_ahead(wanted, at))
      return behind;
  }
  return none;
}

/// Whether pushing `ahead` on from `to` would leave it in the way of `behind`, or on the wrong side of it.
bool Pibt::must_swap(Robot behind, Robot ahead, Node from, Node to) const {
  const auto goes_on = [&] { return instance_.distances[behind].rise(from, to) < 0; };
  for (Node steps = 0; steps < instance_.roadmap.size() && goes_on(); ++steps) {
    const Node after = onward(from, to);
    if (after == junction) return false;
    if (after == none) break;
    from = std::exchange(to, after);
  }
  return (instance_.distances[ahead].rise(to, from) < 0 || instance_.goals[ahead] == none) &&
         (from == instance_.goals[behind] || goes_on());
}

bool Pibt::has_junction_ahead(Node from, Node to) const {
  for (Node steps = 0; steps < instance_.roadmap.size() && to != junction && to != none; ++steps)
    from = std::exchange(to, onward(from, to));
  return to == junction;
}

Node Pibt::onward(Node from, Node to) const {
  Node after = none;
  for (const Node next : exits_.of(to)) {
    const Robot occupant = occupants_[next].now;
    const bool is_filled_niche =
        occupant != none && exits_.of(next).size() == 1 && instance_.goals[occupant] == next;
    if (next == from || is_filled_niche) continue;
    if (after != none) return junction;
    after = next;
  }
  return after;
}

}  // namespace taut::detail::fleet
