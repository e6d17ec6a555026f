#pragma once

#include "geometry/route.hpp"
#include "search/goal_distance.hpp"
#include "search/step_costs.hpp"
#include "search/tuned/tiles/tile_flood.hpp"

namespace taut::detail {

/// Finds the way back to a source from the g of a `TileFlood`, which keeps no parents. It lasts until the
/// surface's next edit.
class Descent {
 public:
  Descent() = default;
  Descent(const Surface& surface, const TileFlood& flood)
      : flood_(&flood), step_cost_(surface, Vertices::centers, straight_step, diagonal_step) {}

  /// The step to the parent of a vertex that is reached and no source; `direction_count` if its g is too high
  /// to tell its last step from none.
  [[nodiscard]] Direction step_back(Vertex at) const;

  /// Adds the vertices from one that is reached back to a source, or to one that has no `step_back`.
  void trace_back(Vertex at, Route& route) const;

 private:
  [[nodiscard]] bool is_legal(Vertex at, Direction direction) const;
  [[nodiscard]] double cost(Vertex at, Direction direction) const;
  [[nodiscard]] Direction step_downhill(Vertex at, Point& drift) const;

  const TileFlood* flood_ = nullptr;
  StepCosts step_cost_;
};

}  // namespace taut::detail
