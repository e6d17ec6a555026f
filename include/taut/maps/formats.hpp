#pragma once

#include <cstdint>
#include <string_view>

#include "taut/maps.hpp"
#include "taut/names.hpp"

namespace taut {

/// `letters` is a drawing or a Moving AI map. `json` is a world file if it has that format's key, and
/// otherwise an LDtk project or a Tiled map.
enum class MapFormat : std::uint8_t { letters, table, npy, image, ros, tiled, json };

template <>
inline constexpr auto names<MapFormat> = std::to_array<std::string_view>({"letters", "table", "npy", "image",
                                                                          "ros", "tiled", "json"});

/// `other` is an image that is known by its first bytes, but that Taut has no decoder for, such as a GIF.
enum class ImageFormat : std::uint8_t { none, netpbm, png, bmp, jpeg, tiff, other };

template <>
inline constexpr auto names<ImageFormat> = std::to_array<std::string_view>({"none", "netpbm", "png", "bmp",
                                                                            "jpeg", "tiff", "other"});

/// Tells a map's format from its bytes and its extension in lower case, such as ".csv". It fails on a file
/// that is known to be something else, such as an archive.
Result<MapFormat> map_format_of(std::string_view bytes, std::string_view extension);

[[nodiscard]] ImageFormat image_format_of(std::string_view bytes);

}  // namespace taut
