#include "vehicle/smoother.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace taut::detail::driving {
namespace {

/// Another round follows one that saved at least this share of the price.
constexpr double least_round_gain = 0.002;
constexpr int max_rounds = 5;

/// In units of `Tariff::scale`, or in radians.
constexpr double longest_leg = 0.5;
constexpr double first_nudge = 0.5;
constexpr double least_nudge = 0.01;
constexpr double nudge_divisor = 2.5;

/// A change must save this share of `Tariff::motion_price`.
constexpr double least_gain = 0.01;

}  // namespace

Smoother::Smoother(const Driver& driver, const GoalRegion& goal, Course course)
    : driver_(driver), goal_(goal), course_(std::move(course)) {
  for (Leg& each : course_.legs) each = leg(each.from, each.curve);
  begin_round();
}

Leg Smoother::leg(const Stance& from, const Curve& curve) const {
  return {from, curve, driver_.tariff.price(from, curve.moves())};
}

Smoother::Window Smoother::window(std::size_t first, std::size_t last) const {
  Window window{first, last};
  const auto meet = [](Neighbor& neighbor, Move move) {
    if (!neighbor.move) neighbor.move = move;
    if (neighbor.gear == 0) neighbor.gear = move.gear();
  };
  for (std::size_t i = first; i-- != 0 && window.before.gear == 0;) {
    const std::span<const Move> moves = course_.legs[i].curve.moves();
    for (std::size_t j = moves.size(); j-- != 0;) meet(window.before, moves[j]);
  }
  for (std::size_t i = last; i < course_.legs.size() && window.after.gear == 0; ++i) {
    for (const Move move : course_.legs[i].curve.moves()) meet(window.after, move);
  }
  window.price = price_in(window, std::span(course_.legs).subspan(first, last - first));
  return window;
}

double Smoother::price_in(const Window& window, std::span<const Leg> legs) const {
  const Tariff& tariff = driver_.tariff;
  double price = 0;
  Neighbor before = window.before;
  const auto pass = [&](Move move, int gear) {
    price += tariff.gear_price(before.gear, gear);
    if (!before.move || !continues(*before.move, move)) price += tariff.motion_price();
    before = {move, gear == 0 ? before.gear : gear};
  };
  for (const Leg& each : legs) {
    price += each.price;
    for (const Move move : each.curve.moves()) pass(move, move.gear());
  }
  if (window.after.move) pass(*window.after.move, window.after.gear);
  return price;
}

bool Smoother::begin_round() {
  const double price = window(0, course_.legs.size()).price;
  if (round_ == max_rounds || price >= price_before_round_ * (1 - least_round_gain)) return false;
  ++round_;
  price_before_round_ = price;
  subdivide();
  stage_ = Stage::shortcuts;
  place_ = 0;
  stride_ = course_.legs.size();
  return true;
}

void Smoother::subdivide() {
  std::vector<Leg> legs;
  const double scale = driver_.tariff.scale();
  for (const Leg& whole : course_.legs) {
    Stance from = whole.from;
    for (const Move move : whole.curve.moves()) {
      const double pieces = move.turn == 0 ? std::abs(move.distance) / (longest_leg * scale)
                                           : std::abs(move.turn) / longest_leg;
      const int count = move.gear() == 0 ? 1 : static_cast<int>(std::min(pieces, 7.0)) + 1;
      Curve piece;
      piece.add(move.part(1.0 / count));
      for (int i = 0; i < count; ++i) legs.push_back(leg(from.after(move.part(1.0 * i / count)), piece));
      from = from.after(move);
    }
  }
  course_.legs = std::move(legs);
}

bool Smoother::step() {
  const std::size_t count = course_.legs.size();
  if (count == 0) return true;
  if (stage_ == Stage::shortcuts) {
    // Runs that overlap by half, from the whole course down to pairs of legs.
    if (place_ + 1 < count || (place_ == 0 && !goal_.is_one_pose())) {
      const bool has_shortened = shortcut(place_, std::min(place_ + stride_, count));
      if (!has_shortened || stride_ > 2 || count == 1) place_ += has_shortened ? 1 : (stride_ + 1) / 2;
    } else if (stride_ > 2) {
      stride_ = std::max<std::size_t>(2 * std::min(stride_, count) / 3, 2);
      place_ = 0;
    } else {
      stage_ = Stage::nudges;
      place_ = 1;
      nudge_size_ = driver_.tariff.scale() * first_nudge;
    }
  } else if (stage_ == Stage::nudges) {
    if (place_ >= count + (goal_.is_one_pose() ? 0 : 1)) {
      stage_ = Stage::removals;
      place_ = 0;
    } else if (!nudge(place_, nudge_size_) || ++repeats_ == 6) {
      ++place_;
      repeats_ = 0;
    }
  } else if (place_ < count) {
    if (!shortcut(place_, std::min(place_ + 2, count)) || course_.legs.size() == count) ++place_;
  } else if ((nudge_size_ /= nudge_divisor) > driver_.tariff.scale() * least_nudge) {
    stage_ = Stage::nudges;
    place_ = 1;
  } else {
    return !begin_round();
  }
  return false;
}

bool Smoother::shortcut(std::size_t first, std::size_t last) {
  bool has_changed = last - first > 1 && steer_across(window(first, last), course_.waypoint(last));
  if (has_changed) last = first + 1;
  if (last == course_.legs.size() && !goal_.is_one_pose()) {
    for (const Stance& aim : goal_.aims(course_.waypoint(first), course_.end.at, driver_.steering))
      has_changed |= steer_across(window(first, course_.legs.size()), aim);
  }
  return has_changed;
}

/// A curve that costs the same will do if it saves a waypoint.
bool Smoother::steer_across(const Window& window, const Stance& to) {
  const Stance from = course_.waypoint(window.first);
  const double margin = least_gain * driver_.tariff.motion_price();
  const double bound = window.price + (window.last - window.first > 1 ? margin : -margin);
  for (const Curves::Entry& entry :
       driver_.steering.join(from, to, bound, {window.before.gear, window.after.gear})) {
    const std::array legs{leg(from, entry.curve)};
    if (price_in(window, legs) >= bound || !driver_.sweep.is_clear(from, entry.curve.moves())) continue;
    if (window.last == course_.legs.size()) course_.end = to;
    const auto first = course_.legs.begin() + static_cast<std::ptrdiff_t>(window.first);
    *first = legs.front();
    course_.legs.erase(first + 1, first + static_cast<std::ptrdiff_t>(window.last - window.first));
    return true;
  }
  return false;
}

bool Smoother::nudge(std::size_t waypoint, double size) {
  const bool is_end = waypoint == course_.legs.size();
  const Window around = window(waypoint - 1, waypoint + (is_end ? 0 : 1));
  const Stance at = course_.waypoint(waypoint);
  const auto try_pose = [&](const Stance& via) {
    return is_end ? steer_across(around, goal_.nearest(via.at, via.yaw)) : move_waypoint(around, via);
  };
  const double turn = size / driver_.tariff.scale();
  const double radius = driver_.steering.radius();
  for (const double sign : {1, -1}) {
    const double step = sign * size;
    if (try_pose({at.place({0, step}), at.yaw}) || try_pose(at.after({step, 0})) ||
        try_pose(at.after({0, sign * turn})))
      return true;
    // Along a turning circle, an arc that ends here stays whole.
    if (radius != 0 && (try_pose(at.after({sign * turn * radius, turn})) ||
                        try_pose(at.after({sign * turn * radius, -turn}))))
      return true;
  }
  return false;
}

bool Smoother::move_waypoint(const Window& window, const Stance& via) {
  const Stance from = course_.waypoint(window.first);
  const Stance& to = course_.waypoint(window.last);
  const double bound = window.price - least_gain * driver_.tariff.motion_price();
  const std::span<const Move> onward = course_.legs[window.first + 1].curve.moves();
  const int onward_gear = onward.empty() ? 0 : onward.front().gear();
  const Curves heads =
      driver_.steering.join(from, via, bound - norm(to.at - via.at), {window.before.gear, onward_gear});
  if (heads.size == 0) return false;
  const Curves::Entry& head = heads.entries[0];
  const int gear = head.curve.moves().empty() ? window.before.gear : head.curve.moves().back().gear();
  const Curves tails =
      driver_.steering.join(via, to, bound - (head.least_price - head.gear_price), {gear, window.after.gear});
  if (tails.size == 0) return false;
  const std::array legs{leg(from, head.curve), leg(via, tails.entries[0].curve)};
  if (price_in(window, legs) >= bound || !driver_.sweep.fits(via)) return false;
  for (const Leg& each : legs) {
    if (!driver_.sweep.is_clear(each.from, each.curve.moves())) return false;
  }
  std::copy(legs.begin(), legs.end(), course_.legs.begin() + static_cast<std::ptrdiff_t>(window.first));
  return true;
}

}  // namespace taut::detail::driving
