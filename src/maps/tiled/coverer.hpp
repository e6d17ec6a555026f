#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "maps/tiled/shapes.hpp"

namespace taut::detail::tiled {

/// Finds the cells that outlines reach into.
class Coverer {
 public:
  /// Takes `count` cells of a row. It may get a cell more than once.
  using Paint = std::function<void(Cell first, int count)>;

  Coverer(int width, int height, Stagger stagger, Fault& fault);

  /// The outline and the offset that moves it are given in cells.
  void cover(Outline outline, Point offset, const Paint& paint);

 private:
  void cover_staggered(Outline outline, const Paint& paint);
  void cover_tiles_along(Point from, Point to, const Paint& paint);
  void cover_along(Point from, Point to, const Paint& paint);

  /// A stretch of a row that is inside a polygon.
  struct Chord {
    int y;
    double left;
    double right;
  };

  /// Row `y` is cut at the height `y + middle`.
  [[nodiscard]] std::vector<Chord> chords_of(const std::vector<Point>& polygon, double middle) const;
  void cover_between(int y, double left, double right, const Paint& paint);
  void spend(std::int64_t steps);

  Fault& fault_;
  Stagger stagger_;
  int width_;  // With a stagger, its lines are the rows.
  int height_;
  std::int64_t steps_left_;  // Few bytes can describe very many large shapes.
};

}  // namespace taut::detail::tiled
