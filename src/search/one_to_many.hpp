#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "geometry/route.hpp"
#include "search/problem.hpp"
#include "search/tuned/tiles/descent.hpp"
#include "search/vertex_dijkstra.hpp"

namespace taut::detail {

/// One search from a problem's start until some targets are settled. It keeps its memory between searches.
///
/// Under `Moves::any`, which needs centers and unequal costs, it interpolates: costs are estimates, and
/// routes need relaxing.
class OneToMany {
 public:
  /// Neither the start nor a target may be on a pinch. It stops early once it has spent `budget` expansions,
  /// when it is canceled, and where a double would lose cheap steps. Gives the expansions.
  std::uint64_t run(const Surface& surface, const Problem& problem, std::span<const Vertex> targets,
                    std::uint64_t budget, CancelCheck cancel);

  /// The least cost to a target of the last search, or infinity if that did not settle it.
  [[nodiscard]] double cost(std::size_t target) const { return costs_[target]; }

  /// Adds the path to a settled target other than the start to a route, from the target back.
  void trace_back(Vertex target, Route& route);

 private:
  std::uint64_t flood_tiles(const Surface& surface, const Problem& problem, std::span<const Vertex> targets,
                            std::uint64_t budget, CancelCheck cancel);

  bool is_by_vertices_ = false;
  VertexDijkstra dijkstra_;
  TileFlood flood_;
  Descent descent_;
  std::vector<double> costs_;
};

}  // namespace taut::detail
