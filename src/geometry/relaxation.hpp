#pragma once

#include <vector>

#include "geometry/shortcuts.hpp"

namespace taut::detail {

/// Makes a clear any-angle path on unequal costs cheaper, by dropping, moving and adding its turning
/// points, until none gains by that. Its ends stay.
class Relaxation {
 public:
  /// How the points may move. By default that is by whole cells, and up to `reach` cells out of
  /// `cells_around` the path, so that a view need be derived only there.
  struct Freedom {
    bool may_move = true;
    bool may_leave_vertices = false;  // for centers and corners alike
    bool may_go_anywhere = false;
  };

  static constexpr int reach = 3;

  /// Gives the new cost.
  double run(const Surface& surface, Body body, Freedom freedom, Path& path);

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
