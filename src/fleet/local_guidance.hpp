#pragma once

// PIBT looks one tick ahead, so it walks into jams. With local guidance (Arita and Okumura, 2025) each agent
// keeps a forecast of its next ticks that avoids those of the others where that is cheap, and PIBT tries the
// first step of it first. Forecasts may collide; PIBT keeps the plan valid.

#include <cstdint>
#include <span>
#include <vector>

#include "fleet/key_stacks.hpp"
#include "fleet/pibt.hpp"

namespace taut::detail::fleet {

struct Lookahead {
  Tick window = 0;
  int collision_cost = 0;  // in half ticks, so that a detour around one agent costs 4
};

/// How many forecasts come to each node at each of the next ticks.
class Traffic {
 public:
  /// More than the longest window.
  static constexpr Tick period = 32;

  explicit Traffic(Node node_count) : slots_(std::size_t{node_count} * period) {}

  /// Adds a move that ends at a tick, or with a `count` of -1 removes it.
  void add(Node from, Node to, Tick tick, int count) {
    Slot& slot = slots_[place(to, tick)];
    slot.count = static_cast<std::uint8_t>(slot.count + count);
    slot.origins ^= static_cast<std::uint8_t>(from);
  }

  /// About how many of the moves would collide with this one.
  [[nodiscard]] TAUT_INLINE int collisions(Node from, Node to, Tick tick) const {
    const Slot back = slots_[place(from, tick)];
    const bool is_swap = from != to && back.count == 1 && back.origins == static_cast<std::uint8_t>(to);
    return slots_[place(to, tick)].count + (is_swap ? 1 : 0);
  }

 private:
  struct Slot {
    std::uint8_t count;
    std::uint8_t origins;  // the low bytes of the nodes that the moves come from, joined by XOR
  };

  static std::size_t place(Node node, Tick tick) { return std::size_t{node} * period + tick % period; }

  ZeroedArray<Slot, Use::patchy> slots_;
};

/// The nodes of one agent at the ticks of a window. A move costs the delay that it causes, and its
/// collisions.
struct WindowSpace {
  using State = std::uint32_t;  // a local number times `Traffic::period`, plus the ticks from now
  using Cost = std::int64_t;

  [[nodiscard]] bool is_goal(State state) const { return state % Traffic::period == lookahead.window; }
  void for_each_successor(State state, auto visit);

  /// Calls `visit(next, cost)` for each move that ends at a tick, in one of two orders.
  TAUT_INLINE void for_each_move(Node at, Tick tick, auto visit);

  const Instance* instance;
  const Traffic* traffic;
  LocalNumbers numbers;
  Lookahead lookahead;
  Tick now = 0;
  Robot robot = 0;
  std::uint32_t turn = 0;  // random bits
};

class LocalGuidance {
 public:
  LocalGuidance(const Instance& instance, Lookahead lookahead, std::uint64_t seed);
  LocalGuidance(const LocalGuidance&) = delete;
  LocalGuidance& operator=(const LocalGuidance&) = delete;

  /// Moves the forecasts on by a tick, and gives the next node of each. It spends expansions from `budget`.
  std::span<const Node> advise(const Configuration& now, std::span<const Robot> order, std::int64_t& budget);

  /// From 1 to `Traffic::period - 2`.
  void set_window(Tick window);

 private:
  /// Its node at tick t is at `t % Traffic::period`.
  using Forecast = std::array<Node, Traffic::period>;

  TAUT_INLINE void count_move(Robot robot, Tick tick, int sign);
  void count_moves(Robot robot, int sign);
  void extend(Robot robot);
  [[nodiscard]] bool is_worth_replanning(Robot robot);
  WindowSpace& space_for(Robot robot);
  std::int64_t replan(Robot robot, Node at);

  const Instance& instance_;
  Tick window_;
  Tick now_ = 0;
  Dice dice_;
  Traffic traffic_;
  std::vector<Forecast> forecasts_;
  std::vector<Node> hints_;
  BestFirstSearch<WindowSpace, ZeroHeuristic<std::int64_t>, KeyStacks> search_;
};

}  // namespace taut::detail::fleet
