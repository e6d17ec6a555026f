#pragma once

#include <vector>

#include "index/cheaper_tiles.hpp"

namespace taut::detail {

/// One thread's use of the landmarks of an index, on any surface of their size.
class IndexLandmarks final : public Landmarks {
 public:
  /// The tables must outlive it.
  IndexLandmarks(const LandmarkTables& tables, Rect bounds) : tables_(tables), bounds_(bounds) {}

  LandmarkHeuristic aim(const Surface& surface, const TileSteps& steps, const Goals& goals) override;

 private:
  const CheaperTiles& cheaper_tiles(const Surface& surface, const TileSteps& steps);
  bool find_goal_tiles(const Goals& goals);
  void include_goal_tile(Vertex origin, const TileSteps& steps, const Goals& goals,
                         LandmarkHeuristic& heuristic) const;
  [[nodiscard]] LandmarkIntervals by_way_of(const CheaperTiles& cheaper, LandmarkIntervals goals) const;
  [[nodiscard]] int units_in(double cost) const;

  const LandmarkTables& tables_;
  Rect bounds_;
  std::vector<CheaperTiles> by_surface_;  // the latest first
  std::vector<Vertex> goal_tiles_;
};

}  // namespace taut::detail
