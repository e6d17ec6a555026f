#include "vehicle/tariff.hpp"

#include <algorithm>

#include "geometry/cell_walk.hpp"

namespace taut::detail::driving {

Tariff::Tariff(WallMap& walls, const Footprint& body, const Vehicle& vehicle, const Options& options,
               double usual_cost)
    : walls_(walls),
      body_(body),
      wall_cost_(options.wall_cost == 0
                     ? WallCost{}
                     : WallCost{options.wall_cost, options.wall_range, vehicle.wall_decay}),
      is_uniform_(walls.surface().is_uniform() && options.wall_cost == 0),
      least_cost_(walls.surface().cost_bounds().least),
      scale_(std::max({vehicle.turning_radius, body.reach, 1.0})),
      reverse_(vehicle.reverse),
      turn_cost_(options.turn_cost / quarter_turn),
      turn_price_((turn_cost_ + usual_cost * std::max(0.0, 0.25 * scale_ - vehicle.turning_radius)) /
                  least_cost_),
      gear_price_((vehicle.gear_cost + usual_cost * 0.4 * scale_) / least_cost_),
      motion_price_(usual_cost * 0.01 * scale_ / least_cost_) {}

double Tariff::wall_factor(const Stance& stance) const {
  double gap = infinity;
  for (const Disc& disc : body_.inner)
    gap = std::min(gap, walls_.interpolated_clearance(stance.place(disc.center)) - disc.radius);
  return wall_cost_.factor(gap);
}

double Tariff::chord_cost(Point from, Point to) const {
  // Walls are for `SweepTest` to judge.
  if (!walls_.is_free(from)) return least_cost_;
  const double length = distance(from, to);
  const double cost =
      walls_.contains(to) && length > 1e-3 ? segment_cost(walls_.surface(), from, to) : infinity;
  return cost < infinity ? cost / length
                         : walls_.surface().cost({static_cast<int>(from.x), static_cast<int>(from.y)});
}

double Tariff::mean_cost(const Stance& from, Move move, double coarseness) const {
  const bool is_graded = !walls_.surface().is_uniform();
  const double length = std::abs(move.distance);
  // A chord of length c is c² / 8r from its arc. The wall cost changes slowly, and is sampled once a chord.
  double chord = length;
  if (is_graded && move.turn != 0) chord = coarseness * std::sqrt(length / std::abs(move.turn));
  if (wall_cost_.weight != 0)
    chord =
        std::min(chord, coarseness * std::clamp(wall_cost_.range / 3, 1.0, std::max(body_.core.radius, 2.0)));
  const int count = static_cast<int>(std::ceil(length / chord));
  const Stance half = Stance().after(move.part(0.5 / count));
  const auto advance = [&](Stance& stance) {
    stance.at = stance.place(half.at);
    stance.heading = rotated(stance.heading, half.heading);
  };
  double sum = 0;
  Stance stance = from;
  for (int i = 0; i < count; ++i) {
    const Point first = stance.at;
    advance(stance);
    const double factor = wall_cost_.weight == 0 ? 1 : wall_factor(stance);
    advance(stance);
    sum += factor * (is_graded ? chord_cost(first, stance.at) : least_cost_);
  }
  return sum / count;
}

double Tariff::price(const Stance& from, Move move) const {
  if (is_uniform_ || move.distance == 0) return least_price(move);
  return least_price({move.distance * (mean_cost(from, move, 1) / least_cost_), move.turn});
}

double Tariff::price(Stance from, std::span<const Move> moves) const {
  double sum = 0;
  for (const Move move : moves) {
    sum += price(from, move);
    if (!is_uniform_) from = from.after(move);
  }
  return sum;
}

double Tariff::cost(const Stance& from, Move move) const {
  const double length = (move.distance < 0 ? -reverse_ : 1) * move.distance;
  return length * (is_uniform_ || length == 0 ? least_cost_ : mean_cost(from, move, 1.0 / 8)) +
         turn_cost_ * std::abs(move.turn);
}

}  // namespace taut::detail::driving
