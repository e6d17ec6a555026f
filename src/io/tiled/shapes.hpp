#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "io/tiled/document.hpp"
#include "taut/coordinates.hpp"

namespace taut::detail::tiled {

/// A polygon, or a line through some points.
struct Outline {
  std::vector<Point> points;
  bool is_closed = true;
};

Outline rectangle(double width, double height);

/// The shape of an object that is not a tile, in the pixels of what holds it. A point or a text has none.
Outline outline_of(Node object);

/// Turns an outline by the object's rotation, and moves it to the object's position.
void place_as(Node object, Outline& outline);

/// Finds the cells that outlines reach into.
class Coverer {
 public:
  /// Takes `count` cells of a row. It may get a cell more than once.
  using Paint = std::function<void(Cell first, int count)>;

  Coverer(int width, int height);

  /// The outline is given in cells.
  void cover(const Outline& outline, const Paint& paint);

 private:
  void cover_along(Point from, Point to, const Paint& paint);
  void cover_inside(const std::vector<Point>& polygon, const Paint& paint);
  void cover_between(int y, double left, double right, const Paint& paint);
  void spend(std::int64_t steps);

  int width_;
  int height_;
  std::int64_t steps_left_;  // Few bytes can describe very many large shapes.
};

}  // namespace taut::detail::tiled
