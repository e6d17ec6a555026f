#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "io/tiled/document.hpp"
#include "io/tiled/projection.hpp"
#include "taut/coordinates.hpp"

namespace taut::detail::tiled {

/// A shape that reaches less far into a cell than this only touches it: Tiled rounds what it saves.
inline constexpr double graze = 1e-4;

/// A polygon, or a line through some points.
struct Outline {
  std::vector<Point> points;
  bool is_closed = true;
};

Outline rectangle(double width, double height);

/// The element or the flag that makes an object other than a rectangle, such as "ellipse". It may be empty.
std::string_view shape_name_of(Node object);

/// The shape of an object that is not a tile, on the screen. A point or a text has none.
Outline outline_of(Node object, const Projection& projection);

/// Turns an outline on the screen by the object's rotation, and moves it to the object's position.
void place_as(Node object, const Projection& projection, Outline& outline);

/// Finds the cells that outlines reach into.
class Coverer {
 public:
  /// Takes `count` cells of a row. It may get a cell more than once.
  using Paint = std::function<void(Cell first, int count)>;

  Coverer(int width, int height);

  /// The outline and the offset that moves it are given in cells.
  void cover(Outline outline, Point offset, const Paint& paint);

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
