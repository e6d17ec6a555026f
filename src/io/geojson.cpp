#include "taut/io/geojson.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace taut {
namespace {

using GeoJson = nlohmann::ordered_json;

GeoJson geometry_of(const Path& path) {
  if (path.points.empty()) return nullptr;
  GeoJson lines = GeoJson::array({GeoJson::array()});
  for (std::size_t i = 0; i < path.points.size(); ++i) {
    lines.back().push_back({path.points[i].x, path.points[i].y});
    if (std::ranges::count(path.links, i, &TakenLink::segment) + std::ranges::count(path.wraps, i) != 0)
      lines.push_back(GeoJson::array());
  }
  for (GeoJson& line : lines) {
    if (line.size() == 1) line.push_back(GeoJson(line.front()));  // A line needs two points.
  }
  if (lines.size() == 1) return {{"type", "LineString"}, {"coordinates", lines.front()}};
  return {{"type", "MultiLineString"}, {"coordinates", lines}};
}

}  // namespace

std::vector<std::string> save_geojson(const Path& path, const LoadedMap& map,
                                      const std::filesystem::path& file) {
  if (!map.frame)
    throw FileError(file,
                    "GeoJSON needs map coordinates, and this map has none; use a GeoTIFF or an ASCII grid");
  const Path placed = map.frame->to_world(path);
  const auto number = [&](double value) { return path.points.empty() ? GeoJson() : GeoJson(value); };
  const GeoJson feature = {{"type", "Feature"},
                           {"properties",
                            {{"status", std::string(name(path.status))},
                             {"length", number(placed.length)},
                             {"cost", number(placed.cost)}}},
                           {"geometry", geometry_of(placed)}};
  GeoJson collection = {{"type", "FeatureCollection"}};
  // RFC 7946 dropped this member and knows only degrees, but GDAL, and so QGIS, still reads it.
  const std::string system = map.system.name();
  if (!system.empty()) collection["crs"] = {{"type", "name"}, {"properties", {{"name", system}}}};
  collection["features"] = GeoJson::array({feature});
  write_file(file, collection.dump(-1, ' ', false, GeoJson::error_handler_t::replace) + '\n');
  if (!system.empty()) return {};
  return {
      "the map's coordinate system has no EPSG code for the GeoJSON to name; give the layer that of the "
      "raster in your GIS"};
}

}  // namespace taut
