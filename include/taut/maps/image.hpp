#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "taut/grid.hpp"
#include "taut/maps.hpp"

namespace taut {

/// Pixels as a map needs them, row by row from the top.
struct Image {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> gray;
  std::vector<std::uint8_t> alpha;  ///< Empty if every pixel is opaque.
};

/// An image from decoded samples with 1 to 4 channels: gray, gray and alpha, RGB or RGBA. They must be the
/// file's own values, with no color profile applied and alpha not premultiplied.
Result<Image> make_image(int width, int height, int channels, std::span<const std::uint8_t> samples);
Result<Image> make_image(int width, int height, int channels, std::span<const std::uint16_t> samples);

/// Whether the bytes start as a Netpbm file does.
[[nodiscard]] bool is_netpbm(std::string_view bytes);

/// Reads a PGM or a PPM, plain or raw, of up to 16 bits.
Result<Image> parse_netpbm(std::string_view bytes);

/// The grays as a raw PGM.
[[nodiscard]] std::string format_pgm(const Image& image);

/// In a grid made from an image, free cells have the terrain `.` and walls `@`. A cell with an occupancy from
/// 1 to 99 costs one more than that, and has this terrain plus its occupancy.
inline constexpr std::uint8_t occupancy_terrain = 128;

/// How to read an image that comes without ROS settings.
struct ImageOptions {
  /// Grays below this are blocked. Without it, those below 128 are, or under `as_costs` only black.
  std::optional<int> threshold;

  /// Costs rise from 1 at white to 100 just short of black.
  bool as_costs = false;

  friend bool operator==(const ImageOptions&, const ImageOptions&) = default;
};

/// Dark is blocked, and the image lies on white. With no options, gray 205 is unknown if all the others are
/// 0, 254 or 255, as robots' mapping tools write them.
Result<Grid> grid_from_image(Image image, const ImageOptions& options = {}, float unknown_cost = blocked);

/// The image that `grid_from_image` reads back as this grid. It fails on a cost other than 1, or under
/// `as_costs` on one that is not a whole number up to 100.
Result<Image> image_from_grid(const Grid& grid, bool as_costs = false);

}  // namespace taut
