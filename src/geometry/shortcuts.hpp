#pragma once

#include "geometry/sight.hpp"
#include "grid/body.hpp"
#include "taut/path.hpp"

namespace taut::detail {

/// Tells which segments may replace a part of a path.
class Shortcuts {
 public:
  /// The path has its points, and the cells of its ends.
  Shortcuts(const Surface& surface, const Path& path, Body body)
      : surface_(surface),
        sight_(surface),
        body_(body),
        first_{path.points.front(), path.first_cell},
        last_{path.points.back(), path.last_cell} {}

  /// Takes a segment on the map, in the path's direction.
  [[nodiscard]] bool is_clear(Point from, Point to) const;

 private:
  struct End {
    Point at;
    Cell cell;
  };

  [[nodiscard]] bool may_leave(Point point, const End& end, Point toward) const;

  const Surface& surface_;
  Sight sight_;
  Body body_;
  End first_;
  End last_;
};

}  // namespace taut::detail
