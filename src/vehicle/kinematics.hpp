#pragma once

#include <cmath>
#include <limits>

#include "taut/frame.hpp"
#include "vehicle/trigonometry.hpp"

namespace taut::detail::driving {

inline constexpr double infinity = std::numeric_limits<double>::infinity();

inline Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
inline Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
inline Point operator*(double factor, Point a) { return {factor * a.x, factor * a.y}; }
inline double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
inline double cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }
inline double norm(Point a) { return std::sqrt(dot(a, a)); }

/// A quarter turn toward a greater yaw.
inline Point perpendicular(Point a) { return {-a.y, a.x}; }
inline Point rotated(Point a, Point unit) { return a.x * unit + a.y * perpendicular(unit); }

/// A line, an arc or a turn on the spot, from any pose.
struct Move {
  double distance = 0;  ///< Negative in reverse.
  double turn = 0;

  [[nodiscard]] Move part(double share) const { return {share * distance, share * turn}; }

  /// 1 forward, -1 in reverse, and 0 on the spot.
  [[nodiscard]] int gear() const { return static_cast<int>(distance > 0) - static_cast<int>(distance < 0); }
};

/// Whether two moves of one vehicle join into a single line, arc or turn. All its arcs have one radius.
inline bool continues(Move a, Move b) {
  return a.gear() == b.gear() && (a.turn > 0) == (b.turn > 0) && (a.turn < 0) == (b.turn < 0);
}

/// A pose with the unit vector of its yaw.
struct Stance {
  Stance() = default;
  Stance(Point position, double angle) : at(position), yaw(wrapped(angle)), heading(unit_vector(yaw)) {}
  explicit Stance(Pose pose) : Stance({pose.x, pose.y}, std::remainder(pose.yaw, full_turn)) {}

  [[nodiscard]] Pose pose() const { return {at.x, at.y, yaw}; }

  /// From the body's coordinates to the plane's, and back.
  [[nodiscard]] Point place(Point body) const { return at + rotated(body, heading); }
  [[nodiscard]] Point relative(Point plane) const {
    return {dot(plane - at, heading), cross(heading, plane - at)};
  }

  [[nodiscard]] Stance after(Move move) const {
    Stance next = *this;
    if (move.turn == 0) {
      next.at = at + move.distance * heading;
      return next;
    }
    const Point half = unit_vector(move.turn / 2);
    const Point chord = rotated(heading, half);
    next.at = at + (2 * half.y * move.distance / move.turn) * chord;
    next.yaw = wrapped(yaw + move.turn);
    next.heading = rotated(chord, half);
    return next;
  }

  Point at;
  double yaw = 0;
  Point heading{1, 0};
};

}  // namespace taut::detail::driving
