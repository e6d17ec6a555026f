#include "io/tiled/shapes.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "io/map_formats.hpp"
#include "maps/text.hpp"

namespace taut::detail::tiled {
namespace {

/// A shape that reaches less far into a cell than this only touches it: Tiled rounds what it saves.
constexpr double graze = 1e-4;

int clamped_floor(double value, int most) {
  return static_cast<int>(std::clamp<double>(std::floor(value), 0, most));
}
int clamped_ceil(double value, int most) {
  return static_cast<int>(std::clamp<double>(std::ceil(value), 0, most));
}

double x_at_height(Point from, Point to, double y) {
  return from.x + (to.x - from.x) * std::clamp((y - from.y) / (to.y - from.y), 0.0, 1.0);
}

bool has_mark(Node object, const char* mark) {
  return !object.child(mark).empty() || object.attribute(mark).as_bool();
}

Outline ellipse(double width, double height) {
  constexpr int sides = 64;
  Outline outline;
  for (int i = 0; i < sides; ++i) {
    const double angle = 2 * std::numbers::pi * i / sides;
    outline.points.push_back({width * (1 + std::cos(angle)) / 2, height * (1 + std::sin(angle)) / 2});
  }
  return outline;
}

std::vector<Point> points_of(Node line) {
  std::vector<Point> points;
  for (const Node point : line.children("point"))
    points.push_back({real_of(point, "x"), real_of(point, "y")});
  for (std::string_view rest = trimmed(text_of(line, "points")); !rest.empty();) {
    const std::string_view pair = rest.substr(0, rest.find(' '));
    rest = trimmed(rest.substr(pair.size()));
    const std::size_t comma = pair.find(',');
    const auto x = to_decimal(pair.substr(0, comma));
    const auto y = to_decimal(pair.substr(comma + 1));
    if (comma == std::string_view::npos || !x || !y || std::abs(*x) + std::abs(*y) > 1e12)
      throw BadFile(quote(pair) + " is not a point of a polygon");
    points.push_back({*x, *y});
  }
  return points;
}

}  // namespace

Outline rectangle(double width, double height) {
  return {{{0, 0}, {width, 0}, {width, height}, {0, height}}};
}

Outline outline_of(Node object) {
  const double width = real_of(object, "width");
  const double height = real_of(object, "height");
  Outline outline;
  if (const Node polygon = object.child("polygon")) {
    outline = {points_of(polygon)};
  } else if (const Node polyline = object.child("polyline")) {
    outline = {points_of(polyline), false};
  } else if (!has_mark(object, "point") && !has_mark(object, "text") && (width != 0 || height != 0)) {
    outline = has_mark(object, "ellipse") ? ellipse(width, height) : rectangle(width, height);
    outline.is_closed = width != 0 && height != 0;
  }
  place_as(object, outline);
  return outline;
}

void place_as(Node object, Outline& outline) {
  const double angle = real_of(object, "rotation") * std::numbers::pi / 180;
  const Point turn{std::cos(angle), std::sin(angle)};
  const Point at{real_of(object, "x"), real_of(object, "y")};
  for (Point& point : outline.points)
    point = {at.x + turn.x * point.x - turn.y * point.y, at.y + turn.y * point.x + turn.x * point.y};
}

Coverer::Coverer(int width, int height)
    : width_(width), height_(height), steps_left_((1 << 24) + std::int64_t{64} * width * height) {}

void Coverer::cover(const Outline& outline, const Paint& paint) {
  const std::vector<Point>& points = outline.points;
  // A line along the border between cells would cover neither, so it counts for the one right or below.
  const double nudge = outline.is_closed ? 0 : 2 * graze;
  for (std::size_t i = outline.is_closed ? 0 : 1; i < points.size(); ++i) {
    const Point from = points[(i == 0 ? points.size() : i) - 1];
    const Point shift{std::abs(from.x - points[i].x) < graze ? nudge : 0,
                      std::abs(from.y - points[i].y) < graze ? nudge : 0};
    cover_along({from.x + shift.x, from.y + shift.y}, {points[i].x + shift.x, points[i].y + shift.y}, paint);
  }
  if (outline.is_closed) cover_inside(points, paint);
}

void Coverer::cover_along(Point from, Point to, const Paint& paint) {
  spend(1);
  const int end = clamped_ceil(std::max(from.y, to.y) - graze, height_);
  for (int y = clamped_floor(std::min(from.y, to.y) + graze, height_); y < end; ++y) {
    const double top = from.y == to.y ? from.x : x_at_height(from, to, y);
    const double bottom = from.y == to.y ? to.x : x_at_height(from, to, y + 1);
    cover_between(y, std::min(top, bottom), std::max(top, bottom), paint);
  }
}

/// Covers each row between the places where the polygon crosses its middle.
void Coverer::cover_inside(const std::vector<Point>& polygon, const Paint& paint) {
  std::vector<std::pair<int, double>> crossings;
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const Point from = polygon[i];
    const Point to = polygon[(i + 1) % polygon.size()];
    const int end = clamped_ceil(std::max(from.y, to.y) - 0.5, height_);
    for (int y = clamped_ceil(std::min(from.y, to.y) - 0.5, height_); y < end; ++y)
      crossings.emplace_back(y, x_at_height(from, to, y + 0.5));
  }
  std::sort(crossings.begin(), crossings.end());
  for (std::size_t i = 1; i < crossings.size(); i += 2)
    cover_between(crossings[i].first, crossings[i - 1].second, crossings[i].second, paint);
}

void Coverer::cover_between(int y, double left, double right, const Paint& paint) {
  const int first = clamped_floor(left + graze, width_);
  const int count = std::max(0, clamped_ceil(right - graze, width_) - first);
  spend(1 + count / 16);
  if (count > 0) paint({first, y}, count);
}

void Coverer::spend(std::int64_t steps) {
  steps_left_ -= steps;
  if (steps_left_ < 0) throw BadFile("its shapes cover the map too many times over");
}

}  // namespace taut::detail::tiled
