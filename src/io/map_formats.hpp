#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "taut/fleet.hpp"
#include "taut/io/map_files.hpp"
#include "taut/maps/npy.hpp"
#include "taut/maps/ros.hpp"

namespace taut::detail {

/// What a format throws. Whoever opened the file adds its name.
class BadFile : public std::runtime_error {
 public:
  explicit BadFile(const MapError& error)
      : std::runtime_error(error.message()), is_too_large(error.is_too_large) {}
  explicit BadFile(const std::string& cause) : std::runtime_error(cause) {}

  bool is_too_large = false;
};

/// A file that a map names is not there.
class MissingFile : public BadFile {
 public:
  using BadFile::BadFile;
};

template <class Value>
Value value_or_throw(Result<Value> result) {
  if (!result) throw BadFile(result.error());
  return *std::move(result);
}

/// Throws unless a grid can have this size.
void require_map_size(std::int64_t width, std::int64_t height);

/// Gives the bytes of a file that a map names: an image, a tileset or a template.
using ReadSibling = std::function<std::string(const std::string& name)>;

/// Gives the files of the map's folder, or of one above it.
using ListFolder = std::function<std::vector<std::string>(int levels_up)>;

/// Tells the format from the bytes and the lower-case extension, and reads it.
LoadedMap decode_map(std::string bytes, std::string_view extension, const LoadOptions& options,
                     const ReadSibling& read_sibling, const ListFolder& list_folder = {});

/// Tells the format from the bytes.
Image decode_image(std::string_view bytes);

Image decode_png(std::string_view bytes);
Image decode_bmp(std::string_view bytes);
Image decode_jpeg(std::string_view bytes);
Image decode_tiff(std::string_view bytes);

std::vector<float> decode_png_heights(std::string_view bytes, const Grid& grid);

/// From a PNG image, a TIFF raster, or else what `parse_heights` takes.
std::vector<float> decode_heights(std::string_view bytes, const Grid& grid);

/// From one sample a pixel, or three for color.
std::string encode_png(int width, int height, std::span<const std::uint8_t> samples);

RosSettings decode_ros_yaml(std::string_view text);
std::string encode_ros_yaml(const RosSettings& settings);

Json decode_json(std::string_view text);

/// Whether the text is a JSON object with the key that marks a world file.
bool is_world_json(std::string_view text);
LoadedMap decode_world(std::string_view text);
std::string encode_world(const Grid& grid, const std::optional<Frame>& frame, const SavedQuery& query,
                         const Json& viewer);

std::vector<Timetable> decode_timetables(std::string_view text);

LoadedMap decode_tiled(std::string_view text, TiledOptions options, const ReadSibling& read_sibling,
                       const ListFolder& list_folder);

}  // namespace taut::detail
