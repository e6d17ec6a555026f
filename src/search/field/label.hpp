#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numbers>

#include "search/tuned/batch.hpp"

namespace taut::detail {

/// Where a ray comes from, in sixteenths of a turn: twice a `Direction`, or an odd number between two.
using Bearing = unsigned;

inline constexpr unsigned bearing_count = 16;

/// By how many sixteenths a bearing is clockwise of a direction, from -8 to 7.
constexpr int sixteenths_from(Direction direction, Bearing bearing) {
  return static_cast<int>((bearing - 2 * direction + 8) % bearing_count) - 8;
}

/// The two neighbors that a ray with an odd bearing passes between.
constexpr Direction orthogonal_beside(Bearing bearing) { return (bearing + 1) / 4 * 2 % direction_count; }
constexpr Direction diagonal_beside(Bearing bearing) { return bearing / 2 | 1U; }

inline constexpr double half_diagonal = std::numbers::sqrt2 / 2;

/// A sum that is greater than g even after a cell of cost 1e20, so that every way leads downhill.
TAUT_INLINE double raised(double g, double rise) { return std::max(g + rise, g * (1 + 0x1p-44)); }

/// The cheapest known way from a vertex of a field to a source.
struct Label {
  static constexpr double unreached = std::numeric_limits<double>::infinity();

  /// With so many, the sine of 45 degrees just fits a byte.
  static constexpr float sine_parts = 360;

  [[nodiscard]] bool is_reached() const { return g != unreached; }

  /// Ties go by the bearing, so that a field does not depend on the order of its offers.
  [[nodiscard]] TAUT_INLINE bool beats(const Label& other) const {
    return g < other.g || (g == other.g && bearing < other.bearing);
  }

  [[nodiscard]] bool is_same_way(const Label& other) const {
    return g == other.g && radius == other.radius && bearing == other.bearing && sine == other.sine &&
           is_seed == other.is_seed;
  }

  double g = unreached;
  float radius = 0;  // of the wavefront: how far back the ray last bent around a corner
  std::uint8_t bearing = 0;
  std::uint8_t sine = 0;    // under an odd bearing, of the angle from the axis, in `sine_parts`
  bool is_seed = false;     // whether it is a source's center, or a corner of its cell
  std::uint8_t repair = 0;  // flags of the `Wavefront`
};

/// The center of a circular wavefront that has passed an edge of length 1, seen from the edge's first end.
struct VirtualSource {
  /// `fall`, from 0 to 1, is how much nearer it is to the second end. If no point fits, it is not `behind`.
  TAUT_INLINE VirtualSource(float radius, float fall, float most_sine = 1)
      : along(std::min(0.5F + fall * (radius - 0.5F * fall), radius * most_sine)),
        behind(std::sqrt((radius - along) * (radius + along))) {}

  float along;
  float behind;
};

}  // namespace taut::detail
