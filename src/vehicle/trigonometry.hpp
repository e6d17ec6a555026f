#pragma once

// The C library's sines differ between platforms in their last bits. These use only exactly rounded
// operations, and are within a few units of the last place.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numbers>

#include "taut/coordinates.hpp"

namespace taut::detail::driving {

inline constexpr double half_turn = std::numbers::pi;
inline constexpr double full_turn = 2 * half_turn;
inline constexpr double quarter_turn = half_turn / 2;

/// The nearest whole number, for a value below 2^51.
inline double rounded(double value) {
  constexpr double shift = 0x1.8p52;
  return value + shift - shift;
}

/// The same direction, from -π to π.
inline double wrapped(double angle) {
  return std::abs(angle) <= half_turn ? angle : angle - full_turn * rounded(angle / full_turn);
}

/// The coefficients run from the highest power down.
template <std::size_t Count>
double polynomial(double x, const std::array<double, Count>& coefficients) {
  double sum = 0;
  for (const double coefficient : coefficients) sum = sum * x + coefficient;
  return sum;
}

/// The cosine and the sine of an angle of a few turns at most.
inline Point unit_vector(double angle) {
  constexpr std::array sine_series{-1 / 1307674368000., 1 / 6227020800., -1 / 39916800., 1 / 362880.,
                                   -1 / 5040.,          1 / 120.,        -1 / 6.,        1.};
  constexpr std::array cosine_series{-1 / 87178291200., 1 / 479001600., -1 / 3628800., 1 / 40320.,
                                     -1 / 720.,         1 / 24.,        -1 / 2.,       1.};
  const double quarters = rounded(angle * (1 / quarter_turn));
  const double rest = angle - quarters * quarter_turn;
  const double sine = rest * polynomial(rest * rest, sine_series);
  const double cosine = polynomial(rest * rest, cosine_series);
  const auto quadrant = static_cast<std::int64_t>(quarters);
  const Point unit = (quadrant & 1) != 0 ? Point{-sine, cosine} : Point{cosine, sine};
  return (quadrant & 2) != 0 ? Point{-unit.x, -unit.y} : unit;
}

/// atan2(y, x), and 0 for no direction.
inline double angle_of(Point direction) {
  // atan(i / 8), so that the series is summed only up to 1 / 16.
  static constexpr std::array known{0.,
                                    0.12435499454676144,
                                    0.24497866312686414,
                                    0.35877067027057225,
                                    0.4636476090008061,
                                    0.5585993153435624,
                                    0.6435011087932844,
                                    0.7188299996216245,
                                    0.7853981633974483};
  constexpr std::array series{-1 / 11., 1 / 9., -1 / 7., 1 / 5., -1 / 3., 1.};
  const double across = std::abs(direction.x);
  const double up = std::abs(direction.y);
  if (across + up == 0) return 0;
  const double slope = std::min(across, up) / std::max(across, up);
  const double eighths = rounded(8 * slope);
  const double rest = (8 * slope - eighths) / (8 + slope * eighths);
  double angle = known[static_cast<std::size_t>(eighths)] + rest * polynomial(rest * rest, series);
  if (up > across) angle = quarter_turn - angle;
  if (direction.x < 0) angle = half_turn - angle;
  return direction.y < 0 ? -angle : angle;
}

/// exp(-x) for an x from 0 up, to 1e-9.
inline double decayed(double x) {
  constexpr std::array series{1 / 720., -1 / 120., 1 / 24., -1 / 6., 1 / 2., -1., 1.};
  if (x > 32) return 0;
  double value = polynomial(x / 64, series);
  for (int squarings = 0; squarings < 6; ++squarings) value *= value;
  return value;
}

}  // namespace taut::detail::driving
