#include <string>

#include "taut/maps/image.hpp"

namespace taut {

std::optional<MapError> check_tiff(const TiffTags& tags) {
  constexpr int palette = 3;  // Those before it are two kinds of gray, and RGB.
  constexpr int ycbcr = 6;
  if (tags.holds_values()) {
    return MapError{
        "the TIFF file holds a raster of values, which is no picture; `taut convert` turns it into a world "
        "file"};
  }
  const bool is_deep_gray =
      tags.bits_per_sample == 16 && tags.samples_per_pixel == 1 && tags.photometric == 1;
  if ((tags.bits_per_sample > 8 && !is_deep_gray) ||
      (tags.photometric > palette && tags.photometric != ycbcr))
    return MapError{"a TIFF image needs gray of up to 16 bits, or RGB of 8; save it as PNG"};
  if (tags.orientation != 1)
    return MapError{
        "the TIFF image is stored turned or mirrored, which programs read differently; save it as PNG"};
  return std::nullopt;
}

}  // namespace taut
