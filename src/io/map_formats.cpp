#include "io/map_formats.hpp"

#include <fmt/core.h>

#include <array>

#include "io/geotiff.hpp"
#include "taut/maps/formats.hpp"
#include "taut/maps/heights.hpp"
#include "taut/maps/ldtk.hpp"
#include "taut/maps/reading.hpp"

namespace taut::detail {
namespace {

constexpr std::array<std::string_view, 7> map_format_names = {
    "a text map", "a table", "a NumPy array", "an image", "a ROS map", "a Tiled map", "a world file"};

void check_options_apply(MapFormat format, const LoadOptions& options) {
  const auto check = [&](bool is_given, bool applies, std::string_view rule) {
    if (!is_given || applies) return;
    throw BadFile(
        fmt::format("{}, and this is {}", rule, map_format_names[static_cast<std::size_t>(format)]));
  };
  check(options.unknown_cost != blocked, format == MapFormat::image || format == MapFormat::ros,
        "--unknown is for a ROS map or an image");
  check(options.image != ImageOptions{}, format == MapFormat::image,
        "--threshold and --gray-costs are for an image alone");
  check(options.table != TableOptions{}, format == MapFormat::table || format == MapFormat::npy,
        "--blocked, --zero-cost, --free, --value-cost, --as-heights and --costmap are for a table");
  check(!options.level.empty(), false, "--level is for an LDtk project");
  check(options.speed_mask.has_value(), format == MapFormat::ros, "--speed-mask is for a ROS map");
  check(options.tiled != TiledOptions{}, format == MapFormat::tiled,
        "--layer, --tiles, --property, --collision, --cost-property and --project are for a Tiled map");
}

/// The bytes of a ROS map's image, from the first place that has it.
std::string read_ros_image(const std::string& name, const ReadSibling& read_sibling,
                           std::vector<std::string>& notes) {
  std::string first_failure;
  for (const auto& [path, note] : ros_image_paths(name)) {
    try {
      std::string bytes = read_sibling(path);
      if (!note.empty()) notes.push_back(note);
      return bytes;
    } catch (const MissingFile& error) {
      if (first_failure.empty()) first_failure = error.what();
    }
  }
  throw BadFile(first_failure);
}

LoadedMap decode_ros(std::string_view text, const LoadOptions& options, const ReadSibling& read_sibling) {
  const RosSettings settings = decode_ros_yaml(text);
  std::vector<std::string> notes;
  Image image;
  try {
    image = decode_image(read_ros_image(settings.image, read_sibling, notes));
  } catch (const BadFile& error) {
    throw BadFile(fmt::format("its image {}: {}", settings.image, error.what()));
  }
  const Frame frame = settings.frame(image.height);
  return {.grid = value_or_throw(
              grid_from_ros(std::move(image), settings, options.unknown_cost, options.speed_mask)),
          .frame = frame,
          .notes = std::move(notes)};
}

LoadedMap decode_raster(TiffFile& tiff, const LoadOptions& options) {
  check_options_apply(MapFormat::table, options);
  GeoTiffReader raster(tiff);
  LoadedMap map{.grid = value_or_throw(
                    grid_from_table(raster.size.width, raster.size.height, raster.rows(), options.table)),
                .system = raster.system};
  if (raster.place) map.frame = raster.place->frame;
  if (raster.place && raster.place->is_flipped)
    map.notes.emplace_back("the raster's rows run from the south, and are turned over");
  return map;
}

Grid decode_ldtk(std::string_view text, const LoadOptions& options, const ReadSibling& read_sibling) {
  const std::vector<std::string>& layers = options.tiled.layers;
  if (layers.size() > 1 ||
      options != LoadOptions{.table = options.table, .tiled = {.layers = layers}, .level = options.level})
    throw BadFile("an LDtk project takes --level, one --layer, --blocked, --free and --value-cost");
  const auto read_level = [&](const std::string& path) -> Result<Json> {
    try {
      return decode_json(read_sibling(path));
    } catch (const BadFile& error) {
      return MapError{error.what()};
    }
  };
  return value_or_throw(grid_from_ldtk(
      decode_json(text), {options.level, layers.empty() ? "" : layers.front(), options.table}, read_level));
}

}  // namespace

std::vector<float> decode_heights(std::string_view bytes, const Grid& grid) {
  if (image_format_of(bytes) == ImageFormat::png) return decode_png_heights(bytes, grid);
  if (image_format_of(bytes) != ImageFormat::tiff) return value_or_throw(parse_heights(bytes, grid));
  TiffFile tiff(bytes);
  GeoTiffReader raster(tiff);
  return value_or_throw(heights_from_table(raster.size.width, raster.size.height, raster.rows(), grid));
}

void require_map_size(std::int64_t width, std::int64_t height) {
  if (const auto error = reading::check_map_size(width, height)) throw BadFile(*error);
}

Image decode_image(std::string_view bytes) {
  switch (image_format_of(bytes)) {
    case ImageFormat::netpbm:
      return value_or_throw(parse_netpbm(bytes));
    case ImageFormat::png:
      return decode_png(bytes);
    case ImageFormat::bmp:
      return decode_bmp(bytes);
    case ImageFormat::jpeg:
      return decode_jpeg(bytes);
    case ImageFormat::tiff:
      return decode_tiff(bytes);
    case ImageFormat::other:
      throw BadFile("the file is a GIF or WebP image, or the like; save it as PNG");
    case ImageFormat::none:
      break;
  }
  throw BadFile(bytes.empty()
                    ? "the file is empty"
                    : "the file is not an image that can be read: a PNG, BMP, JPEG, TIFF, PBM, PGM or PPM");
}

LoadedMap decode_map(std::string bytes, std::string_view extension, const LoadOptions& options,
                     const ReadSibling& read_sibling, const ListFolder& list_folder) {
  MapFormat format = value_or_throw(map_format_of(bytes, extension));
  if (image_format_of(bytes) == ImageFormat::tiff) {
    if (TiffFile tiff(bytes); tiff.tags().holds_values()) return decode_raster(tiff, options);
  }
  if (format == MapFormat::json && !is_world_json(bytes)) {
    if (is_ldtk(bytes, extension)) return {decode_ldtk(bytes, options, read_sibling)};
    format = MapFormat::tiled;
  }
  check_options_apply(format, options);
  switch (format) {
    case MapFormat::table:
      return {value_or_throw(parse_table(bytes, options.table)), frame_of_table(bytes)};
    case MapFormat::npy:
      return {value_or_throw(parse_npy(bytes, options.table))};
    case MapFormat::image: {
      Image image = decode_image(std::exchange(bytes, {}));
      return {value_or_throw(grid_from_image(std::move(image), options.image, options.unknown_cost))};
    }
    case MapFormat::ros:
      return decode_ros(bytes, options, read_sibling);
    case MapFormat::tiled:
      return decode_tiled(bytes, options.tiled, read_sibling, list_folder);
    case MapFormat::json:
      return decode_world(bytes);
    case MapFormat::letters:
      break;
  }
  return {value_or_throw(parse_map(bytes))};
}

}  // namespace taut::detail
