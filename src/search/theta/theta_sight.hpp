#pragma once

#include <cstdlib>

#include "geometry/margin.hpp"
#include "geometry/wedge_cache.hpp"
#include "search/mode.hpp"
#include "search/theta/theta_tree.hpp"

namespace taut::detail {

/// Answers the one question of Theta*: can the agent go straight from this parent to this vertex?
template <class Mode>
class ThetaSight {
 public:
  using AnchorId = typename ThetaTree<Mode>::AnchorId;

  /// Call it when the tree numbers its anchors from the beginning again.
  void forget() {
    if (Mode::is_direct) wedges_.clear();
  }

  void bind(const Surface& surface, const Problem& problem) {
    surface_ = &surface;
    problem_ = &problem;
    sight_ = Sight(surface);
    vertices_ = problem.vertices;
  }

  /// The quick way, which often cannot tell. The line to a vertex passes between two of its neighbors. If
  /// both see the parent then so does it, since no cell fits between their lines. `legal` is its legal steps.
  TAUT_INLINE static bool lies_between_clear_lines(ThetaTree<Mode>& tree, const Layout& layout,
                                                   AnchorId parent, Vertex at, Directions legal) {
    const Vertex from = tree.anchor(parent).at.unpack();
    const int dx = from.x - at.x;
    const int dy = from.y - at.y;
    const Direction diagonal = diagonal_toward(dx, dy);
    const unsigned is_clockwise = (diagonal / 2 + (std::abs(dy) > std::abs(dx) ? 1U : 0U)) % 2;
    const Direction straight = (diagonal - 1 + 2 * is_clockwise) % direction_count;
    const Id id = layout.id(at);
    return (tree.doubt(id + layout.offset(diagonal), parent) |
            tree.doubt(id + layout.offset(straight), parent) |
            ((only(diagonal) | only(straight)) & ~legal)) == 0;
  }

  /// The sure way.
  TAUT_INLINE bool is_clear(const ThetaTree<Mode>& tree, AnchorId parent, Vertex at) {
    const Vertex from = tree.anchor(parent).at.unpack();
    const Terminal& start = problem_->start;
    if (problem_->goals.turns_away(at, from)) return false;
    if (start.is_on_pinch() && parent == tree.root() && !start.faces(at.x - from.x, at.y - from.y))
      return false;
    const HalfPoint a = half_point(from, vertices_);
    const HalfPoint b = half_point(at, vertices_);
    if (!(Mode::is_direct ? wedges_.is_clear(sight_, parent, a, b) : sight_.is_clear(a, b))) return false;
    return !surface_->has_gates() ||
           keeps_margin(*surface_, plane_point(a), plane_point(b), problem_->radius);
  }

 private:
  const Surface* surface_ = nullptr;
  const Problem* problem_ = nullptr;
  Sight sight_;
  WedgeCache wedges_;
  Vertices vertices_ = Vertices::centers;
};

}  // namespace taut::detail
