#include "search/tuned/exact/shadow.hpp"

#include <algorithm>
#include <utility>

namespace taut::detail {
namespace {

/// Whether a segment crosses the ray from a point to the east.
bool passes_east_of(Point point, Point a, Point b) {
  return (a.y > point.y) != (b.y > point.y) &&
         ((a.x - point.x) * (b.y - point.y) > (b.x - point.x) * (a.y - point.y)) == (b.y > a.y);
}

/// Whether a segment may touch a disc: its box does, and so does its line.
bool may_touch(const Disc& disc, Point a, Point b) {
  const double reach = disc.radius + 1e-3;
  const Point from{a.x - disc.center.x, a.y - disc.center.y};
  const Point to{b.x - disc.center.x, b.y - disc.center.y};
  return std::abs(from.x * to.y - from.y * to.x) <= reach * (std::abs(b.x - a.x) + std::abs(b.y - a.y)) &&
         std::max({std::min(from.x, to.x), std::min(from.y, to.y), -std::max(from.x, to.x),
                   -std::max(from.y, to.y)}) <= reach;
}

}  // namespace

std::span<const Edge> Shadow::edges(CornerWrap wrap, Tilt arrival, Horizon& horizon) {
  const double g = tree_->to_beat(wrap.corner());
  edges_.clear();
  // The scan goes toward the wall in ever wider slices.
  int least = 0;
  for (int most = arrival, width = upright / 64; most >= least; most -= width + 1, width += width / 2) {
    const Tilts slice{static_cast<Tilt>(std::max(most - width, 0)), static_cast<Tilt>(most)};
    const std::span<const Edge> found = finder_->from_wrap(wrap, slice, true, horizon);
    tree_->fit_to(finder_->ids());
    for (std::size_t left = found.size(); left > 0 && found[left - 1].departure >= least; --left) {
      const Edge& edge = found[left - 1];
      if (tree_->to_beat(edge.to.corner()) >= (g + edge.length) * (1 - 1e-12)) {
        edges_.push_back(edge);
      } else if (shuts_off_wall(wrap, edge.to.corner())) {
        least = edge.departure;
      }
    }
  }
  return edges_;
}

bool Shadow::shuts_off_wall(CornerWrap wrap, CornerId next) const {
  const Point at = point(wrap.corner());
  const Point wall{at.x + 0.5 * step_x[wrap.bend().wall()], at.y + 0.5 * step_y[wrap.bend().wall()]};
  const Disc& goals = ends_->target();
  bool holds_wall = false;
  bool holds_goals = false;
  bool touches_goals = false;
  double squared_reach = 0;
  const auto add_side = [&](Point a, Point b) {
    holds_wall ^= passes_east_of(wall, a, b);
    holds_goals ^= passes_east_of(goals.center, a, b);
    touches_goals |= may_touch(goals, a, b);
    squared_reach = std::max(squared_reach, squared_distance(at, b));
  };
  add_side(at, point(next));
  // The two paths are followed back to their common ancestor, always from the corner with the greater g.
  const auto rank = [&](CornerId id) { return id == CornerIds::start ? -1 : tree_->to_beat(id); };
  for (CornerId a = next, b = wrap.corner(); a != b; a = tree_->parent(a)) {
    if (rank(a) < rank(b)) std::swap(a, b);
    add_side(point(a), point(tree_->parent(a)));
  }
  if (!touches_goals) return holds_wall != holds_goals;
  // The loop touches the disc around the goals. They are still outside it if all are further away than any of
  // its corners.
  return holds_wall && std::sqrt(squared_reach) + 1 < ends_->to_goals().straight(at);
}

}  // namespace taut::detail
