#include "maps/tiled/shapes.hpp"

#include <algorithm>
#include <climits>
#include <cmath>
#include <numbers>

#include "taut/maps/reading.hpp"

namespace taut::detail::tiled {
namespace {

/// A box whose corners are quarters of an ellipse with these radii.
Outline rounded_box(Point size, Point radii) {
  // The chords stay within a fiftieth of a pixel of the arc, up to a radius of 1,024.
  const double larger_radius = std::max(std::abs(radii.x), std::abs(radii.y));
  const int chords = static_cast<int>(std::clamp(std::ceil(4 * std::sqrt(larger_radius)), 16.0, 128.0));
  Outline outline;
  for (int quarter = 0; quarter < 4; ++quarter) {
    const Point center{quarter == 0 || quarter == 3 ? size.x - radii.x : radii.x,
                       quarter < 2 ? size.y - radii.y : radii.y};
    for (int i = 0; i <= chords; ++i) {
      const double angle = std::numbers::pi / 2 * (quarter + static_cast<double>(i) / chords);
      outline.points.push_back({center.x + radii.x * std::cos(angle), center.y + radii.y * std::sin(angle)});
    }
  }
  return outline;
}

Outline box_shape(std::string_view shape, Point size) {
  if (shape == "ellipse") return rounded_box(size, {size.x / 2, size.y / 2});
  if (shape != "capsule") return rectangle(size.x, size.y);
  const double radius = std::min(std::abs(size.x), std::abs(size.y)) / 2;
  return rounded_box(size, {std::copysign(radius, size.x), std::copysign(radius, size.y)});
}

std::vector<Point> points_of(Node line) {
  std::vector<Point> points;
  for (const Node point : line.children("point"))
    points.push_back({real_of(point, "x"), real_of(point, "y")});
  for (std::string_view rest = reading::trimmed(text_of(line, "points")); !rest.empty();) {
    const std::string_view pair = rest.substr(0, rest.find(' '));
    rest = reading::trimmed(rest.substr(pair.size()));
    const std::size_t comma = pair.find(',');
    const auto x = reading::to_decimal(pair.substr(0, comma));
    const auto y = reading::to_decimal(pair.substr(comma + 1));
    if (comma == std::string_view::npos || !x || !y || std::abs(*x) + std::abs(*y) > 1e12) {
      line.fault().set(reading::quote(pair) + " is not a point of a polygon");
      return {};
    }
    points.push_back({*x, *y});
  }
  return points;
}

}  // namespace

Cell cell_at(Point point) {
  const auto whole = [](double value) {
    constexpr int most = INT_MAX / 8;
    return static_cast<int>(std::clamp<double>(std::floor(value), -most, most));
  };
  return {whole(point.x), whole(point.y)};
}

Outline rectangle(double width, double height) {
  return {{{0, 0}, {width, 0}, {width, height}, {0, height}}};
}

std::string_view shape_name_of(Node object) {
  for (const char* name : {"polygon", "polyline", "ellipse", "capsule", "point", "text"}) {
    if (!object.child(name).empty() || flag_of(object, name)) return name;
  }
  return {};
}

Outline outline_of(Node object, const Projection& projection) {
  const std::string_view shape = shape_name_of(object);
  const Point size{real_of(object, "width"), real_of(object, "height")};
  Outline outline;
  if (shape == "polygon") {
    outline = {points_of(object.child("polygon"))};
  } else if (shape == "polyline") {
    outline = {points_of(object.child("polyline")), false};
  } else if (shape != "point" && shape != "text" && size != Point{}) {
    outline = box_shape(shape, size);
    outline.is_closed = size.x != 0 && size.y != 0;
  }
  for (Point& point : outline.points) point = projection.to_screen(point);
  place_as(object, projection, outline);
  return outline;
}

void place_as(Node object, const Projection& projection, Outline& outline) {
  const double angle = real_of(object, "rotation") * std::numbers::pi / 180;
  const Point turn{std::cos(angle), std::sin(angle)};
  const Point at = projection.to_screen({real_of(object, "x"), real_of(object, "y")});
  for (Point& point : outline.points)
    point = {at.x + turn.x * point.x - turn.y * point.y, at.y + turn.y * point.x + turn.x * point.y};
}

}  // namespace taut::detail::tiled
