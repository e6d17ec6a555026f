#include "fleet/sipp.hpp"

#include <algorithm>

namespace taut::detail::fleet {
namespace {

/// A*, which also keeps the tick of each arrival.
struct TimedAStar {
  static bool set_vertex(auto& search, NodeId s) {
    return search.space()[search.state(s)].is_expanded = true;
  }

  TAUT_INLINE static void update_vertex(auto& search, NodeId s, NodeId successor, std::int64_t cost) {
    const std::int64_t g = search.g(s) + cost;
    IntervalSpace& space = search.space();
    if (!search.is_improved_by(successor, g) || g + search.h(successor) > space.limit()) return;
    IntervalSpace::Interval& interval = space[search.state(successor)];
    // Its own successors count on its arrival.
    if (interval.is_expanded && space.offered_arrival() > interval.arrival) return;
    interval.arrival = space.offered_arrival();
    search.open(successor, s, g);
  }
};

}  // namespace

std::pair<IntervalSpace::State, IntervalSpace::State> IntervalSpace::intervals_of(Node node,
                                                                                  auto find_distance) {
  const auto [number, is_new] = numbers_.insert(node);
  if (is_new) {
    const Roadmap& roadmap = instance_->roadmap;
    const Cost distance = find_distance();
    const auto in_ticks = [&](Cost price, int per_tick) {
      return static_cast<Tick>(
          std::clamp<Cost>(roadmap.has_prices() ? price / per_tick : price, 0, none - 1));
    };
    const Tick first = in_ticks(distances_->from_start - distance - 1, roadmap.most_price());
    const Tick last = node == goal_ ? none - 1 : in_ticks(limit_ - distance, roadmap.tick_price());
    Tick begin = first;
    bool follows_visit = false;
    draft_->for_each_between(node, first, last, [&](const Visit& visit) TAUT_INLINE_LAMBDA {
      if (visit.begin > begin)
        intervals_.push_back({node, begin, visit.begin, 0, distance, follows_visit, false});
      begin = visit.end;
      follows_visit = true;
    });
    if (begin <= last) intervals_.push_back({node, begin, last + 1, 0, distance, follows_visit, false});
    first_states_.push_back(static_cast<State>(intervals_.size()));
  }
  return {first_states_[number], first_states_[number + 1]};
}

IntervalSpace::State IntervalSpace::reset(Robot robot, Cost limit) {
  distances_ = &instance_->distances[robot];
  goal_ = instance_->goals[robot];
  limit_ = limit;
  numbers_.clear();
  intervals_.clear();
  first_states_.assign(1, 0);
  const auto [first, end] = intervals_of(instance_->starts[robot], [&] { return distances_->from_start; });
  return first != end && intervals_[first].begin == 0 ? first : none;
}

void IntervalSpace::for_each_successor(State state, auto visit) {
  const Interval here = intervals_[state];
  const Roadmap& roadmap = instance_->roadmap;
  for (const Node& next : roadmap.exits().of(here.node)) {
    if (distances_->is_trap(next)) continue;
    const auto [first, end] =
        intervals_of(next, [&] { return here.distance + distances_->rise(here.node, next); });
    for (State successor = first; successor != end && intervals_[successor].begin <= here.end; ++successor) {
      const Interval& there = intervals_[successor];
      const Tick last = std::min(here.end, there.end - 1);
      Tick tick = std::max(here.arrival + 1, there.begin);
      // In a swap or a rotation, it enters as one agent leaves and leaves as one enters.
      while (tick <= last &&
             (roadmap.has_diagonals() || (tick == here.end && tick == there.begin && there.follows_visit)) &&
             draft_->is_barred(here.node, next, tick))
        ++tick;
      if (tick > last) continue;
      offered_arrival_ = tick;
      visit(successor, Cost{tick - here.arrival - 1} * roadmap.tick_price() + roadmap.exits().price(next));
    }
  }
}

void Sipp::OpenList::push(std::int64_t f, const Entry& entry) {
  const std::int64_t keys_of_h = std::min<std::int64_t>(start_distance, 1024) + 1;
  if (f > least_price) return KeyStacks::push(keys_of_h + f - least_price, entry);
  const std::int64_t h = std::min(f - entry.g, start_distance);
  KeyStacks::push(keys_of_h > start_distance ? h : h * keys_of_h / start_distance, entry);
}

bool Sipp::begin(Robot robot, std::int64_t limit) {
  search_.clear();
  Tick goal_is_free = 0;
  draft_.for_each_between(instance_.goals[robot], 0, none,
                          [&](const Visit& visit) { goal_is_free = visit.end; });
  OpenList& open_list = search_.open_list();
  open_list.clear();
  open_list.start_distance = instance_.distances[robot].from_start;
  open_list.least_price =
      std::max(open_list.start_distance, std::int64_t{goal_is_free} * instance_.roadmap.tick_price());
  if (goal_is_free == none || open_list.least_price > limit) return false;

  IntervalSpace& space = search_.space();
  const IntervalSpace::State start = space.reset(robot, limit);
  if (start == none) return false;
  search_.heuristic().space = &space;
  search_.add_start(start);
  return true;
}

bool Sipp::resume(std::uint64_t& budget) { return search_.run(TimedAStar(), budget); }

bool Sipp::take(Route& route) {
  IntervalSpace& space = search_.space();
  const std::optional<NodeId> goal = search_.goal();
  if (!goal) return false;

  route.resize(space[search_.state(*goal)].arrival + 1);
  auto end = route.end();
  search_.trace_back(*goal, [&](NodeId id) {
    const IntervalSpace::Interval& interval = space[search_.state(id)];
    std::fill(route.begin() + interval.arrival, std::exchange(end, route.begin() + interval.arrival),
              interval.node);
  });
  return true;
}

}  // namespace taut::detail::fleet
