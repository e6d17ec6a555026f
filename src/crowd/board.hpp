#pragma once

#include <cstdint>
#include <vector>

#include "crowd/grounds.hpp"
#include "crowd/member.hpp"

namespace taut::detail::crowd {

/// Searching that may still be done in this tick, in expansions. Work is done in pieces while it is above 0.
using Budget = std::int64_t;

/// Calls `visit(Vertex)` for each cell of an area.
TAUT_INLINE void for_each_cell(Rect area, auto visit) {
  for (int y = area.y; y < bottom_of(area); ++y) {
    for (int x = area.x; x < right_of(area); ++x) visit(Vertex{x, y});
  }
}

/// The length of a straight line between two places, as if they were on one floor.
double distance_between(const Lattice& lattice, Vertex a, Vertex b);

/// The agents on the grid, and the rules of their steps. They step one after another, each onto free cells,
/// so none can overlap or swap places.
class Board {
 public:
  /// In place of a jam's number, for a cell that a large agent is about to enter.
  static constexpr std::uint32_t held = ~std::uint32_t{0};

  /// Who covers a cell, and which jam keeps others from entering it.
  struct Square {
    [[nodiscard]] AgentId occupant() const { return occupant_after - 1; }

    AgentId occupant_after;  // 0 stands for `nobody`
    std::uint32_t jam;
  };

  Board(const Grid& grid, const Options& options) : grounds(grid, options) {}

  /// Puts all agents on an empty board of another shape, as far as they are on it.
  void reshape(const Lattice& shape);

  [[nodiscard]] const Lattice& lattice() const { return lattice_; }
  [[nodiscard]] Square& square(Vertex at) { return squares_[layout_.id(at)]; }
  [[nodiscard]] const Square& square(Vertex at) const { return squares_[layout_.id(at)]; }
  [[nodiscard]] AgentId id_of(const Member& member) const {
    return static_cast<AgentId>(&member - members.data());
  }
  [[nodiscard]] SizedGround& ground(const Member& member) { return grounds.of(member.size()); }

  /// The stacked cells of the map that an agent covers.
  [[nodiscard]] Rect cells_under(const CrowdAgent& agent) const;
  void cover(Rect cells, AgentId occupant);

  /// Another agent that it would overlap at a place where it can stand.
  [[nodiscard]] AgentId occupant_at(const Member& member, Vertex place) const;

  /// Whether it would enter cells there that a jam has claimed.
  [[nodiscard]] bool is_claimed(const Member& member, Vertex place) const;
  [[nodiscard]] bool is_free(const Member& member, Vertex place) const {
    return occupant_at(member, place) == nobody && !is_claimed(member, place);
  }

  /// Whether a step would cross the diagonal that another agent has taken in this tick.
  [[nodiscard]] bool crosses(const Member& member, Vertex to) const;

  /// Whether it could not reach its target any more after a move.
  [[nodiscard]] bool is_trap(const Member& member, Vertex to);

  [[nodiscard]] bool is_resting(const Member& member) const {
    return now - member.stepped_at < member.agent.ticks_per_step;
  }

  /// From a place to the target of an agent that has a guide.
  [[nodiscard]] TAUT_INLINE double cost_from(const Member& member, Vertex place) {
    if (!member.is_guessing) return member.guide->costs.at(place);
    return distance_between(lattice_, place, member.guide->target) * ground(member).least_price();
  }

  /// A step has two parts, so that several agents can take one at once.
  void lift(const Member& member) { cover(member.body_at(member.at), nobody); }
  void put(Member& member, Vertex to);
  void move(Member& member, Vertex to) {
    lift(member);
    put(member, to);
  }

  /// Moves an agent to the free place beside it with the least `rank_of(place)`, if that is below `least`.
  void take_best_free_step(Member& member, double least, auto rank_of) {
    Vertex best = member.at;
    ground(member).for_each_move(member.at, [&](Vertex to, Direction, const LinkTable::Arc*) {
      if (!is_free(member, to)) return;
      const double rank = rank_of(to);
      if (rank >= least || crosses(member, to) || is_trap(member, to)) return;
      least = rank;
      best = to;
    });
    if (best != member.at) move(member, best);
  }

  Grounds grounds;
  std::vector<Member> members;  // by id
  Time now = 0;
  std::uint64_t version = 1;  // rises with each change of the grid or of the pinned agents

 private:
  Lattice lattice_;
  Layout layout_;
  ZeroedArray<Square, Use::patchy> squares_;
};

}  // namespace taut::detail::crowd
