#pragma once

// Priority inheritance with backtracking (Okumura, Machida, Défago and Tamura, 2022). Agents choose their
// next node in order of priority. One that chooses an occupied node makes its occupant choose next, and
// chooses again if that one cannot leave.

#include <cstdint>
#include <span>
#include <vector>

#include "fleet/cycles.hpp"
#include "fleet/dice.hpp"
#include "fleet/instance.hpp"

namespace taut::detail::fleet {

/// The node of each agent at one tick.
using Configuration = std::vector<Node>;

class Pibt {
 public:
  Pibt(const Instance& instance, std::uint64_t seed);

  /// Starts on the tick after a configuration.
  void begin(const Configuration& now);

  /// Fixes an agent's next node. It is false if that collides with one that was fixed before.
  bool fix(Robot robot, Node next);

  /// Chooses for the other agents, and says whether all found a node. `hints` is empty, or has the node that
  /// each agent tries first.
  bool finish(std::span<const Robot> order, std::span<const Node> hints);

  [[nodiscard]] const Configuration& next() const { return next_; }

 private:
  struct Occupants {
    Robot now = none;
    Robot next = none;
  };

  /// An agent that is choosing. Its choices are those of `choices_` from `first_choice` on.
  struct Chooser {
    Robot robot;
    std::uint32_t first_choice;
    Robot pulled;  // see `find_swap_partner`
  };

  /// A rank in the high half, of which the least is the best, and a node in the low half.
  using Choice = std::uint64_t;

  bool choose(Robot first);
  TAUT_INLINE void add_chooser(Robot robot);
  TAUT_INLINE Node take_best_choice(const Chooser& chooser);
  [[nodiscard]] Choice least_hindering(Node at, std::span<const Choice> choices, Choice delay) const;
  [[nodiscard]] TAUT_INLINE bool is_open(Robot robot, Node next) const;
  void reserve(Robot robot, Node next);
  [[nodiscard]] bool has_rotation();

  [[nodiscard]] Robot find_swap_partner(Robot robot, Node wanted) const;
  [[nodiscard]] bool must_swap(Robot behind, Robot ahead, Node from, Node to) const;
  [[nodiscard]] bool has_junction_ahead(Node from, Node to) const;

  /// In a corridor, the node after the step from `from` to `to`. Else `junction`, or `none` in a dead end.
  [[nodiscard]] TAUT_INLINE Node onward(Node from, Node to) const;
  static constexpr Node junction = none - 1;

  const Instance& instance_;
  const Roadmap::Edges& exits_;
  Dice dice_;
  std::span<const Node> hints_;
  Configuration now_;
  Configuration next_;
  std::vector<Occupants> occupants_;  // by node
  std::vector<Chooser> choosers_;
  std::vector<Choice> choices_;
  Cycles cycles_;
};

}  // namespace taut::detail::fleet
