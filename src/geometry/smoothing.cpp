#include "geometry/smoothing.hpp"

#include "geometry/cell_walk.hpp"
#include "geometry/lattice_segment.hpp"
#include "geometry/route.hpp"

namespace taut::detail {

void report_rough_path(Observer* observer, std::span<const Point> rough) {
  for (std::size_t i = 1; i < rough.size() && observer != nullptr; ++i)
    observer->on_event({EventKind::rough_segment, rough[i], rough[i - 1]});
}

Shortcutter::Shortcutter(const Surface& surface, Path& path, std::span<const Point> rough, Body body,
                         Observer* observer)
    : surface_(surface),
      shortcuts_(surface, path, body),
      path_(path),
      observer_(observer),
      goal_(rough.back()),
      reached_(rough.front()) {
  path.points.assign(1, rough.front());
  report_rough_path(observer, rough);
}

bool Shortcutter::try_to_reach(Point target) {
  const Point kept = path_.points.back();
  const double detour = reached_cost_ + cost_between(reached_, target);
  if (kept == reached_) {
    reach(target, detour);
    return true;
  }
  const bool is_in_sight = shortcuts_.is_clear(kept, target);
  const double shortcut = is_in_sight ? cost_between(kept, target) : 0;
  const bool is_taken = is_in_sight && shortcut <= detour * (1 + 1e-12);
  if (observer_ != nullptr)
    observer_->on_event({is_taken ? EventKind::sight_clear : EventKind::sight_blocked, target, kept});
  if (is_taken) reach(target, shortcut);
  return is_taken;
}

void Shortcutter::turn_toward(Point target) {
  Route(path_.points, path_.vertices).add(reached_);
  reach(target, cost_between(reached_, target));
}

void Shortcutter::finish() { Route(path_.points, path_.vertices).add(goal_); }

void Shortcutter::reach(Point point, double cost) {
  reached_ = point;
  reached_cost_ = cost;
}

/// On equal costs a shortcut never costs more, so nothing is priced.
double Shortcutter::cost_between(Point from, Point to) const {
  return surface_.is_uniform() ? 0 : segment_cost(surface_, from, to);
}

void smooth_by_bisection(Shortcutter& path, std::span<const Point> rough) {
  for (std::size_t i = 1; i < rough.size(); ++i) {
    const LatticeSegment segment(rough[i - 1], rough[i]);
    if (path.try_to_reach(segment.to)) continue;
    for (int seen = 0, hidden = segment.steps; hidden - seen > 1;) {
      const int middle = (seen + hidden) / 2;
      (path.try_to_reach(segment.at(middle)) ? seen : hidden) = middle;
    }
    path.turn_toward(segment.to);
  }
  path.finish();
}

}  // namespace taut::detail
