#pragma once

#include <vector>

#include "vehicle/steering.hpp"
#include "vehicle/sweep.hpp"
#include "vehicle/tariff.hpp"

namespace taut::detail::driving {

/// One vehicle on one map: where it fits, how it steers, and what that costs.
struct Driver {
  Driver(WallMap& map, const Footprint& footprint, const Vehicle& vehicle, const Options& options,
         double usual_cost)
      : walls(map),
        body(footprint),
        sweep(map, footprint),
        tariff(map, footprint, vehicle, options, usual_cost),
        steering(vehicle, tariff) {}
  Driver(const Driver&) = delete;
  Driver& operator=(const Driver&) = delete;
  ~Driver() = default;

  WallMap& walls;
  const Footprint& body;
  SweepTest sweep;
  Tariff tariff;
  Steering steering;
};

/// From one waypoint to the next.
struct Leg {
  Stance from;
  Curve curve;
  double price = 0;  ///< Without the surcharges for changes of gear and for the number of moves.
};

/// A path that is being worked on.
struct Course {
  std::vector<Leg> legs;
  Stance end;

  [[nodiscard]] const Stance& waypoint(std::size_t i) const { return i < legs.size() ? legs[i].from : end; }
};

}  // namespace taut::detail::driving
