#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "vehicle/kinematics.hpp"
#include "vehicle/tariff.hpp"

namespace taut::detail::driving {

/// A few moves in a row.
class Curve {
 public:
  /// Leaves out a move that is only a rounding error.
  void add(Move move) {
    if (std::abs(move.distance) > 1e-9 || move.turn != 0) moves_[size_++] = move;
  }

  [[nodiscard]] std::span<const Move> moves() const { return {moves_.data(), size_}; }

 private:
  std::array<Move, 4> moves_;
  std::size_t size_ = 0;
};

/// The cheapest few curves between two poses, in order.
struct Curves {
  static constexpr std::size_t capacity = 3;

  struct Entry {
    Curve curve;
    double least_price = 0;  ///< With its changes of gear, also those at its ends.
    double gear_price = 0;   ///< The part of it that is for those.
  };

  [[nodiscard]] const Entry* begin() const { return entries.data(); }
  [[nodiscard]] const Entry* end() const { return entries.data() + size; }

  std::array<Entry, capacity> entries;
  std::size_t size = 0;
};

/// The gears just before and after a curve; 0 if there is none.
struct GearsAround {
  int before = 0;
  int after = 0;
};

/// Joins two poses where there are no walls.
///
/// For a car these are the curves of Dubins (1957), and those of Reeds and Shepp (1990) with at most three
/// arcs. Reversing has its price, so each arc may go either way around its circle.
class Steering {
 public:
  Steering(const Vehicle& vehicle, const Tariff& tariff)
      : radius_(vehicle.turning_radius), can_reverse_(vehicle.reverse != 0), tariff_(tariff) {}

  [[nodiscard]] double radius() const { return radius_; }
  [[nodiscard]] bool can_reverse() const { return can_reverse_; }

  /// Only curves whose least price is below `bound`.
  [[nodiscard]] Curves join(const Stance& from, const Stance& to, double bound, GearsAround gears = {}) const;

  /// The yaw after turning to one side, 1 or -1, until a line in this gear leads to a point. NaN if the point
  /// is inside that turn.
  [[nodiscard]] double yaw_toward(const Stance& from, Point to, int side, int gear) const;

 private:
  class Joiner;

  double radius_;
  bool can_reverse_;
  const Tariff& tariff_;
};

}  // namespace taut::detail::driving
