#pragma once

#include <algorithm>
#include <span>

#include "geometry/path_walk.hpp"
#include "geometry/relaxation.hpp"
#include "grid/agent_surface.hpp"
#include "taut/path.hpp"

namespace taut::detail {

/// The surface for a question about a path or a segment, derived only around its points.
class PathSurface : public AgentSurface {
 public:
  PathSurface(const Grid& grid, const Options& agent, const Usage& usage, std::span<const Point> points)
      : AgentSurface(grid.state(), valid_agent(agent), usage) {
    if (!is_whole()) derive(grown(cells_around(points), Relaxation::reach + 1));
  }

  PathSurface(const Grid& grid, const Options& agent, const Path& path)
      : PathSurface(grid, agent, path, start_of(path)) {}

  /// For an agent that is at `start` now.
  PathSurface(const Grid& grid, const Options& agent, const Path& path, const Endpoint& start)
      : PathSurface(grid, agent, {path.moves, path.vertices, &start}, path.points) {}

  static Endpoint start_of(const Path& path) {
    return {path.first_cell.x, path.first_cell.y, Corner::none,
            path.points.empty() ? std::nullopt : std::optional(path.points.front()), path.first_cell.floor};
  }
};

}  // namespace taut::detail
