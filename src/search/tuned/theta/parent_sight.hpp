#pragma once

#include <array>
#include <cstdint>

#include "geometry/collision.hpp"
#include "geometry/wedge_cache.hpp"
#include "search/reporter.hpp"
#include "search/tuned/theta/theta_tree.hpp"

namespace taut::detail {

/// Line of sight from a parent in a `ThetaTree` to a vertex.
template <class Storage>
class ParentSight {
 public:
  /// Call it when the tree numbers its anchors from the beginning again.
  void forget() {
    if (Storage::is_dense) wedges_.clear();
  }

  void bind(const Surface& surface, const Problem& problem) {
    surface_ = &surface;
    problem_ = &problem;
    reporter_ = Reporter<!Storage::is_dense>(problem, 1);
    sight_ = Sight(surface);
    steps_ = surface.steps(step_rule(problem.moves, problem.vertices)).data();
    gap_steps_ = problem.has_gap_steps ? surface.steps(problem.rule()).data() : nullptr;
    for (unsigned bearing = 0; bearing < flanks_.size(); ++bearing) {
      const int x = (bearing & leftward) != 0 ? 1 : -1;
      const int y = (bearing & upward) != 0 ? 1 : -1;
      const Direction straight = (bearing & steep) != 0 ? direction_of(0, y) : direction_of(x, 0);
      const Direction other = (bearing & level) != 0 ? straight : direction_of(x, y);
      flanks_[bearing] = {{surface.layout().offset(straight), surface.layout().offset(other)},
                          only(straight) | only(other)};
    }
  }

  TAUT_INLINE bool has_line_of_sight(ThetaTree<Storage>& tree, const Shortcut& line) {
    return infers_line_of_sight(tree, line).is_set() ||
           tests_line_of_sight(tree, line.parent, line.at.unpack());
  }

  /// A quick test that may miss a clear line. Toward the parent, the line passes between two neighbors of its
  /// vertex, or through one. If those see the parent then so does the vertex, since no cell fits between
  /// their lines.
  TAUT_INLINE Flag infers_line_of_sight(ThetaTree<Storage>& tree, const Shortcut& line) const {
    if (gap_steps_ != nullptr && parent_has_gap_steps(tree, line)) return false;
    const Flanks& flanks = flanks_[bearing_of(line.dx, line.dy)];
    const Flag is_clear =
        (tree.mismatch(line.id + flanks.offsets[0], line.id + flanks.offsets[1], line.parent) |
         (flanks.directions & ~steps_[line.id])) == 0;
    if (reporter_.is_on() && is_clear.is_set())
      reporter_.line(EventKind::sight_clear, line.at.unpack(), tree.anchor(line.parent).at.unpack());
    return is_clear;
  }

  /// The exact test.
  TAUT_NOINLINE bool tests_line_of_sight(const ThetaTree<Storage>& tree, AnchorId parent, Vertex at) {
    const Vertex from = tree.anchor(parent).at.unpack();
    const Terminal& start = problem_->start;
    const bool leaves_pinch_wrongly =
        start.is_on_pinch() && parent == tree.root() && !start.faces(at.x - from.x, at.y - from.y);
    const bool is_seen =
        !leaves_pinch_wrongly && !problem_->goals.turns_away(at, from) && is_clear(parent, from, at);
    reporter_.line(is_seen ? EventKind::sight_clear : EventKind::sight_blocked, at, from);
    return is_seen;
  }

 private:
  enum Bearing : std::uint8_t { leftward = 1, upward = 2, steep = 4, level = 8 };

  /// The neighbors of a vertex that its line to the parent passes between.
  struct alignas(16) Flanks {
    std::array<Id, 2> offsets;
    Directions directions;
  };

  /// The `Bearing` of an offset in whole cells, from sign bits and so without a branch.
  TAUT_INLINE static std::uint64_t bearing_of(double dx, double dy) {
    const auto sign = [](double value) { return bits_of(value) >> 63U; };
    return sign(dx) * leftward + sign(dy) * upward + sign(dx * dx - dy * dy) * steep +
           sign(dx * dx * (dy * dy) - 1) * level;
  }

  /// A child by a gap step need not see its parent, so nothing can be inferred from it.
  [[nodiscard]] bool parent_has_gap_steps(const ThetaTree<Storage>& tree, const Shortcut& line) const {
    const Id parent = surface_->layout().id(tree.anchor(line.parent).at.unpack());
    return gap_steps_[parent] != steps_[parent];
  }

  TAUT_INLINE bool is_clear(AnchorId parent, Vertex from, Vertex at) {
    const HalfPoint a = half_point(from, problem_->vertices);
    const HalfPoint b = half_point(at, problem_->vertices);
    if (!(Storage::is_dense ? wedges_.is_clear(sight_, parent, a, b) : sight_.is_clear(a, b))) return false;
    return problem_->body.is_point() ||
           keeps_clear(*surface_, plane_point(a), plane_point(b), problem_->body);
  }

  const Surface* surface_ = nullptr;
  const Problem* problem_ = nullptr;
  const std::uint8_t* steps_ = nullptr;  // the straight ones
  const std::uint8_t* gap_steps_ = nullptr;
  Reporter<!Storage::is_dense> reporter_;
  Sight sight_;
  WedgeCache wedges_;
  std::array<Flanks, std::size_t{2} * level> flanks_{};  // by bearing
};

}  // namespace taut::detail
