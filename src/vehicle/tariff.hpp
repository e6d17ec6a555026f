#pragma once

#include <span>

#include "taut/vehicle.hpp"
#include "vehicle/footprint.hpp"
#include "vehicle/wall_map.hpp"

namespace taut::detail::driving {

/// What a cost is multiplied by where the body is some distance from the nearest wall.
struct WallCost {
  double weight = 0;
  double range = 0;
  double decay = 0;

  [[nodiscard]] double factor(double gap) const {
    if (weight == 0 || gap >= range) return 1;
    gap = std::max(gap, 0.0);
    return 1 + weight * (decay == 0 ? 1 - gap / range : decayed(decay * gap));
  }

  friend bool operator==(const WallCost&, const WallCost&) = default;
};

/// What a vehicle's moves cost. The search goes by *prices*: costs in units of the cheapest cell's, with
/// small surcharges for turning, steering and changing gear, which keep a path plain.
class Tariff {
 public:
  /// The surcharges are in proportion to `usual_cost`, so that one cheap cell does not make them vanish.
  Tariff(WallMap& walls, const Footprint& body, const Vehicle& vehicle, const Options& options,
         double usual_cost);

  [[nodiscard]] bool is_uniform() const { return is_uniform_; }
  [[nodiscard]] const WallCost& wall_cost() const { return wall_cost_; }
  [[nodiscard]] double least_cost() const { return least_cost_; }

  /// The length by which the vehicle's maneuvers are measured.
  [[nodiscard]] double scale() const { return scale_; }

  /// The price on the cheapest ground.
  [[nodiscard]] double least_price(Move move) const {
    return (move.distance < 0 ? -reverse_ : 1) * move.distance + turn_price_ * std::abs(move.turn);
  }
  [[nodiscard]] double price(const Stance& from, Move move) const;
  [[nodiscard]] double price(Stance from, std::span<const Move> moves) const;

  /// A gear of 0 is none yet.
  [[nodiscard]] double gear_price(int before, int after) const {
    return before * after < 0 ? gear_price_ : 0;
  }

  /// For each line or arc of a finished path.
  [[nodiscard]] double motion_price() const { return motion_price_; }

  /// The true cost, without that of changing gear.
  [[nodiscard]] double cost(const Stance& from, Move move) const;

 private:
  /// These give the cost of a unit of length. An arc counts as chords, whose length follows `coarseness`.
  [[nodiscard]] double mean_cost(const Stance& from, Move move, double coarseness) const;
  [[nodiscard]] double chord_cost(Point from, Point to) const;

  [[nodiscard]] double wall_factor(const Stance& stance) const;

  WallMap& walls_;
  const Footprint& body_;
  WallCost wall_cost_;
  bool is_uniform_;
  double least_cost_;
  double scale_;
  double reverse_;
  double turn_cost_;   // for a radian
  double turn_price_;  // likewise
  double gear_price_;
  double motion_price_;
};

}  // namespace taut::detail::driving
