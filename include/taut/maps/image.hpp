#pragma once

#include <array>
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
  std::vector<std::uint8_t> gray;   ///< The luma, where a pixel has a color.
  std::vector<std::uint8_t> alpha;  ///< Empty if every pixel is opaque.
  std::vector<std::uint8_t> mean;   ///< Of red, green and blue. Empty if it is the same as `gray`.
};

/// An image from decoded samples with 1 to 4 channels: gray, gray and alpha, RGB or RGBA. They must be the
/// file's own values, with no color profile applied and alpha not premultiplied.
Result<Image> make_image(int width, int height, int channels, std::span<const std::uint8_t> samples);
Result<Image> make_image(int width, int height, int channels, std::span<const std::uint16_t> samples);

inline constexpr std::uint8_t opaque_alpha = 255;

/// A black image, for a decoder that fills it with `put_pixels` as it goes. `Grid::fits` must accept the
/// size.
[[nodiscard]] Image blank_image(std::int64_t width, std::int64_t height);

/// Stores a run of pixels, with samples as for `make_image`, at the index `first` and at every `stride` after
/// it. All must lie within the image.
void put_pixels(Image& image, std::size_t first, std::size_t stride, std::span<const std::uint8_t> samples,
                int channels);

/// Whether the bytes start as a Netpbm file does.
[[nodiscard]] bool is_netpbm(std::string_view bytes);

/// Reads a PBM, a PGM or a PPM, plain or raw, of up to 16 bits.
Result<Image> parse_netpbm(std::string_view bytes);

/// A TIFF file with one of these tags is a raster of a GIS.
inline constexpr std::array<int, 5> geotiff_tags = {33550, 33922, 34264, 34735, 42113};

/// What a TIFF file says of its samples, in the format's own numbers.
struct TiffTags {
  int bits_per_sample = 1;
  int samples_per_pixel = 1;
  int sample_format = 1;
  int photometric = 0;
  int orientation = 1;
  bool is_geotiff = false;

  /// Whether it is a table of costs or heights, and no picture.
  [[nodiscard]] bool holds_values() const { return is_geotiff || sample_format != 1; }
};

/// An error if the file is no picture, or one that decoders would read differently.
[[nodiscard]] std::optional<MapError> check_tiff(const TiffTags& tags);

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

/// Dark is blocked, and the image lies on white. With no options, gray 205 is unknown if the image looks
/// like a robot's map: its commonest light gray is 254, or apart from white is 205.
Result<Grid> grid_from_image(Image image, const ImageOptions& options = {}, float unknown_cost = blocked);

/// The image that `grid_from_image` reads back as this grid. It fails on a cost other than 1, or under
/// `as_costs` on one that is not a whole number up to 100.
Result<Image> image_from_grid(const Grid& grid, bool as_costs = false);

}  // namespace taut
