#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "crowd/guides.hpp"

namespace taut::detail::crowd {

/// Moves the agents by one tick, after PIBT (Okumura and others, 2022). In order of priority each takes a
/// step that brings it nearer to its target. An agent in its way is *pushed*: it must step aside first, and
/// may push others in turn. No chain pushes an agent that another has tried in this tick, so a tick takes
/// time in proportion to their number.
class Stepper {
 public:
  Stepper(Board& board, Guides& guides) : board_(board), guides_(guides) {}

  /// Gives each agent its `cost`, which the order depends on.
  void look_up_costs();
  void step(std::span<const AgentId> order);

 private:
  struct Choice {
    double rank;  // the lowest is tried first
    Vertex to;
  };

  /// An agent that is trying its choices. Those of the last chooser are the last in `choices_`.
  struct Chooser {
    Member* member;
    std::size_t first;
    std::size_t next;
    std::size_t first_hold;
    bool is_advancing;           // to its target, and not just aside
    bool has_made_room = false;  // an agent has moved for it
  };

  void take_turn(Member& member);
  bool follow_detour(Member& member);
  void note_progress(Member& member) const;

  void list_descents(Member& member);
  void note_push(Member& member, const Member& pusher);
  void list_ways_aside(Member& member);
  void add_chooser(Member& member, std::size_t first_choice, bool is_advancing);
  void resolve();

  /// Keeps others off the place that a large agent wants, at most until the tick ends.
  void hold(const Member& member, Vertex place);
  void release_holds(std::size_t first);

  [[nodiscard]] bool may_push(const Member& pusher, bool is_advancing, const Member& other) const;

  /// Whether each agent at a place may be pushed, and nothing else forbids going there. An agent that is on
  /// held cells may cross them.
  [[nodiscard]] bool may_enter(const Member& member, bool is_advancing, Vertex to, bool is_on_hold = false);

  Board& board_;
  Guides& guides_;
  Member* root_ = nullptr;   // whose turn it is
  bool has_pushed_ = false;  // in this turn
  std::vector<Chooser> choosers_;
  std::vector<Choice> choices_;
  std::vector<Vertex> holds_;
};

}  // namespace taut::detail::crowd
