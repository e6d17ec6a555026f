#pragma once

#include <cstdint>
#include <vector>

#include "geometry/route.hpp"
#include "search/tuned/jps/canonical_path.hpp"

namespace taut::detail {

/// The expanded jump points, each with its parent. The start is the first.
class JumpTree {
 public:
  void clear() { points_.clear(); }

  /// Gives the new point's place.
  TAUT_INLINE std::uint32_t add(PackedVertex at, std::uint32_t parent) {
    points_.push_back({at, parent});
    return static_cast<std::uint32_t>(points_.size() - 1);
  }

  [[nodiscard]] Vertex vertex(std::uint32_t place) const { return points_[place].at.unpack(); }

  /// Adds the canonical paths from a vertex with this parent back to the start.
  void trace_back(Vertex at, std::uint32_t parent, Moves steps, Route& route) const {
    route.add(at);
    for (std::uint32_t place = parent;; place = points_[place].parent) {
      route.add(CanonicalPath(vertex(place), at, steps).turn());
      at = vertex(place);
      route.add(at);
      if (place == 0) return;
    }
  }

 private:
  struct JumpPoint {
    PackedVertex at;
    std::uint32_t parent;
  };

  std::vector<JumpPoint> points_;
};

}  // namespace taut::detail
