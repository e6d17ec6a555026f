#pragma once

#include <span>
#include <vector>

#include "geometry/corner_ids.hpp"
#include "geometry/visibility.hpp"
#include "search/tuned/exact/bend.hpp"
#include "search/tuned/exact/horizon.hpp"

namespace taut::detail {

/// Finds the edges of the graph that shortest paths run on. What it returns lasts until its next search.
///
/// On a ragged wall, a line that is tangent to one corner soon runs into the wall beyond it. Such an edge is
/// a *dead end*: a taut path can go on only into the small *pocket* behind the corner, so only a goal there
/// needs it.
class EdgeFinder {
 public:
  /// A pocket holds no corner to bend at, and is no wider or higher than this.
  static constexpr int pocket_side = 10;

  /// Lasts until the surface's next edit.
  void bind(const Surface& surface) { visibility_.bind(surface); }

  [[nodiscard]] CornerIds& ids() { return ids_; }
  [[nodiscard]] const CornerIds& ids() const { return ids_; }

  /// The edges from a start or a goal, except those within 45 degrees of the `excluded` directions. Their
  /// departure tilts are 0.
  std::span<const Edge> from_end(Point origin, Directions exits, Directions excluded, Horizon& horizon);

  /// The edges that leave a wrap with these tilts, sorted by tilt.
  std::span<const Edge> from_wrap(CornerWrap wrap, Tilts tilts, bool keeps_dead_ends, Horizon& horizon);

  /// The cells on which the last `from_wrap` depends.
  [[nodiscard]] Rect area_read() const { return area_read_; }

  /// Whether a path that comes to a corner with this tilt, or less, can stay taut only inside a pocket.
  bool is_dead_end(Vertex at, Bend bend, Tilt arrival, int side = pocket_side);

 private:
  template <class Visit, class Limit>
  void scan_taut_cone(Vertex at, Bend bend, Tilts tilts, Visit visit, Limit& limit);

  Visibility visibility_;
  CornerIds ids_;
  std::vector<ConvexCorner> seen_;
  std::vector<Edge> edges_;
  Rect area_read_;
};

}  // namespace taut::detail
