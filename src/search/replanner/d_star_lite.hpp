#pragma once

#include <cstdint>
#include <vector>

#include "geometry/route.hpp"
#include "search/goal_distance.hpp"
#include "search/problem.hpp"
#include "search/replanner/nodes.hpp"
#include "search/replanner/queue.hpp"
#include "search/step_costs.hpp"

namespace taut::detail {

/// D* Lite between cell centers: a search from the goals toward the start that outlives edits and moves.
class DStarLite {
 public:
  /// Brings the search up to date with the surface and the problem, whose moves and heuristic never change.
  /// It spends expansions from `budget`, and says whether it got to the end. If so, the route has the path
  /// from the start on, if there is one.
  bool plan(const Surface& surface, const Problem& problem, CancelCheck cancel, std::uint64_t& budget,
            Route& route);

 private:
  void bind(const Surface& surface, const Problem& problem);
  bool collect_edits(const Surface& surface, EditLog::Mark& mark);
  bool collect_goals(const Problem& problem);
  void restart();
  void aim_at_start(const Surface& surface, const Problem& problem);
  void relist();
  void follow_edits();
  void follow_goals();

  bool repair(std::uint64_t& budget);
  void shelve();
  void lower(Vertex at, ReplanNode& node);
  void raise(Vertex at, ReplanNode& node);
  void reconsider(Vertex at);
  void trace(Route& route);

  [[nodiscard]] std::uint64_t key_of(Vertex at, const ReplanNode& node) const;
  void list(Vertex at, const ReplanNode& node);
  [[nodiscard]] Directions steps_from(Id id) const { return steps_[id] & directions_; }
  [[nodiscard]] double cost_after(double g, Id from, Direction direction) const;

  Layout layout_;
  const std::uint8_t* steps_ = nullptr;
  Directions directions_ = all_directions;
  StepCosts step_cost_;

  Vertex start_;
  Goals aim_;  // holds the start, which is what the heuristic measures to
  GoalDistance<double> estimate_;
  double scale_ = 0;  // of the heuristic
  double drift_ = 0;  // the paper's k_m: how far the start has moved since the keys were made

  EditLog::Mark mark_;
  std::vector<Rect> edits_;  // each within one tile of nodes
  std::vector<Vertex> goals_;
  std::vector<Vertex> old_goals_;

  ReplanNodes nodes_;

  // Every inconsistent vertex has an entry whose key is at most its own. Other entries are out of date.
  // A repair works mostly on what it listed itself, so that has a small heap of its own.
  ReplanQueue open_;
  ReplanQueue backlog_;
  std::vector<Vertex> listed_;
};

}  // namespace taut::detail
