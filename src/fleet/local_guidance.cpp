#include "fleet/local_guidance.hpp"

#include "search/textbook/astar.hpp"

namespace taut::detail::fleet {

/// A tick of delay costs twice the median price. An agent on its goal leaves it to the others to keep clear,
/// since stepping aside would put off its arrival.
void WindowSpace::for_each_move(Node at, Tick tick, auto visit) {
  if (at == instance->goals[robot]) return visit(at, 0);
  const GoalDistances& distances = instance->distances[robot];
  const Roadmap::Edges& edges = instance->roadmap.exits();
  const Cost tick_price = instance->roadmap.median_price();
  const auto offer = [&](Node next, Cost delay) TAUT_INLINE_LAMBDA {
    const int collisions = traffic->collisions(at, next, tick);
    visit(next, 2 * delay + (collisions == 0 ? 0 : (lookahead.collision_cost + collisions - 1) * tick_price));
  };
  offer(at, tick_price);
  turn = std::rotr(turn, 1);
  const std::span<const Node> exits = edges.of(at);
  for (std::size_t i = 0; i < exits.size(); ++i) {
    const Node& next = exits[turn % 2 == 0 ? i : exits.size() - 1 - i];
    if (!distances.is_trap(next)) offer(next, edges.price(next) + distances.rise(at, next));
  }
}

void WindowSpace::for_each_successor(State state, auto visit) {
  const Tick ahead = state % Traffic::period + 1;
  for_each_move(numbers.node(state / Traffic::period), now + ahead,
                [&](Node next, Cost cost) TAUT_INLINE_LAMBDA {
                  visit(numbers.insert(next).first * Traffic::period + ahead, cost);
                });
}

LocalGuidance::LocalGuidance(const Instance& instance, Lookahead lookahead, std::uint64_t seed)
    : instance_(instance),
      window_(lookahead.window),
      dice_(seed + 1),
      traffic_(instance.roadmap.size()),
      forecasts_(instance.size()),
      hints_(instance.size()),
      search_({&instance, &traffic_, LocalNumbers(instance.roadmap.size()), lookahead}) {
  for (Robot robot = 0; robot < instance.size(); ++robot) {
    forecasts_[robot].fill(instance.starts[robot]);
    count_moves(robot, 1);
  }
}

std::span<const Node> LocalGuidance::advise(const Configuration& now, std::span<const Robot> order,
                                            std::int64_t& budget) {
  ++now_;
  for (const Robot robot : order) {
    count_move(robot, now_, -1);
    extend(robot);
  }
  // The first forecasts are made before the others are known, so those are made twice.
  for (const Robot robot : order.first(now_ == 1 ? order.size() : 0)) budget -= replan(robot, now[robot]);
  for (const Robot robot : order) {
    if (now_ == 1 || forecasts_[robot][now_ % Traffic::period] != now[robot] || is_worth_replanning(robot))
      budget -= replan(robot, now[robot]);
    hints_[robot] = forecasts_[robot][(now_ + 1) % Traffic::period];
  }
  budget -= instance_.size();
  return hints_;
}

void LocalGuidance::set_window(Tick window) {
  for (; window_ > window; --window_) {
    for (Robot robot = 0; robot < instance_.size(); ++robot) count_move(robot, now_ + window_, -1);
  }
  while (window_ < window) {
    ++window_;
    for (Robot robot = 0; robot < instance_.size(); ++robot) extend(robot);
  }
}

void LocalGuidance::count_move(Robot robot, Tick tick, int sign) {
  const Forecast& forecast = forecasts_[robot];
  traffic_.add(forecast[(tick - 1) % Traffic::period], forecast[tick % Traffic::period], tick, sign);
}

void LocalGuidance::count_moves(Robot robot, int sign) {
  for (Tick ahead = 1; ahead <= window_; ++ahead) count_move(robot, now_ + ahead, sign);
}

/// Makes the last move of a forecast the cheapest one.
void LocalGuidance::extend(Robot robot) {
  Forecast& forecast = forecasts_[robot];
  const Tick tick = now_ + window_;
  std::int64_t least = std::numeric_limits<std::int64_t>::max();
  space_for(robot).for_each_move(forecast[(tick - 1) % Traffic::period], tick,
                                 [&](Node next, std::int64_t cost) {
                                   if (cost < least) forecast[tick % Traffic::period] = next;
                                   least = std::min(least, cost);
                                 });
  count_move(robot, tick, 1);
}

/// Always if a collision is near, and now and then if one is far off or the forecast has a delay.
bool LocalGuidance::is_worth_replanning(Robot robot) {
  constexpr Tick near = 4;
  const Forecast& forecast = forecasts_[robot];
  const Node goal = instance_.goals[robot];
  bool is_delayed = false;
  bool collides = false;
  for (Tick tick = now_ + 1; tick != now_ + window_ + 1; ++tick) {
    const Node from = forecast[(tick - 1) % Traffic::period];
    const Node to = forecast[tick % Traffic::period];
    if (from == goal) break;
    collides |= traffic_.collisions(from, to, tick) > 1;
    if (collides && tick - now_ <= near) return true;
    is_delayed |= from == to || instance_.distances[robot].rise(from, to) >= 0;
  }
  return (collides && dice_.below(2) == 0) || (is_delayed && dice_.below(4) == 0);
}

WindowSpace& LocalGuidance::space_for(Robot robot) {
  WindowSpace& space = search_.space();
  space.lookahead.window = window_;
  space.now = now_;
  space.robot = robot;
  space.turn = dice_.roll();
  return space;
}

/// Gives the expansions.
std::int64_t LocalGuidance::replan(Robot robot, Node at) {
  count_moves(robot, -1);
  WindowSpace& space = space_for(robot);
  space.numbers.clear();
  search_.open_list().clear();
  search_.clear();
  search_.add_start(space.numbers.insert(at).first);
  std::uint64_t left = unlimited;
  search_.run(AStar(), left);
  search_.trace_back(search_.goal().value_or(0), [&](NodeId id) {
    const WindowSpace::State state = search_.state(id);
    forecasts_[robot][(now_ + state) % Traffic::period] = space.numbers.node(state / Traffic::period);
  });
  count_moves(robot, 1);
  return static_cast<std::int64_t>(unlimited - left);
}

}  // namespace taut::detail::fleet
