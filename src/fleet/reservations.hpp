#pragma once

#include <algorithm>
#include <memory>
#include <span>
#include <vector>

#include "fleet/instance.hpp"

namespace taut::detail::fleet {

/// An agent is on a node from tick `begin` until just before `end`, when it comes to `next`.
struct Visit {
  Tick begin;
  Tick end;  // `none` if it stays
  Robot robot;
  Node next;
};

/// Calls `take(node, visit)` for the visits of a route. It skips the ticks at which the node is `none`.
void for_each_visit(Robot robot, const Route& route, auto take) {
  for (Tick begin = 0, end = 1; begin < route.size(); begin = end++) {
    while (end < route.size() && route[end] == route[begin]) ++end;
    if (route[begin] != none)
      take(route[begin],
           end < route.size() ? Visit{begin, end, robot, route[end]} : Visit{begin, none, robot, none});
  }
}

/// The visits of routes that never share a node, by node and then by tick.
class Reservations {
 public:
  explicit Reservations(Node node_count) : numbers_(node_count) {}

  void add(Robot robot, const Route& route) {
    for_each_visit(robot, route, [&](Node node, const Visit& visit) {
      if (numbers_[node] == 0) {
        numbers_[node] = static_cast<std::uint32_t>(visits_.size());
        visits_.emplace_back();
      }
      visits_[numbers_[node]].insert(place(node, visit.begin), visit);
    });
  }

  void remove(Robot robot, const Route& route) {
    for_each_visit(robot, route, [&](Node node, const Visit& visit) {
      visits_[numbers_[node]].erase(place(node, visit.begin));
    });
  }

  /// The visits that last until a tick or longer.
  [[nodiscard]] TAUT_INLINE std::span<const Visit> from(Node node, Tick tick) const {
    return {std::to_address(place(node, tick)), std::to_address(visits_[numbers_[node]].end())};
  }

 private:
  [[nodiscard]] TAUT_INLINE std::vector<Visit>::const_iterator place(Node node, Tick tick) const {
    const std::vector<Visit>& visits = visits_[numbers_[node]];
    return std::partition_point(visits.begin(), visits.end(),
                                [&](const Visit& visit) { return visit.end <= tick; });
  }

  ZeroedArray<std::uint32_t, Use::patchy> numbers_;  // by node: a place in `visits_`
  std::vector<std::vector<Visit>> visits_ = std::vector<std::vector<Visit>>(1);  // the first stays empty
};

/// A plan with trial changes: some agents are taken out, and routes are added. The plan itself is only read,
/// so threads can share it.
class Draft {
 public:
  Draft(const Instance& instance, const Reservations& plan, Robot robot_count)
      : instance_(instance), plan_(plan), added_(instance.roadmap.size()), is_out_(robot_count) {}

  void set_out(Robot robot, bool is_out) { is_out_[robot] = is_out ? 1 : 0; }
  [[nodiscard]] bool is_out(Robot robot) const { return is_out_[robot] != 0; }
  [[nodiscard]] Reservations& added() { return added_; }

  /// Calls `take(visit)` in order for the visits that last until `first` or longer, and begin by `last`.
  TAUT_INLINE void for_each_between(Node node, Tick first, Tick last, auto take) const {
    const std::span<const Visit> added = added_.from(node, first);
    auto next_added = added.begin();
    for (const Visit& visit : plan_.from(node, first)) {
      if (visit.begin > last) break;
      if (is_out(visit.robot)) continue;
      for (; next_added != added.end() && next_added->begin < visit.begin; ++next_added) take(*next_added);
      take(visit);
    }
    for (; next_added != added.end() && next_added->begin <= last; ++next_added) take(*next_added);
  }

  /// Whether a move that ends at a tick would swap with another, cross one, or close a forbidden rotation.
  [[nodiscard]] bool is_barred(Node from, Node to, Tick tick) const;

  /// Whether a route collides with no other.
  [[nodiscard]] bool admits(const Route& route) const;

 private:
  /// Where the agent goes that leaves a node at a tick; `none` if there is none.
  [[nodiscard]] Node destination(Node from, Tick tick) const;

  const Instance& instance_;
  const Reservations& plan_;
  Reservations added_;
  std::vector<std::uint8_t> is_out_;
};

}  // namespace taut::detail::fleet
