#pragma once

#include <string_view>
#include <vector>

#include "maps/tiled/document.hpp"
#include "maps/tiled/projection.hpp"
#include "taut/coordinates.hpp"

namespace taut::detail::tiled {

/// A shape that reaches less far into a cell than this only touches it: Tiled rounds what it saves.
inline constexpr double graze = 1e-4;

/// A polygon, or a line through some points.
struct Outline {
  std::vector<Point> points;
  bool is_closed = true;
};

/// The cell that holds a point. One that is further off than any grid reaches is moved closer.
Cell cell_at(Point point);

Outline rectangle(double width, double height);

/// The element or the flag that makes an object other than a rectangle, such as "ellipse". It may be empty.
std::string_view shape_name_of(Node object);

/// The shape of an object that is not a tile, on the screen. A point or a text has none.
Outline outline_of(Node object, const Projection& projection);

/// Turns an outline on the screen by the object's rotation, and moves it to the object's position.
void place_as(Node object, const Projection& projection, Outline& outline);

}  // namespace taut::detail::tiled
