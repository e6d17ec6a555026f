#include "taut/maps/raster.hpp"

#include <cmath>

#include "maps/errors.hpp"

namespace taut {

Result<RasterPlace> place_raster(const Affine& affine, int height, bool is_in_degrees) {
  const auto [a, b, c, d, e, f] = affine;
  if (is_in_degrees) {
    return MapError{
        "the raster is in degrees, so its cells are not square on the ground; project it, as with gdalwarp "
        "-t_srs"};
  }
  const bool is_flipped = a * e - b * d > 0;
  const Frame frame{
      std::hypot(a, d),
      {is_flipped ? c : c + b * height, is_flipped ? f : f + e * height, std::atan2(d + 0.0, a)},
      height};
  if (!frame.is_valid()) return MapError{"the raster's cell size or origin is 0 or not a number"};
  // Sizes such as 30 by 30.00001 come from rounding.
  constexpr double most_drift = 0.1;  // of the last row, in cells
  const double miss = is_flipped ? std::hypot(b + d, e - a) : std::hypot(b - d, e + a);
  if (miss * height <= most_drift * frame.resolution && miss <= 1e-3 * frame.resolution)
    return RasterPlace{frame, is_flipped};
  return MapError{"the cells are not square, but " + detail::number_text(frame.resolution) + " by " +
                  detail::number_text(std::hypot(b, e)) +
                  " or slanted; resample the raster, as with gdalwarp -tr"};
}

Affine affine_of(const Frame& frame) {
  const double a = frame.resolution * std::cos(frame.origin.yaw);
  const double d = frame.resolution * std::sin(frame.origin.yaw);
  return {a, d, frame.origin.x - d * frame.height, d, -a, frame.origin.y + a * frame.height};
}

void block_missing(std::span<double> values, std::optional<double> no_data) {
  const double mark = no_data.value_or(blocked);
  // The mark is often the least float, and printed to fewer digits in one place than in another.
  const double tolerance = std::isfinite(mark) && std::abs(mark) > 1e30 ? 1e-5 * std::abs(mark) : 0;
  for (double& value : values) {
    if (std::isnan(value) || value == mark || std::abs(value - mark) < tolerance) value = blocked;
  }
}

}  // namespace taut
