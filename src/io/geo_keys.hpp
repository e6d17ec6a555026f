#pragma once

#include <cstdint>
#include <span>

namespace taut::detail {

// The numbers are those of the OGC's GeoTIFF standard, 1.1.
enum class GeoKey : std::uint16_t {
  model = 1024,
  raster = 1025,
  projected_system = 3072,
  projected_citation = 3073
};
inline constexpr std::uint16_t geographic_model = 2;
inline constexpr std::uint16_t pixel_is_area = 1;
inline constexpr std::uint16_t pixel_is_point = 2;
inline constexpr std::uint16_t user_defined = 32767;

enum GeoTag : std::uint16_t {
  pixel_scale_tag = 33550,
  tiepoint_tag = 33922,
  transformation_tag = 34264,
  geo_keys_tag = 34735,
  geo_doubles_tag = 34736,
  geo_text_tag = 34737,
  no_data_tag = 42113,  // GDAL's
};

/// The place of a key's value in the directory, or 0 if it is not there. After a header of four numbers, each
/// key has four: itself, 0 or the tag that holds its values, their count, and the value or its offset.
inline std::size_t place_of(GeoKey key, std::span<const std::uint16_t> keys) {
  for (std::size_t i = 4; i + 4 <= keys.size(); i += 4) {
    if (keys[i] == static_cast<std::uint16_t>(key) && keys[i + 1] == 0) return i + 3;
  }
  return 0;
}

inline std::uint16_t value_of(GeoKey key, std::span<const std::uint16_t> keys) {
  const std::size_t place = place_of(key, keys);
  return place == 0 ? 0 : keys[place];
}

}  // namespace taut::detail
