#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace taut {

/// What a raster says of its coordinates. Taut projects nothing, and passes this on to the files that it
/// writes.
struct CoordinateSystem {
  /// The three tags of a GeoTIFF.
  std::vector<std::uint16_t> geo_keys;
  std::vector<double> geo_doubles;
  std::string geo_text;

  /// From the well-known text of a `.prj` file.
  [[nodiscard]] static CoordinateSystem from_wkt(const std::string& wkt);

  /// A name that GDAL understands, such as "urn:ogc:def:crs:EPSG::32633". It is empty for a system that is
  /// unknown, or only given by its parameters.
  [[nodiscard]] std::string name() const;

  [[nodiscard]] bool is_in_degrees() const;
  [[nodiscard]] bool is_known() const { return !geo_keys.empty(); }
};

}  // namespace taut
