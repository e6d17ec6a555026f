#pragma once

#include <cstdint>
#include <vector>

#include "geometry/route.hpp"
#include "search/general/step_space.hpp"
#include "search/replanner/d_star_lite.hpp"

namespace taut::detail {

/// Keeps D* Lite up to date with a grid's edits, and with the start and the goals of one problem after
/// another.
class GridPlan {
 public:
  /// The problem's moves and heuristic never change. It spends expansions from `budget`, and says whether it
  /// got to the end. If so, the route has the path from the start on, if there is one.
  bool repair(const Surface& surface, const Problem& problem, CancelCheck cancel, std::uint64_t& budget,
              Route& route);

 private:
  struct Space : StepSpace<> {
    [[nodiscard]] TAUT_INLINE double heuristic(Id state) const { return from_start(vertex(state)); }
    [[nodiscard]] TAUT_INLINE std::uint64_t steps_from_start(Id state) const {
      const Vertex at = vertex(state);
      return static_cast<std::uint64_t>(
          std::max(std::abs(at.x - start_vertex.x), std::abs(at.y - start_vertex.y)));
    }

    Vertex start_vertex;
    GoalDistance<double> from_start;
  };

  bool collect_goals(const Problem& problem);
  bool collect_edits(const Surface& surface, EditLog::Mark& mark);
  void move_start(const Surface& surface, const Problem& problem);

  DStarLite<Space> search_;
  Goals start_;       // as the only goal, which is what a heuristic measures to
  double scale_ = 0;  // of the heuristic
  EditLog::Mark mark_;
  std::vector<Id> edited_;
  std::vector<Id> goals_;  // in order
  std::vector<Id> old_goals_;
};

}  // namespace taut::detail
