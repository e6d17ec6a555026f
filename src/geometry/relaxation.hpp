#pragma once

#include <vector>

#include "geometry/shortcuts.hpp"

namespace taut::detail {

/// Makes a clear any-angle path on unequal costs cheaper, by dropping, moving and adding its turning
/// points, until none gains by that. Its ends stay.
class Relaxation {
 public:
  /// No point moves further than this out of `cells_around` the path, so a view need be derived only there.
  static constexpr int reach = 3;

  /// The points move by whole cells or, if `may_leave_vertices`, between centers and corners too. It gives
  /// the new cost.
  double run(const Surface& surface, Body body, bool may_leave_vertices, Path& path);

 private:
  struct Bend {
    Point at;
    double cost;  // of the segment that leads here

    // Whether it or a neighbor has changed since that was last tried.
    bool may_drop = true;
    bool may_move = true;
    bool may_add = true;
  };

  [[nodiscard]] double price(Point from, Point to) const;
  [[nodiscard]] bool may_go_to(Point at) const;
  bool drop_bends(const Shortcuts& shortcuts);
  bool move_bends(const Shortcuts& shortcuts, bool may_leave_vertices);
  bool move_bend(const Shortcuts& shortcuts, std::size_t index, Point to);
  bool add_bends(const Shortcuts& shortcuts);
  bool refract_last_segment(const Shortcuts& shortcuts);
  void split_last_bend(const Shortcuts& shortcuts, Bend& after);

  const Surface* surface_ = nullptr;
  Rect area_;
  std::vector<Bend> bends_;  // and the two ends
  std::vector<Bend> former_;
};

}  // namespace taut::detail
