#include "maps/tiled/coverer.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace taut::detail::tiled {
namespace {

int clamped_floor(double value, int most) {
  return static_cast<int>(std::clamp<double>(std::floor(value), 0, most));
}
int clamped_ceil(double value, int most) {
  return static_cast<int>(std::clamp<double>(std::ceil(value), 0, most));
}

double x_at_height(Point from, Point to, double y) {
  return from.x + (to.x - from.x) * std::clamp((y - from.y) / (to.y - from.y), 0.0, 1.0);
}

/// Whether a segment reaches into the tile of a row whose center is at 0,0.
bool enters_tile(Point from, Point to, double depth) {
  const double slope = 2 * (depth - 1);
  const std::array<Point, 6> normals{{{1, 0}, {-1, 0}, {slope, 1}, {slope, -1}, {-slope, 1}, {-slope, -1}}};
  double first = 0;
  double last = 1;
  for (const Point normal : normals) {
    const double bound = (normal.y == 0 ? 0.5 : depth / 2) - graze;
    const double out_at_start = normal.x * from.x + normal.y * from.y - bound;
    const double out_at_end = normal.x * to.x + normal.y * to.y - bound;
    if (out_at_start > 0 && out_at_end > 0) return false;
    if (out_at_start > 0) first = std::max(first, out_at_start / (out_at_start - out_at_end));
    if (out_at_end > 0) last = std::min(last, out_at_start / (out_at_start - out_at_end));
  }
  return first <= last;
}

}  // namespace

Coverer::Coverer(int width, int height, Stagger stagger, Fault& fault)
    : fault_(fault),
      stagger_(stagger),
      width_(!stagger || stagger.is_in_rows() ? width : height),
      height_(!stagger || stagger.is_in_rows() ? height : width),
      steps_left_((1 << 24) + std::int64_t{64} * width * height) {}

void Coverer::cover(Outline outline, Point offset, const Paint& paint) {
  std::vector<Point>& points = outline.points;
  for (Point& point : points) point = {point.x + offset.x, point.y + offset.y};
  if (stagger_) return cover_staggered(std::move(outline), paint);
  // A line along the border between cells would cover neither, so it counts for the one right or below.
  const double nudge = outline.is_closed ? 0 : 2 * graze;
  for (std::size_t i = outline.is_closed ? 0 : 1; i < points.size() && !fault_; ++i) {
    const Point from = points[(i == 0 ? points.size() : i) - 1];
    const Point shift{std::abs(from.x - points[i].x) < graze ? nudge : 0,
                      std::abs(from.y - points[i].y) < graze ? nudge : 0};
    cover_along({from.x + shift.x, from.y + shift.y}, {points[i].x + shift.x, points[i].y + shift.y}, paint);
  }
  if (!outline.is_closed || fault_) return;
  for (const auto [y, left, right] : chords_of(points, 0.5)) {
    if (!fault_) cover_between(y, left, right, paint);
  }
}

/// The tiles that the edges enter, and those whose centers are inside.
void Coverer::cover_staggered(Outline outline, const Paint& paint) {
  // This takes a line off the border between tiles, whichever way that runs.
  const Point nudge = outline.is_closed ? Point{} : Point{2 * graze, 8 * graze};
  std::vector<Point>& points = outline.points;
  for (Point& point : points)
    point = {stagger_.by_lines(point).x + nudge.x, stagger_.by_lines(point).y + nudge.y};
  for (std::size_t i = outline.is_closed ? 0 : 1; i < points.size() && !fault_; ++i)
    cover_tiles_along(points[(i == 0 ? points.size() : i) - 1], points[i], paint);
  if (!outline.is_closed || fault_) return;
  for (const auto [y, left, right] : chords_of(points, stagger_.depth / 2)) {
    const double first_center = stagger_.is_pushed(y) ? 1 : 0.5;
    const int first = clamped_ceil(left - first_center, width_);
    const int end = clamped_ceil(right - first_center, width_);
    spend(std::max(0, end - first) / 4);
    if (fault_) return;
    for (int x = first; x < end; ++x) paint(stagger_.by_lines(Cell{x, y}), 1);
  }
}

void Coverer::cover_tiles_along(Point from, Point to, const Paint& paint) {
  spend(1);
  const double depth = stagger_.depth;
  const int end = clamped_ceil(std::max(from.y, to.y), height_);
  for (int y = clamped_ceil(std::min(from.y, to.y) - depth, height_); y < end; ++y) {
    const double push = stagger_.is_pushed(y) ? 0.5 : 0;
    const double top = from.y == to.y ? from.x : x_at_height(from, to, y);
    const double bottom = from.y == to.y ? to.x : x_at_height(from, to, y + depth);
    const int first = clamped_floor(std::min(top, bottom) - push, width_);
    const int last = clamped_ceil(std::max(top, bottom) - push, width_) - 1;
    spend(1 + std::max(0, last - first));
    for (int x = first; x <= last; ++x) {
      const Point center{x + push + 0.5, y + depth / 2};
      if (enters_tile({from.x - center.x, from.y - center.y}, {to.x - center.x, to.y - center.y}, depth))
        paint(stagger_.by_lines(Cell{x, y}), 1);
    }
  }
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

std::vector<Coverer::Chord> Coverer::chords_of(const std::vector<Point>& polygon, double middle) const {
  std::vector<std::pair<int, double>> crossings;
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const Point from = polygon[i];
    const Point to = polygon[(i + 1) % polygon.size()];
    const int end = clamped_ceil(std::max(from.y, to.y) - middle, height_);
    for (int y = clamped_ceil(std::min(from.y, to.y) - middle, height_); y < end; ++y)
      crossings.emplace_back(y, x_at_height(from, to, y + middle));
  }
  std::sort(crossings.begin(), crossings.end());
  std::vector<Chord> chords;
  for (std::size_t i = 1; i < crossings.size(); i += 2)
    chords.push_back({crossings[i].first, crossings[i - 1].second, crossings[i].second});
  return chords;
}

void Coverer::cover_between(int y, double left, double right, const Paint& paint) {
  const int first = clamped_floor(left + graze, width_);
  const int count = std::max(0, clamped_ceil(right - graze, width_) - first);
  spend(1 + count / 16);
  if (count > 0) paint({first, y}, count);
}

void Coverer::spend(std::int64_t steps) {
  steps_left_ -= steps;
  if (steps_left_ < 0) fault_.set("its shapes cover the map too many times over");
}

}  // namespace taut::detail::tiled
