#include "search/field/taut_string.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>
#include <vector>

#include "geometry/collision.hpp"
#include "geometry/route.hpp"
#include "geometry/shortcuts.hpp"
#include "search/step_costs.hpp"

namespace taut::detail {
namespace {

/// Positive if the way from `a` over `b` to `c` turns clockwise.
double turn_at(Point a, Point b, Point c) { return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x); }

class TautString {
 public:
  TautString(const FieldSnapshot& snapshot, const Path& path)
      : snapshot_(snapshot), shortcuts_(snapshot.surface(), path, snapshot.body()) {}

  /// Finds a shorter way from `a` to `c` than over `b`: the hull of the walls in their triangle.
  bool release(Point a, Point b, Point c) {
    hull_.assign(1, a);
    if (shortcuts_.is_clear(a, c)) return true;
    if (is_held(a, b, c)) return false;
    list_wall_vertices(a, b, c);
    const double side = turn_at(a, b, c);
    double length = 0;
    // Gift wrapping: the next point is the one that leaves all others on the side of the shortcut.
    for (Point from = a;; hull_.push_back(from)) {
      Point next = c;
      for (const Point at : walls_) {
        const double turn = turn_at(from, at, next) * side;
        if (turn > 0 || (turn == 0 && runs_straight(from, next, at))) next = at;
      }
      if (!shortcuts_.is_clear(from, next)) return false;
      length += distance(from, next);
      if (length >= (distance(a, b) + distance(b, c)) * beyond_rounding) return false;
      if (next == c) return true;
      from = next;
    }
  }

  /// The points that then replace `b`.
  [[nodiscard]] std::span<const Point> hull() const { return std::span(hull_).subspan(1); }

 private:
  /// Whether a wall touches the body on the inside of the bend.
  [[nodiscard]] bool is_held(Point a, Point b, Point c) const {
    const double toward_a = 0.01 / distance(a, b);
    const double toward_c = 0.01 / distance(c, b);
    const Point inside{b.x + (a.x - b.x) * toward_a + (c.x - b.x) * toward_c,
                       b.y + (a.y - b.y) * toward_a + (c.y - b.y) * toward_c};
    return !free_cell_at(snapshot_.surface(), inside) ||
           !keeps_clear(snapshot_.surface(), inside, inside, snapshot_.body());
  }

  /// Lists the vertices beside a wall in the triangle, but for its corners.
  void list_wall_vertices(Point a, Point b, Point c) {
    walls_.clear();
    const double side = turn_at(a, b, c);
    const int right = static_cast<int>(std::max({a.x, b.x, c.x}));
    const int bottom = static_cast<int>(std::max({a.y, b.y, c.y}));
    for (int y = static_cast<int>(std::min({a.y, b.y, c.y})); y <= bottom; ++y) {
      for (int x = static_cast<int>(std::min({a.x, b.x, c.x})); x <= right; ++x) {
        const Directions steps = snapshot_.steps()[snapshot_.surface().layout().id(x, y)];
        if (steps == 0 || steps == all_directions) continue;
        const Point at = plane_point({x, y}, snapshot_.vertices());
        if (at != b && turn_at(a, b, at) * side >= 0 && turn_at(b, c, at) * side >= 0 &&
            turn_at(c, a, at) * side > 0)
          walls_.push_back(at);
      }
    }
  }

  const FieldSnapshot& snapshot_;
  Shortcuts shortcuts_;
  std::vector<Point> walls_;
  std::vector<Point> hull_;
};

}  // namespace

// A pass releases every other bend at most, so that all passes together look at a cell only log n times.
void pull_taut(const FieldSnapshot& snapshot, Path& path) {
  TautString string(snapshot, path);
  std::vector<Point> slack;
  for (bool has_moved = true; std::exchange(has_moved, false);) {
    slack.swap(path.points);
    path.points.clear();
    Route route(path.points, snapshot.vertices());
    for (std::size_t i = 0; i < slack.size(); ++i) {
      if (i != 0 && i + 1 < slack.size() && string.release(slack[i - 1], slack[i], slack[i + 1])) {
        for (const Point at : string.hull()) route.add(at);
        has_moved = true;
        ++i;
      }
      route.add(slack[i]);
    }
  }
}

}  // namespace taut::detail
