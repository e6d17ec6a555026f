#include "fleet/lns.hpp"

#include <algorithm>

#include "parallel/parallel_for.hpp"

namespace taut::detail::fleet {

Lns::Lns(const Instance& instance, Plan& plan, std::size_t threads, std::uint64_t seed)
    : instance_(instance),
      plan_(plan),
      threads_(threads),
      dice_(seed),
      reservations_(instance.roadmap.size()),
      workers_(threads) {
  for (const Route& route : plan) price_ += prices_.emplace_back(instance.roadmap.price_of(route));
}

std::uint64_t Lns::run_round() {
  constexpr std::uint64_t most_work = 100'000;
  std::uint64_t work = 0;
  for (; reserved_ < instance_.size() && work < most_work; work += plan_[reserved_++].size())
    reservations_.add(reserved_, plan_[reserved_]);
  if (work != 0) return work / 4;

  proposals_.resize(round_size_);
  for (Proposal& proposal : proposals_) {
    proposal.seed_robot = next_delayed_robot();
    proposal.seed = dice_.roll();
  }
  parallel_for(threads_, proposals_.size(), [&](std::size_t thread, std::size_t item) {
    propose(proposals_[item], workers_.get(thread, this));
    return true;
  });
  std::size_t offered = 0;
  std::size_t spoiled = 0;
  for (Proposal& proposal : proposals_) {
    work += proposal.work;
    if (proposal.routes.empty()) continue;
    ++offered;
    spoiled += accept(proposal, workers_.get(0, this).draft) ? 0 : 1;
  }
  // A large round keeps the threads busy, but its proposals spoil each other.
  constexpr std::size_t least_round = 4;
  constexpr std::size_t most_round = 64;
  round_size_ =
      std::clamp(spoiled * 4 > offered || work > most_work ? round_size_ - round_size_ / 4 : round_size_ + 1,
                 least_round, most_round);
  return work;
}

Robot Lns::next_delayed_robot() {
  if (waiting_.empty()) {
    for (Robot robot = 0; robot < instance_.size(); ++robot) {
      if (delay_of(robot) > 0) waiting_.push_back(robot);
    }
    if (waiting_.empty()) return 0;
    dice_.shuffle(waiting_);
  }
  const Robot robot = waiting_.back();
  waiting_.pop_back();
  return robot;
}

/// The seed, and agents that keep it from arriving sooner: those that pass its goal late, and those that it
/// would meet on a shortest way from some point of its route.
void Lns::choose_neighborhood(Proposal& proposal, Draft& draft, Dice& dice) const {
  constexpr int most_walks = 8;
  const std::size_t size = std::size_t{1} << dice.below(4);
  std::vector<Robot>& robots = proposal.robots;
  robots.clear();
  const auto take = [&](Robot robot) {
    if (robots.size() == size || draft.is_out(robot)) return;
    draft.set_out(robot, true);
    robots.push_back(robot);
  };
  take(proposal.seed_robot);
  for (int walks = 0; walks < most_walks && robots.size() < size; ++walks) {
    const Robot walker = robots[walks == 0 ? 0 : dice.below(robots.size())];
    const Route& route = plan_[walker];
    const GoalDistances& distances = instance_.distances[walker];
    const std::span<const Visit> passers =
        reservations_.from(route.back(), static_cast<Tick>(distances.ticks_from_start));
    for (std::size_t i = passers.size(), left = 1 + dice.below(size); i-- > 0 && left-- > 0;)
      take(passers[i].robot);

    Tick tick = dice.below(2) == 0 ? 0 : dice.below(route.size());
    for (Node at = route[tick]; at != route.back() && robots.size() < size; ++proposal.work) {
      Node next = none;
      std::uint32_t choices = 0;
      for (const Node end : instance_.roadmap.exits().of(at)) {
        if (!distances.is_trap(end) && distances.rise(at, end) < 0 && dice.below(++choices) == 0) next = end;
      }
      ++tick;
      for (const Visit& visit : reservations_.from(next, tick - 1)) {
        if (visit.begin > tick) break;
        if (visit.end > tick || visit.next == at) take(visit.robot);
      }
      at = next;
    }
  }
}

void Lns::propose(Proposal& proposal, Worker& worker) const {
  Dice dice(proposal.seed);
  proposal.work = 1;
  choose_neighborhood(proposal, worker.draft, dice);
  if (dice.below(2) == 0) dice.shuffle(proposal.robots);
  std::int64_t slack = 0;
  std::uint64_t most_expansions = 30'000;
  for (const Robot robot : proposal.robots) {
    slack += delay_of(robot);
    most_expansions += 8 * plan_[robot].size();
  }

  Plan& routes = proposal.routes;
  routes.clear();
  std::uint64_t budget = most_expansions;
  for (const Robot robot : proposal.robots) {
    const std::int64_t least = instance_.distances[robot].from_start;
    Route route;
    if (!worker.sipp.begin(robot, least + slack) || !worker.sipp.resume(budget) || !worker.sipp.take(route))
      break;
    slack -= instance_.roadmap.price_of(route) - least;
    worker.draft.added().add(robot, route);
    proposal.work += route.size();
    routes.push_back(std::move(route));
  }
  proposal.work += most_expansions - budget;
  for (std::size_t i = 0; i < routes.size(); ++i) worker.draft.added().remove(proposal.robots[i], routes[i]);
  for (const Robot robot : proposal.robots) worker.draft.set_out(robot, false);
  if (routes.size() != proposal.robots.size()) routes.clear();
}

bool Lns::accept(Proposal& proposal, Draft& draft) {
  const std::vector<Robot>& robots = proposal.robots;
  std::int64_t change = 0;
  for (std::size_t i = 0; i < robots.size(); ++i)
    change += instance_.roadmap.price_of(proposal.routes[i]) - prices_[robots[i]];
  if (change > 0) return false;

  for (const Robot robot : robots) draft.set_out(robot, true);
  std::size_t fitting = 0;
  for (; fitting < robots.size() && draft.admits(proposal.routes[fitting]); ++fitting)
    draft.added().add(robots[fitting], proposal.routes[fitting]);
  for (std::size_t i = 0; i < fitting; ++i) draft.added().remove(robots[i], proposal.routes[i]);
  for (const Robot robot : robots) draft.set_out(robot, false);
  if (fitting != robots.size()) return false;

  for (const Robot robot : robots) reservations_.remove(robot, plan_[robot]);
  for (std::size_t i = 0; i < robots.size(); ++i) {
    const Route& route = plan_[robots[i]] = std::move(proposal.routes[i]);
    reservations_.add(robots[i], route);
    prices_[robots[i]] = instance_.roadmap.price_of(route);
  }
  price_ += change;
  return true;
}

}  // namespace taut::detail::fleet
