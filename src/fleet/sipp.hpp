#pragma once

// Safe interval path planning (Phillips and Likhachev, 2011): A* whose states are a node with a stretch of
// time in which no other agent is on it. An agent that comes early can wait, so one arrival for each is
// enough.

#include <cstdint>
#include <vector>

#include "fleet/key_stacks.hpp"
#include "fleet/reservations.hpp"

namespace taut::detail::fleet {

class IntervalSpace {
 public:
  using State = std::uint32_t;  // a place in `intervals_`
  using Cost = std::int64_t;

  /// The node is free from tick `begin` until just before `end`.
  struct Interval {
    Node node;
    Tick begin;
    Tick end;
    Tick arrival;
    Cost distance;
    bool follows_visit;  // an agent leaves at `begin`
    bool is_expanded;
  };

  IntervalSpace(const Instance& instance, const Draft& draft)
      : instance_(&instance), draft_(&draft), numbers_(instance.roadmap.size()) {}

  /// Gives the agent's first state, or `none` if its start is taken. No route may cost more than `limit`.
  State reset(Robot robot, Cost limit);

  [[nodiscard]] bool is_goal(State state) const {
    return intervals_[state].end == none && intervals_[state].node == goal_;
  }

  /// It leaves the tick of each successor in `offered_arrival`.
  void for_each_successor(State state, auto visit);
  [[nodiscard]] Tick offered_arrival() const { return offered_arrival_; }

  [[nodiscard]] Interval& operator[](State state) { return intervals_[state]; }
  [[nodiscard]] Cost limit() const { return limit_; }

 private:
  /// The states of a node, from the first to just before the second. It has only those that could be of use.
  std::pair<State, State> intervals_of(Node node, auto find_distance);

  const Instance* instance_;
  const Draft* draft_;
  const GoalDistances* distances_ = nullptr;
  Node goal_ = 0;
  Cost limit_ = 0;
  Tick offered_arrival_ = 0;
  LocalNumbers numbers_;
  std::vector<State> first_states_;  // by local number, and one more
  std::vector<Interval> intervals_;
};

class Sipp {
 public:
  static constexpr std::int64_t no_limit = std::int64_t{1} << 60U;

  Sipp(const Instance& instance, const Draft& draft)
      : instance_(instance), draft_(draft), search_(IntervalSpace(instance, draft)) {}
  Sipp(const Sipp&) = delete;
  Sipp& operator=(const Sipp&) = delete;
  ~Sipp() = default;

  /// Starts to look for a route of a price up to `limit` among those of the draft. It is false if there can
  /// be none. Without prices it finds the earliest. With them it may miss one that needs a dearer way to be
  /// in time.
  bool begin(Robot robot, std::int64_t limit);

  /// Spends expansions from `budget`, and says whether the search is over.
  bool resume(std::uint64_t& budget);

  /// Whether it has found a route.
  bool take(Route& route);

 private:
  struct DistanceToGoal {
    std::int64_t operator()(IntervalSpace::State state) const { return (*space)[state].distance; }

    IntervalSpace* space = nullptr;
  };

  /// No route is cheaper than `least_price`, since it cannot end before the last visitor has left its goal.
  /// All values of f up to that are as good, so among those the least h goes first.
  struct OpenList : KeyStacks {
    TAUT_INLINE void push(std::int64_t f, const Entry& entry);

    std::int64_t least_price = 0;
    std::int64_t start_distance = 0;
  };

  const Instance& instance_;
  const Draft& draft_;
  BestFirstSearch<IntervalSpace, DistanceToGoal, OpenList> search_;
};

}  // namespace taut::detail::fleet
