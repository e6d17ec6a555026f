#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "geometry/terminal.hpp"
#include "geometry/visibility.hpp"
#include "index/corner_set.hpp"

namespace taut::detail {

/// So many vertices in a line.
struct VertexRun {
  Vertex first;
  Direction direction;
  int count;
};

/// Finds what is one link away. It leaves out only links that no shortest path needs: those that could pass
/// through another corner on the way, and those that are not tangent to their corner.
///
/// Each answer lasts until the next question. Use one for each thread, until the surface is edited.
class CornerReach {
 public:
  CornerReach(const Surface& surface, const CornerSet& corners);

  std::span<const CornerId> corners_from(const Terminal& end);
  std::span<const CornerId> corners_from(CornerId corner);

  /// The vertices that are linked to a corner. One on a pinch is so on the side that faces the corner.
  std::span<const VertexRun> vertices_from(CornerId corner);

 private:
  struct Lighting;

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

/// Whether one link joins two ends. It may say no where a path through a corner is as short.
bool are_linked(const Surface& surface, Metric metric, const Terminal& start, const Terminal& goal);

/// Derives now what `are_linked` reads.
void warm_up_links(const Surface& surface, Metric metric);

}  // namespace taut::detail
