#pragma once

#include <span>

#include "geometry/shortcuts.hpp"
#include "taut/observer.hpp"
#include "taut/path.hpp"

namespace taut::detail {

/// Tells an observer, if there is one, of a path that is about to be smoothed.
void report_rough_path(Observer* observer, std::span<const Point> rough);

/// Builds a path out of shortcuts along a rough one. It holds a *reached* point: the furthest on the rough
/// path that the last kept point has a shortcut to.
class Shortcutter {
 public:
  /// Replaces the points of a clear path. `rough` is a copy of them, and must outlive this.
  Shortcutter(const Surface& surface, Path& path, std::span<const Point> rough, Body body,
              Observer* observer);

  /// Tries the shortcut to a point further along, on the rough segment that the reached point is on. It must
  /// be clear and, on unequal costs, no dearer than the way by the reached point.
  bool try_to_reach(Point target);

  /// Adds the reached point to the path, and reaches a point further along its rough segment.
  void turn_toward(Point target);

  /// Adds the last point.
  void finish();

 private:
  void reach(Point point, double cost);
  [[nodiscard]] double cost_between(Point from, Point to) const;

  const Surface& surface_;
  Shortcuts shortcuts_;
  Path& path_;
  Observer* observer_;
  Point goal_;
  Point reached_;
  double reached_cost_ = 0;  // of the shortcut to it
};

/// Post smoothing, tuned: it tests only the turning points, and bisects the segment on which line of sight is
/// lost.
void smooth_by_bisection(Shortcutter& path, std::span<const Point> rough);

}  // namespace taut::detail
