#include "geometry/smoothing.hpp"

#include <cmath>

#include "geometry/cell_walk.hpp"
#include "geometry/collision.hpp"
#include "geometry/lattice_segment.hpp"
#include "geometry/route.hpp"
#include "geometry/sight.hpp"
#include "geometry/terminal.hpp"

namespace taut::detail {
namespace {

class Smoother {
 public:
  Smoother(const Surface& surface, Path& path, const Smoothing& how)
      : surface_(surface), sight_(surface), path_(path), observer_(how.observer), body_(how.body) {}

  void run(const std::vector<Point>& rough, bool is_textbook) {
    path_.points.assign(1, rough.front());
    reached_ = rough.front();
    goal_ = rough.back();
    for (std::size_t i = 1; i < rough.size(); ++i) {
      const LatticeSegment segment(rough[i - 1], rough[i]);
      is_last_segment_ = i + 1 == rough.size();
      if (is_textbook) {
        step_along(segment);
      } else {
        bisect(segment);
      }
    }
    keep(goal_);
  }

 private:
  void step_along(const LatticeSegment& segment) {
    for (int step = 1; step <= segment.steps; ++step) {
      if (try_to_reach(segment.at(step))) continue;
      keep(reached_);
      reach(segment.at(step), cost_between(reached_, segment.at(step)));
    }
  }

  void bisect(const LatticeSegment& segment) {
    if (try_to_reach(segment.to)) return;
    for (int seen = 0, hidden = segment.steps; hidden - seen > 1;) {
      const int middle = (seen + hidden) / 2;
      (try_to_reach(segment.at(middle)) ? seen : hidden) = middle;
    }
    keep(reached_);
    reach(segment.to, cost_between(reached_, segment.to));
  }

  /// Tries the shortcut to a point further on along the current rough segment.
  bool try_to_reach(Point target) {
    const Point anchor = path_.points.back();
    const double detour = reached_cost_ + cost_between(reached_, target);
    if (anchor == reached_) {
      reach(target, detour);
      return true;
    }
    const bool is_clear = stays_on_its_sides(anchor, target) && sees(anchor, target) &&
                          keeps_clear(surface_, anchor, target, body_);
    const double shortcut = is_clear ? cost_between(anchor, target) : 0;
    const bool is_taken = is_clear && shortcut <= detour * (1 + 1e-12);
    if (observer_ != nullptr) {
      observer_->on_event({is_taken ? EventKind::sight_clear : EventKind::sight_blocked, target, anchor});
    }
    if (is_taken) reach(target, shortcut);
    return is_taken;
  }

  void reach(Point point, double cost) {
    reached_ = point;
    reached_cost_ = cost;
  }

  void keep(Point point) {
    Route(path_.points, path_.vertices).add(point);
    reached_cost_ = 0;
  }

  [[nodiscard]] bool sees(Point from, Point to) const {
    if (is_half_point(from) && is_half_point(to))
      return sight_.is_clear(half_point_near(from), half_point_near(to));
    return std::isfinite(segment_cost(surface_, from, to));
  }

  /// On equal costs a shortcut never costs more, so nothing is priced.
  [[nodiscard]] double cost_between(Point from, Point to) const {
    return surface_.is_uniform() ? 0 : segment_cost(surface_, from, to);
  }

  /// A shortcut may touch a pinch only at an end of the path, and through that end's cell.
  [[nodiscard]] bool stays_on_its_sides(Point from, Point to) const {
    const auto may_leave = [&](Point end, const Cell* own_cell, Point toward) {
      const Vertex vertex{static_cast<int>(end.x), static_cast<int>(end.y)};
      if (vertex.x != end.x || vertex.y != end.y || !surface_.is_pinch(vertex)) return true;
      return own_cell != nullptr && terminal_at(surface_, *own_cell, vertex, Vertices::corners)
                                        .faces(heading(toward.x - end.x), heading(toward.y - end.y));
    };
    return may_leave(from, path_.points.size() == 1 ? &path_.first_cell : nullptr, to) &&
           may_leave(to, is_last_segment_ && to == goal_ ? &path_.last_cell : nullptr, from);
  }

  const Surface& surface_;
  Sight sight_;
  Path& path_;
  Observer* observer_;
  Body body_;
  Point goal_;
  Point reached_;            // the furthest rough point that the last kept point has a shortcut to
  double reached_cost_ = 0;  // of that shortcut
  bool is_last_segment_ = false;
};

}  // namespace

void smooth_points(const Surface& surface, Path& path, const Smoothing& how, std::vector<Point>& rough) {
  rough.assign(path.points.begin(), path.points.end());
  for (std::size_t i = 1; i < rough.size() && how.observer != nullptr; ++i) {
    how.observer->on_event({EventKind::rough_segment, rough[i], rough[i - 1]});
  }
  Smoother(surface, path, how).run(rough, how.is_textbook);
}

}  // namespace taut::detail
