#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "search/replanner/d_star_lite.hpp"
#include "world/problem.hpp"
#include "world/route.hpp"

namespace taut::detail {

/// A `GridPlan` for worlds.
class WorldPlan {
 public:
  /// D* Lite keeps one way from each state, to goals that all cost the same.
  static bool suits(const WorldProblem& problem);

  /// The problem's options never change, but for the avoided cells. It spends expansions from `budget`, and
  /// says whether it got to the end.
  bool repair(const WorldProblem& problem, std::uint64_t& budget);

  /// Sets the route that a finished repair has found, and says whether there is one.
  bool trace(WorldRoute& route);

 private:
  using State = WorldSpace::State;

  struct Space {
    void for_each_successor(State state, auto visit) const { for_each_edge(state, false, visit); }
    void for_each_predecessor(State state, auto visit) const { for_each_edge(state, true, visit); }

    /// Only a goal may cost 0, so a free link costs next to nothing.
    void for_each_edge(State state, bool is_reversed, auto visit) const {
      states->for_each_edge(state, is_reversed, [&](const WorldSpace::Edge& edge) {
        visit(edge.to, std::max(edge.cost, least_edge));
      });
    }

    [[nodiscard]] double heuristic(State state) const { return from_start(states->vertex(state)); }
    [[nodiscard]] std::uint64_t steps_from_start(State state) const {
      const Vertex at = states->vertex(state);
      return static_cast<std::uint64_t>(std::max(std::abs(at.x - start.x), std::abs(at.y - start.y)));
    }

    const WorldSpace* states = nullptr;
    double least_edge = 0;
    Vertex start;
    WorldDistance from_start;
  };

  bool collect_goals(const WorldProblem& problem);
  bool collect_edits(const WorldProblem& problem, std::array<EditLog::Mark, 2>& marks);
  void note_edited(const WorldSpace& states, Vertex at);
  void move_start(const WorldProblem& problem);

  DStarLite<Space> search_;
  Lattice lattice_;
  double least_cost_ = 0;  // by which the heuristic is scaled; 0 if it has links
  std::array<EditLog::Mark, 2> marks_;
  std::vector<State> edited_;
  std::vector<State> goals_;  // in order
  std::vector<State> old_goals_;
};

}  // namespace taut::detail
