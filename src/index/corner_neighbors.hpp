#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "geometry/terminal.hpp"
#include "geometry/visibility.hpp"
#include "index/corner_set.hpp"

namespace taut::detail {

/// `count` vertices in a line.
struct VertexRun {
  Vertex first;
  Direction direction;
  int count;
};

/// Finds the corners or vertices that are one edge away. It leaves out only edges that no shortest path
/// needs: those that could pass through another corner, and those that are not tangent to their corner.
///
/// Each result lasts until the next call. Use one for each thread, until the surface is edited.
class CornerNeighbors {
 public:
  CornerNeighbors(const Surface& surface, const CornerSet& corners);

  std::span<const CornerId> corners_from(const Terminal& end);
  std::span<const CornerId> corners_from(CornerId corner);

  /// The vertices that have an edge to a corner. Of a pinch, only the side that faces the corner has it.
  std::span<const VertexRun> vertices_from(CornerId corner);

 private:
  struct VertexCollector;

  [[nodiscard]] Directions steps_at(Vertex at) const { return steps_[surface_->layout().id(at)]; }
  std::span<const CornerId> corners_seen(HalfPoint from, Directions exits);
  std::span<const CornerId> corners_at_ends_of_runs();
  void sweep_steps(Vertex from, Directions steps);
  int add_straight_run(Vertex from, Directions steps, Direction direction, int limit);

  const Surface* surface_;
  const CornerSet* corners_;
  const std::uint8_t* steps_ = nullptr;
  Visibility visibility_;
  std::vector<CornerId> found_;
  std::vector<VertexRun> runs_;
};

/// Whether one edge joins two endpoints. It may say no where a path through a corner is as short.
bool has_direct_edge(const Surface& surface, Metric metric, const Terminal& start, const Terminal& goal);

/// Builds the derived data that `has_direct_edge` reads.
void warm_up_edges(const Surface& surface, Metric metric);

}  // namespace taut::detail
