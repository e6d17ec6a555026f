#include "vehicle/sweep.hpp"

#include <algorithm>
#include <array>

namespace taut::detail::driving {
namespace {

/// Far above rounding errors, and far below `Footprint::contact_slack`.
constexpr double overlap_margin = 1e-9;

/// The line or arc of one point of a moving body. With s = tan(angle so far / 2) / turn, the point has moved
/// by 2s (velocity + s turn velocity⊥) / (1 + (s turn)²). So it meets a line or a circle at the roots of
/// a quadratic in s, and a line is no special case.
class Trace {
 public:
  Trace(Point start, Move move, double end)
      : start_(start),
        velocity_(Point{move.distance, 0} + move.turn * perpendicular(start)),
        turn_(move.turn),
        end_(end) {}

  /// The s at which a move ends.
  static double end_of(Move move) {
    if (move.turn == 0) return 0.5;
    const Point half = unit_vector(move.turn / 2);
    return half.y / (half.x * move.turn);
  }

  [[nodiscard]] Point at(double s) const {
    const double tangent = s * turn_;
    return start_ + (2 * s / (1 + tangent * tangent)) * (velocity_ + tangent * perpendicular(velocity_));
  }

  /// How far the arc is from its chord at most.
  [[nodiscard]] double bulge() const {
    return (std::abs(velocity_.x) + std::abs(velocity_.y)) * std::abs(turn_) / 8;
  }

  /// Whether it crosses a segment that is moved by `offset` toward its perpendicular. With a `direction`,
  /// only a crossing whose sign toward the perpendicular is that counts.
  [[nodiscard]] bool crosses(Segment segment, double offset = 0, int direction = 0) const {
    const Point along = segment.to - segment.from;
    const double height = cross(along, start_ - segment.from) - (offset == 0 ? 0 : offset * norm(along));
    const double a = turn_ * (height * turn_ + 2 * dot(along, velocity_));
    const double b = 2 * cross(along, velocity_);
    return has_root(a, b, height, [&](double s) {
      const double share = dot(at(s) - segment.from, along) / dot(along, along);
      return share >= -overlap_margin && share <= 1 + overlap_margin &&
             (direction == 0 || direction * (2 * a * s + b) > overlap_margin);
    });
  }

  /// Whether it comes within `padding` of a segment, anywhere but beyond its ends.
  [[nodiscard]] bool meets(Segment segment, double padding) const {
    return crosses(segment, padding) || (padding != 0 && crosses(segment, -padding));
  }

  [[nodiscard]] bool meets(Disc disc) const {
    const Point offset = start_ - disc.center;
    const double power = dot(offset, offset) - disc.radius * disc.radius;
    const double a = turn_ * (power * turn_ + 4 * cross(velocity_, offset)) + 4 * dot(velocity_, velocity_);
    return has_root(a, 4 * dot(offset, velocity_), power, [](double) { return true; });
  }

 private:
  /// Whether a s² + b s + c has a root along the trace that counts.
  template <class Counts>
  [[nodiscard]] bool has_root(double a, double b, double c, Counts counts) const {
    if (std::abs(c) > (std::abs(a) * end_ + std::abs(b)) * end_ + overlap_margin) return false;
    const double discriminant = b * b - 4 * a * c;
    if (discriminant < 0) return false;
    const double q = -(b + std::copysign(std::sqrt(discriminant), b)) / 2;
    const auto is_hit = [&](double s) { return s >= -1e-12 && s <= end_ + 1e-12 && counts(s); };
    return (a != 0 && is_hit(q / a)) || (q != 0 && is_hit(c / q));
  }

  Point start_;
  Point velocity_;
  double turn_;
  double end_;
};

struct Box {
  void include(Point point, double margin = 0) {
    low = {std::min(low.x, point.x - margin), std::min(low.y, point.y - margin)};
    high = {std::max(high.x, point.x + margin), std::max(high.y, point.y + margin)};
  }

  [[nodiscard]] bool holds(Point point) const {
    return point.x >= low.x && point.y >= low.y && point.x <= high.x && point.y <= high.y;
  }

  [[nodiscard]] bool may_meet(Segment segment) const {
    const auto& [a, b] = segment;
    return std::max(a.x, b.x) >= low.x && std::min(a.x, b.x) <= high.x && std::max(a.y, b.y) >= low.y &&
           std::min(a.y, b.y) <= high.y;
  }

  Point low{infinity, infinity};
  Point high{-infinity, -infinity};
};

/// Whether `test(segment, run)` holds for a run near a box. The box and the segment are in the coordinates of
/// the body.
template <class Test>
bool any_run_near(WallMap& map, std::vector<SideRun> WallMap::Tile::*kind, const Stance& stance,
                  const Box& box, Test test) {
  Box in_plane;
  for (const Point corner : {box.low, box.high, Point{box.low.x, box.high.y}, Point{box.high.x, box.low.y}})
    in_plane.include(stance.place(corner));
  return map.any_run_in(kind, in_plane.low, in_plane.high, [&](const SideRun& run) {
    const Segment segment = run.segment();
    if (!in_plane.may_meet(segment)) return false;
    const Segment relative{stance.relative(segment.from), stance.relative(segment.to)};
    return box.may_meet(relative) && test(relative, run);
  });
}

Box box_around(std::span<const Point> corners, double padding, Move move, double end) {
  Box box;
  for (const Point corner : corners) {
    const Trace trace(corner, move, end);
    const double margin = padding + trace.bulge() + overlap_margin;
    box.include(corner, margin);
    box.include(trace.at(end), margin);
  }
  return box;
}

}  // namespace

double SweepTest::least_gap(const Stance& stance) const {
  double gap = infinity;
  for (const Disc& disc : body_.cover)
    gap = std::min(gap, walls_.clearance_near(stance.place(disc.center)) - disc.radius);
  return gap - WallMap::error;
}

bool SweepTest::surely_collides(const Stance& stance) const {
  for (const Disc& disc : body_.inner) {
    if (walls_.clearance_near(stance.place(disc.center)) + WallMap::error < disc.radius) return true;
  }
  return false;
}

bool SweepTest::surely_collides(const Stance& from, Move move) const {
  const double travel = body_.travel(move);
  for (double done = 0; done < travel;) {
    const double clearance =
        walls_.clearance_near(from.after(move.part(done / travel)).place(body_.core.center));
    if (clearance + WallMap::error < body_.core.radius) return true;
    done += std::max({clearance, body_.core.radius, 1.0});
  }
  return false;
}

bool SweepTest::fits(const Stance& stance) const {
  if (least_gap(stance) > 0) return true;
  if (surely_collides(stance) || !walls_.is_free(stance.place(body_.corners.front()))) return false;
  return !any_run_near(walls_, &WallMap::Tile::walls, stance, box_around(body_.corners, body_.padding, {}, 0),
                       [&](Segment wall, const SideRun&) { return body_.overlaps(wall); });
}

bool SweepTest::meets_wall(const Stance& from, Move move) const {
  const double end = Trace::end_of(move);
  const Box box = box_around(body_.corners, body_.padding, move, end);
  const auto enters_body = [&](Point wall_corner) {
    if (!box.holds(wall_corner)) return false;
    const Trace trace(wall_corner, move.part(-1), end);
    for (const Segment& edge : body_.edges) {
      if (trace.meets(edge, body_.padding)) return true;
    }
    for (const Point corner : body_.corners) {
      if (body_.padding != 0 && trace.meets(Disc{corner, body_.padding})) return true;
    }
    return false;
  };
  return any_run_near(walls_, &WallMap::Tile::walls, from, box, [&](Segment wall, const SideRun&) {
    for (const Point corner : body_.corners) {
      if (Trace(corner, move, end).meets(wall, body_.padding)) return true;
    }
    return enters_body(wall.from) || enters_body(wall.to);
  });
}

bool SweepTest::goes_wrong_way(const Stance& from, Move move) const {
  const double end = Trace::end_of(move);
  const Trace trace({}, move, end);
  return any_run_near(walls_, &WallMap::Tile::one_way, from, box_around(std::array{Point{}}, 0, move, end),
                      [&](Segment side, const SideRun& run) {
                        // The perpendicular of a run to the right points south, and that of one down west.
                        return trace.crosses(side, 0, run.width != 0 ? run.barred : -run.barred);
                      });
}

bool SweepTest::is_clear(const Stance& from, Move move) const {
  // The padding turns into itself, so only the polygon's travel counts.
  const double travel = body_.travel(move);
  if (travel == 0) return true;
  // The share of the move that one exact test takes. Longer ones would have more walls in their box.
  const double longest = std::max(1.5 * body_.reach, 8.0) / travel;
  const double piece = move.turn == 0 ? longest : std::min(longest, 0.6 / std::abs(move.turn));
  Stance stance = from;
  for (double done = 0;; stance = from.after(move.part(done))) {
    const double free = least_gap(stance) / travel;
    const double share = std::min(piece, 1 - done);
    if (free < std::min(share, piece / 4)) {
      if (surely_collides(from.after(move.part(done + share))) || meets_wall(stance, move.part(share)))
        return false;
      done += piece;
    } else {
      done += free;
    }
    if (done >= 1) break;
  }
  for (double done = 0; done < 1 && walls_.structure().has_closed_sides(); done += piece) {
    if (goes_wrong_way(from.after(move.part(done)), move.part(std::min(piece, 1 - done)))) return false;
  }
  return true;
}

bool SweepTest::is_clear(Stance from, std::span<const Move> moves) const {
  // Most long moves that fail run well into a wall, which a glance along all of them shows.
  Stance stance = from;
  for (const Move move : moves) {
    if (surely_collides(stance, move)) return false;
    stance = stance.after(move);
  }
  for (const Move move : moves) {
    if (!is_clear(from, move)) return false;
    from = from.after(move);
  }
  return true;
}

}  // namespace taut::detail::driving
