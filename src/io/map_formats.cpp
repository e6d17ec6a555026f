#include "io/map_formats.hpp"

#include <fmt/core.h>

#include <array>
#include <sstream>

#include "maps/errors.hpp"
#include "maps/text.hpp"
#include "maps/text_formats.hpp"

namespace taut::detail {
namespace {

enum class MapFormat : std::uint8_t { letters, table, npy, image, ros, tiled, world };

constexpr std::array<std::string_view, 7> map_format_names = {
    "a text map", "a table", "a NumPy array", "an image", "a ROS map", "a Tiled map", "a world file"};

bool is_png(std::string_view bytes) { return bytes.starts_with("\x89PNG"); }

/// A title may start with "BM" too, but it has no zero bytes.
bool is_bmp(std::string_view bytes) { return bytes.starts_with("BM") && check_is_text(bytes).has_value(); }

void refuse_foreign_format(std::string_view bytes) {
  using namespace std::string_view_literals;
  constexpr std::string_view as_png = "save it as PNG, PGM or BMP";
  constexpr std::array<std::array<std::string_view, 3>, 7> foreign = {{
      {"\xFF\xD8\xFF", "a JPEG image", as_png},
      {"GIF8", "a GIF image", as_png},
      {"II*\0"sv, "a TIFF image", as_png},
      {"MM\0*"sv, "a TIFF image", as_png},
      {"RIFF", "a WebP image or the like", as_png},
      {"PK\3\4", "a ZIP archive, such as .npz or .xlsx", "save the table as .npy or .csv"},
      {"\x1F\x8B", "compressed with gzip", "unpack it first"},
  }};
  for (const auto& [magic, kind, advice] : foreign) {
    if (bytes.starts_with(magic)) throw BadFile(fmt::format("the file is {}; {}", kind, advice));
  }
}

bool has_ros_key(std::string_view text) {
  Lines lines(text.substr(0, 4096));
  while (lines.next()) {
    if (is_keyword(lines.text().substr(0, 6), "image:")) return true;
  }
  return false;
}

MapFormat map_format_of(std::string_view bytes, std::string_view extension) {
  if (bytes.starts_with(npy_magic)) return MapFormat::npy;
  if (is_png(bytes) || is_bmp(bytes)) return MapFormat::image;
  refuse_foreign_format(bytes);
  if (extension == ".scen") throw BadFile("the file is a scenario, where a map is expected");
  if (extension == ".npy") return MapFormat::npy;
  if (extension == ".png" || extension == ".bmp" || extension == ".pgm") return MapFormat::image;
  if (extension == ".csv" || extension == ".tsv") return MapFormat::table;
  if (extension == ".yaml" || extension == ".yml") return MapFormat::ros;
  if (extension == ".tmx" || extension == ".tmj" || extension == ".json") return MapFormat::tiled;
  if (has_movingai_header(bytes)) return MapFormat::letters;
  if (is_netpbm(bytes)) return MapFormat::image;
  const std::string_view text = trimmed(without_byte_order_mark(bytes));
  if (text.starts_with('<') || text.starts_with('{')) return MapFormat::tiled;
  if (has_ros_key(bytes)) return MapFormat::ros;
  return looks_like_table(bytes) ? MapFormat::table : MapFormat::letters;
}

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
        "--blocked, --zero-cost, --free and --costmap are for a table");
  check(options.speed_mask.has_value(), format == MapFormat::ros, "--speed-mask is for a ROS map");
  check(options.tiled != TiledOptions{}, format == MapFormat::tiled,
        "--layer, --tiles, --property, --collision, --cost-property and --project are for a Tiled map");
}

LoadedMap decode_ros(std::string_view text, const LoadOptions& options, const ReadSibling& read_sibling) {
  const RosSettings settings = decode_ros_yaml(text);
  Image image;
  try {
    image = decode_image(read_sibling(settings.image));
  } catch (const BadFile& error) {
    throw BadFile(fmt::format("its image {}: {}", settings.image, error.what()));
  }
  const Frame frame = settings.frame(image.height);
  return {value_or_throw(grid_from_ros(std::move(image), settings, options.unknown_cost, options.speed_mask)),
          frame};
}

}  // namespace

void require_map_size(std::int64_t width, std::int64_t height) {
  if (const auto error = check_map_size(width, height)) throw BadFile(*error);
}

Image decode_image(std::string_view bytes) {
  if (is_png(bytes)) return decode_png(bytes);
  if (is_bmp(bytes)) return decode_bmp(bytes);
  if (is_netpbm(bytes)) return value_or_throw(parse_netpbm(bytes));
  refuse_foreign_format(bytes);
  throw BadFile(bytes.empty() ? "the file is empty" : "the file is not a PNG, PGM or BMP image");
}

LoadedMap decode_map(std::string bytes, std::string_view extension, const LoadOptions& options,
                     const ReadSibling& read_sibling, const FindNearby& find_nearby) {
  MapFormat format = map_format_of(bytes, extension);
  if (format == MapFormat::tiled && is_world_json(bytes)) format = MapFormat::world;
  check_options_apply(format, options);
  switch (format) {
    case MapFormat::table:
      return {value_or_throw(parse_table(bytes, options.table))};
    case MapFormat::npy: {
      const std::size_t size = bytes.size();
      std::istringstream stream(std::move(bytes));
      return {decode_npy(stream, size, options.table)};
    }
    case MapFormat::image: {
      Image image = decode_image(std::exchange(bytes, {}));
      return {value_or_throw(grid_from_image(std::move(image), options.image, options.unknown_cost))};
    }
    case MapFormat::ros:
      return decode_ros(bytes, options, read_sibling);
    case MapFormat::tiled:
      return decode_tiled(bytes, options.tiled, read_sibling, find_nearby);
    case MapFormat::world:
      return decode_world(bytes);
    case MapFormat::letters:
      break;
  }
  return {value_or_throw(parse_map(bytes))};
}

}  // namespace taut::detail
