#pragma once

#include <vector>

#include "geometry/shortcuts.hpp"

namespace taut::detail {

/// Makes a clear any-angle path on unequal costs cheaper, by dropping, moving and splitting its turning
/// points, until none gains by that. Its ends stay.
class Relaxation {
 public:
  /// No point moves further than this out of `cells_around` the path, so a view need be derived only there.
  static constexpr int reach = 2;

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
    bool may_split = true;
  };

  [[nodiscard]] double price(Point from, Point to) const;
  [[nodiscard]] bool may_go_to(Point at) const;
  bool drop_bends(const Shortcuts& shortcuts);
  bool move_bends(const Shortcuts& shortcuts, double diagonal_move);
  bool move_bend(const Shortcuts& shortcuts, std::size_t index, Point to);
  bool split_bends(const Shortcuts& shortcuts);

  const Surface* surface_ = nullptr;
  Rect area_;
  std::vector<Bend> bends_;  // and the two ends
  std::vector<Bend> unsplit_;
};

}  // namespace taut::detail
