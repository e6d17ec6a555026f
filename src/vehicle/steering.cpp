#include "vehicle/steering.hpp"

#include <algorithm>
#include <initializer_list>
#include <limits>

namespace taut::detail::driving {
namespace {

/// A smaller angle is a rounding error, and must not become a full circle.
constexpr double least_angle = 1e-10;

/// The center of the circle on which a vehicle turns to one side. Driving forward on side 1 raises the yaw.
Point turning_center(const Stance& stance, int side, double radius) {
  return stance.at + (side * radius) * perpendicular(stance.heading);
}

/// The yaw of a line that advances by `along` and by `across` to its side, and so covers `offset`.
double yaw_of_line(Point offset, double along, double across) {
  return angle_of(rotated(offset, {along, -across}));
}

}  // namespace

/// Works out the curves between one pair of poses.
class Steering::Joiner {
 public:
  Joiner(const Steering& steering, const Stance& from, const Stance& to, double bound, GearsAround gears)
      : tariff_(steering.tariff_),
        radius_(steering.radius_),
        last_gear_(steering.can_reverse_ ? -1 : 1),
        from_(from),
        to_(to),
        gears_(gears),
        bound_(bound) {}

  [[nodiscard]] const Curves& curves() const { return curves_; }

  void turn_line_turn() {
    const double length = norm(to_.at - from_.at);
    const auto other_way = [](Move spin) {
      return Move{0, spin.turn == 0 ? 0 : spin.turn - std::copysign(full_turn, spin.turn)};
    };
    if (length < 1e-9) {
      const Move spin{0, turn_between(from_.yaw, to_.yaw)};
      offer({spin});
      if (spin.turn != 0) offer({other_way(spin)});
      return;
    }
    for (int gear = 1; gear >= last_gear_; gear -= 2) {
      const double yaw = angle_of(gear * (to_.at - from_.at));
      const Move line{gear * length, 0};
      const Move first{0, turn_between(from_.yaw, yaw)};
      const Move last{0, turn_between(yaw, to_.yaw)};
      offer({first, line, last});
      if (std::abs(first.turn) > quarter_turn) offer({other_way(first), line, last});
      if (std::abs(last.turn) > quarter_turn) offer({first, line, other_way(last)});
    }
  }

  /// The curves that start on the circle of side `first` and end on that of side `last`.
  void between_circles(int first, int last) {
    const Point offset = turning_center(to_, last, radius_) - turning_center(from_, first, radius_);
    const double square = dot(offset, offset);
    const double diameter = 2 * radius_;
    if (first == last && square < 1e-18) {
      for (int gear = 1; gear >= last_gear_; gear -= 2) offer({arc(first, gear, from_.yaw, to_.yaw)});
      return;
    }
    const double inner_square = square - diameter * diameter;
    const double noise = 1e-11 * diameter;
    const double outer = std::sqrt(square);
    const double inner = inner_square < -noise ? -1 : inner_square < noise ? 0 : std::sqrt(inner_square);
    for (int gear = 1; gear >= last_gear_; gear -= 2) {
      arc_line_arc(first, last, offset, first == last ? outer : inner, gear);
      if (last_gear_ < 0)
        with_quarter_arc(first, last, offset, (first == last ? inner : outer) - diameter, gear);
    }
    if (first == last && outer <= 2 * diameter) three_arcs(first, offset, outer);
  }

 private:
  static double turn_between(double from, double to) {
    const double turn = wrapped(to - from);
    return std::abs(turn) < least_angle ? 0 : turn;
  }

  [[nodiscard]] Move arc(int side, int gear, double from, double to) const {
    double angle = side * gear * turn_between(from, to);
    if (angle < 0) angle += full_turn;
    return {gear * angle * radius_, side * gear * angle};
  }

  /// The cheaper way around a circle, for an arc between moves in these gears.
  [[nodiscard]] Move cheaper_arc(int side, double from, double to, int before, int after) const {
    const Move forward = arc(side, 1, from, to);
    if (last_gear_ > 0 || forward.turn == 0) return forward;
    const Move backward{forward.distance - full_turn * radius_, forward.turn - side * full_turn};
    const auto price = [&](Move move, int gear) {
      return tariff_.least_price(move) + tariff_.gear_price(before, gear) + tariff_.gear_price(gear, after);
    };
    return price(backward, -1) < price(forward, 1) ? backward : forward;
  }

  void arc_line_arc(int first, int last, Point offset, double length, int gear) {
    const Move line{gear * length, 0};
    if (length < 0 || tariff_.least_price(line) >= bound_) return;
    const double yaw = yaw_of_line(offset, line.distance, (last - first) * radius_);
    offer({cheaper_arc(first, from_.yaw, yaw, gears_.before, gear), line,
           cheaper_arc(last, yaw, to_.yaw, gear, gears_.after)});
  }

  /// A three-point turn: a change of gear and a quarter circle come before the line, or after it.
  void with_quarter_arc(int first, int last, Point offset, double length, int gear) {
    const Move line{gear * length, 0};
    const auto quarter = [&](int side) {
      return Move{gear * quarter_turn * radius_, side * gear * quarter_turn};
    };
    if (length < 0 || tariff_.least_price(line) + tariff_.least_price(quarter(1)) >= bound_) return;
    const double along = gear * (length + 2 * radius_);
    double yaw = yaw_of_line(offset, along, (last + first) * radius_);
    offer({arc(first, -gear, from_.yaw, yaw - quarter(-first).turn), quarter(-first), line,
           cheaper_arc(last, yaw, to_.yaw, gear, gears_.after)});
    if (first == last) yaw = yaw_of_line(offset, along, -(last + first) * radius_);
    offer({cheaper_arc(first, from_.yaw, yaw, gears_.before, gear), line, quarter(-last),
           arc(last, -gear, yaw + quarter(-last).turn, to_.yaw)});
  }

  /// The middle circle touches the two others.
  void three_arcs(int side, Point offset, double distance) {
    const double height = std::sqrt(std::max(0.0, 4 * radius_ * radius_ - distance * distance / 4));
    const double across = angle_of(offset) + side * quarter_turn;
    const double spread = angle_of({distance / 2, height});
    for (const double angle : {spread, -spread}) {
      const double enter = across + angle;
      const double leave = across + half_turn - angle;
      for (int gear = 1; gear >= last_gear_; gear -= 2) {
        const Move middle = arc(-side, gear, enter, leave);
        if (tariff_.least_price(middle) >= bound_) continue;
        offer({cheaper_arc(side, from_.yaw, enter, gears_.before, gear), middle,
               cheaper_arc(side, leave, to_.yaw, gear, gears_.after)});
      }
    }
  }

  void offer(std::initializer_list<Move> moves) {
    double price = 0;
    for (const Move move : moves) price += tariff_.least_price(move);
    if (price >= bound_) return;
    Curves::Entry entry;
    for (const Move move : moves) entry.curve.add(move);
    int gear = gears_.before;
    for (const Move move : entry.curve.moves()) {
      entry.gear_price += tariff_.gear_price(gear, move.gear());
      if (move.gear() != 0) gear = move.gear();
    }
    entry.gear_price += tariff_.gear_price(gear, gears_.after);
    entry.least_price = price + entry.gear_price;
    if (entry.least_price >= bound_) return;

    std::size_t place = std::min(curves_.size, Curves::capacity - 1);
    curves_.size = place + 1;
    auto& entries = curves_.entries;
    for (; place != 0 && entry.least_price < entries[place - 1].least_price; --place)
      entries[place] = entries[place - 1];
    entries[place] = entry;
    if (curves_.size == Curves::capacity) bound_ = entries.back().least_price;
  }

  const Tariff& tariff_;
  double radius_;
  int last_gear_;
  const Stance& from_;
  const Stance& to_;
  GearsAround gears_;
  double bound_;
  Curves curves_;
};

Curves Steering::join(const Stance& from, const Stance& to, double bound, GearsAround gears) const {
  Joiner joiner(*this, from, to, bound, gears);
  if (radius_ == 0) {
    joiner.turn_line_turn();
  } else if (norm(to.at - from.at) < bound) {
    for (const int first : {1, -1}) {
      for (const int last : {1, -1}) joiner.between_circles(first, last);
    }
  }
  return joiner.curves();
}

double Steering::yaw_toward(const Stance& from, Point to, int side, int gear) const {
  const Point offset = to - turning_center(from, side, radius_);
  const double square = dot(offset, offset) - radius_ * radius_;
  if (square < 0) return std::numeric_limits<double>::quiet_NaN();
  return yaw_of_line(offset, gear * std::sqrt(square), -side * radius_);
}

}  // namespace taut::detail::driving
