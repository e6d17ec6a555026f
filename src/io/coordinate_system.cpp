#include "taut/io/coordinate_system.hpp"

#include <fmt/core.h>

#include "io/geo_keys.hpp"
#include "taut/maps/reading.hpp"

namespace taut {
namespace {

/// GDAL and ArcGIS look for well-known text after these words in the citation.
constexpr std::string_view wkt_mark = "ESRI PE String = ";

std::string wkt_in(const std::string& geo_text) {
  const std::size_t mark = geo_text.find(wkt_mark);
  if (mark == std::string::npos) return "";
  const std::size_t first = mark + wkt_mark.size();
  return geo_text.substr(first, geo_text.find('|', first) - first);
}

}  // namespace

CoordinateSystem CoordinateSystem::from_wkt(const std::string& wkt) {
  using detail::GeoKey;
  const std::string_view plain = reading::trimmed(reading::without_byte_order_mark(wkt));
  // ArcInfo's older form has lines such as "Projection UTM".
  if (!plain.ends_with(']') || plain.size() > detail::user_defined) return {};
  const std::string text = fmt::format("{}{}|", wkt_mark, plain);
  const auto key = [](GeoKey name) { return static_cast<std::uint16_t>(name); };
  return {.geo_keys = {1, 1, 0, 3, key(GeoKey::model), 0, 1, detail::user_defined, key(GeoKey::raster), 0, 1,
                       detail::pixel_is_area, key(GeoKey::projected_citation), detail::geo_text_tag,
                       static_cast<std::uint16_t>(text.size()), 0},
          .geo_text = text};
}

std::string CoordinateSystem::name() const {
  const std::uint16_t code = value_of(detail::GeoKey::projected_system, geo_keys);
  return code != 0 && code < detail::user_defined ? fmt::format("urn:ogc:def:crs:EPSG::{}", code)
                                                  : wkt_in(geo_text);
}

bool CoordinateSystem::is_in_degrees() const {
  return value_of(detail::GeoKey::model, geo_keys) == detail::geographic_model ||
         wkt_in(geo_text).starts_with("GEOG");
}

}  // namespace taut
