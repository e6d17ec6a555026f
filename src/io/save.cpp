#include <fmt/core.h>

#include <array>
#include <string>
#include <system_error>
#include <vector>

#include "io/file_errors.hpp"
#include "io/map_formats.hpp"
#include "io/table_files.hpp"
#include "taut/io/map_files.hpp"
#include "taut/maps/grid_rows.hpp"
#include "taut/maps/reading.hpp"
#include "taut/maps/world.hpp"

namespace taut {
namespace {

using detail::value_or_throw;
using Notes = std::vector<std::string>;

bool is_ros_extension(std::string_view extension) { return extension == ".yaml" || extension == ".yml"; }

/// The name of a ROS map's image. A file is replaced only if the old map's YAML names it.
std::filesystem::path ros_image_name(const std::filesystem::path& yaml) {
  std::error_code missing;
  std::string old_image;
  try {
    if (is_regular_file(yaml, missing)) old_image = detail::decode_ros_yaml(read_file(yaml)).image;
  } catch (const detail::BadFile&) {
    old_image.clear();  // What is being replaced was no ROS map.
  }
  std::string name = yaml.stem().string() + ".pgm";
  for (int number = 2; name != old_image && exists(yaml.parent_path() / name, missing); ++number)
    name = fmt::format("{}-{}.pgm", yaml.stem().string(), number);
  return name;
}

void write_ros_map(const Grid& grid, const Frame& frame, const std::filesystem::path& file) {
  RosMap map = value_or_throw(ros_from_grid(grid, frame));
  map.settings.image = ros_image_name(file).string();
  OutputFile yaml(file);
  OutputFile image(file.parent_path() / map.settings.image);
  yaml.write(detail::encode_ros_yaml(map.settings));
  image.write(format_pgm(map.image));
  // Both are on the disk before either takes an old file's place.
  yaml.flush();
  image.commit();
  yaml.commit();
}

void write_map(const Grid& grid, const Frame& frame, const std::filesystem::path& file,
               const SaveOptions& options) {
  const std::string extension = lower_extension(file);
  if (is_ros_extension(extension)) {
    write_ros_map(grid, frame, file);
  } else if (extension == ".json") {
    write_file(file, detail::encode_world(grid, std::nullopt, {}, {}));
  } else if (extension == ".map" || extension == ".txt") {
    write_file(file, value_or_throw(extension == ".map" ? format_movingai(grid) : format_drawing(grid)));
  } else if (extension == ".png" || extension == ".pgm") {
    const Image image = value_or_throw(image_from_grid(grid, options.image_as_costs));
    write_file(file, extension == ".png" ? detail::encode_png(image.width, image.height, image.gray)
                                         : format_pgm(image));
  } else if (extension == ".csv" || extension == ".npy") {
    if (const auto error = reading::check_is_plain(grid)) throw detail::BadFile(*error);
    GridRows rows(grid);
    detail::write_table(grid.width(), grid.height(), file, [&](int y) { return rows.costs(y); });
  } else {
    throw detail::BadFile(
        "a map's name must end in .json (a world file), .map (Moving AI), .txt (a drawing), .csv, .npy, "
        ".png, .pgm or .yaml (ROS)");
  }
}

/// The unknown cells that the file will show as plain walls or plain free cells.
std::int64_t count_lost_unknown(const Grid& grid, std::string_view extension, const SaveOptions& options) {
  if (extension == ".json") return 0;
  const bool marks_unknown = is_ros_extension(extension) ||
                             ((extension == ".png" || extension == ".pgm") && !options.image_as_costs);
  const UnknownCells unknown = count_unknown(grid);
  return marks_unknown ? unknown.free : unknown.all;
}

/// The terrains in the grid that say more than a cost and that the file will not have, each after a space.
std::string lost_terrains(const Grid& grid, std::string_view extension) {
  GridRows rows(grid);
  std::array<bool, 256> is_present{};
  for (int y = 0; y < grid.height(); ++y) {
    for (const std::uint8_t terrain : rows.terrain(y)) is_present[terrain] = true;
  }
  const std::string_view harmless = extension == ".map" ? ".@#?123456789GSOTW" : ".@#?123456789";
  std::string found;
  for (std::uint8_t terrain = 1; terrain < occupancy_terrain; ++terrain) {
    if (is_present[terrain] && harmless.find(static_cast<char>(terrain)) == std::string_view::npos)
      found += ' ' + terrain_name(terrain);
  }
  return found;
}

Notes notes_on_place(const LoadedMap& map, std::string_view extension) {
  const bool is_ros = is_ros_extension(extension);
  Notes notes;
  if (map.frame && !is_ros && extension != ".json") {
    const auto& [x, y, yaw] = map.frame->origin;
    notes.push_back(
        fmt::format("the frame ({} m a cell, origin {}, {}, yaw {}) is left out; .yaml and .json keep it",
                    map.frame->resolution, x, y, yaw));
  }
  if (!map.frame && is_ros)
    notes.emplace_back("the map has no frame, so it is written at 1 m a cell from origin 0, 0");
  if (map.system.is_known()) notes.emplace_back("the coordinate system is left out");
  if (map.first_tile != Cell{}) {
    notes.push_back(fmt::format("cell 0,0 is Tiled's tile {},{}, which the new file does not record",
                                map.first_tile.x, map.first_tile.y));
  }
  return notes;
}

}  // namespace

std::string format_world(const LoadedMap& map) {
  return detail::encode_world(map.grid, map.frame, map.query, map.viewer);
}

std::vector<std::string> save_map(const LoadedMap& map, const std::filesystem::path& file,
                                  const SaveOptions& options) {
  const std::string extension = lower_extension(file);
  Notes notes = notes_on_place(map, extension);
  if (extension == ".json") {
    detail::naming_the_file(file, [&] { write_file(file, format_world(map)); });
    return notes;
  }
  detail::naming_the_file(file, [&] { write_map(map.grid, map.frame.value_or(Frame{}), file, options); });
  if (!map.query.is_empty()) notes.emplace_back("the saved query is left out; .json keeps it");
  if (!map.viewer.is_null()) notes.emplace_back("the viewer's settings are left out; .json keeps them");
  if (const std::int64_t lost = count_lost_unknown(map.grid, extension, options); lost > 0)
    notes.push_back(
        fmt::format("{} unknown cells keep their cost, but are no longer marked as unknown", lost));
  if (const std::string letters = lost_terrains(map.grid, extension); !letters.empty())
    notes.push_back(fmt::format("the terrains{} become plain cells and walls; .json keeps them", letters));
  return notes;
}

void save(const Grid& grid, const std::filesystem::path& file, const SaveOptions& options) {
  if (const std::int64_t lost = count_lost_unknown(grid, lower_extension(file), options); lost > 0)
    throw FileError(file,
                    fmt::format("{} cells would no longer be marked as unknown; save_map allows that", lost));
  detail::naming_the_file(file, [&] { write_map(grid, {}, file, options); });
}

}  // namespace taut
