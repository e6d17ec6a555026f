#pragma once

#include <vector>

#include "index/tables.hpp"

namespace taut::detail {

/// The tiles of a surface that have a cheaper cell, or a step more, than landmarks were measured with. A path
/// across them may beat the landmarks' bound. It depends only on the cells as they are now.
class CheaperTiles {
 public:
  /// One such tile, or all those in a square of tiles.
  struct Group {
    Rect vertices;
    LandmarkIntervals borders;
  };

  /// Whether `catch_up` has only edits to look at.
  [[nodiscard]] bool follows(const Surface& surface, const TileSteps& steps) const {
    return surface.edits().owns(mark_) && rule_ == steps.rule && directions_ == steps.directions;
  }

  void catch_up(const LandmarkTables& tables, const Surface& surface, const TileSteps& steps);

  /// There are `most_groups` at most.
  [[nodiscard]] const std::vector<Group>& groups() const { return groups_; }

  /// The most that they can save a path, at `straight_step` to the cell; infinite if there is a new step.
  [[nodiscard]] double savings() const { return savings_; }

  static constexpr std::size_t most_groups = 64;

 private:
  void group_tiles(const LandmarkTables& tables, const Layout& layout);

  EditLog::Mark mark_;
  StepRule rule_ = StepRule::strict;
  Directions directions_ = 0;
  std::vector<double> savings_by_tile_;
  std::vector<Group> groups_;
  double savings_ = 0;
};

/// Widens intervals by a vertex or by other intervals, from which the cost on is at least `units`.
void include(LandmarkIntervals& intervals, const LandmarkDistances& low, const LandmarkDistances& high,
             int units);

}  // namespace taut::detail
