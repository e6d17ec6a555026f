#include <algorithm>
#include <memory>
#include <vector>

#include "io/tiff_file.hpp"

namespace taut::detail {
namespace {

/// libtiff would multiply the colors by alpha, unless it takes them to be multiplied already. Says whether
/// they really are.
bool keep_colors_as_stored(TIFF* tiff) {
  std::uint16_t count = 0;
  const std::uint16_t* kinds = nullptr;
  TIFFGetFieldDefaulted(tiff, TIFFTAG_EXTRASAMPLES, &count, &kinds);
  if (count == 0) return false;
  std::vector<std::uint16_t> claimed(kinds, kinds + count);
  const bool is_premultiplied = claimed[0] == EXTRASAMPLE_ASSOCALPHA;
  if (claimed[0] == EXTRASAMPLE_UNASSALPHA) claimed[0] = EXTRASAMPLE_ASSOCALPHA;
  TIFFSetField(tiff, TIFFTAG_EXTRASAMPLES, count, claimed.data());
  return is_premultiplied;
}

}  // namespace

Image decode_tiff(std::string_view bytes) {
  TiffFile tiff(bytes);
  const auto width = static_cast<std::uint32_t>(tiff.size().width);
  const auto height = static_cast<std::uint32_t>(tiff.size().height);
  if (const auto error = check_tiff(tiff.tags())) throw BadFile(*error);
  const bool is_premultiplied = keep_colors_as_stored(tiff.get());

  // Pages that a damaged file never fills cost nothing.
  const auto pixels = std::make_unique_for_overwrite<std::uint32_t[]>(std::size_t{width} * height);
  tiff.check([&] {
    return TIFFReadRGBAImageOriented(tiff.get(), width, height, pixels.get(), ORIENTATION_TOPLEFT, 1) != 0;
  });

  Image image = blank_image(width, height);
  std::vector<std::uint8_t> row(std::size_t{4} * width);
  for (std::size_t first = 0; first < image.gray.size(); first += width) {
    std::uint8_t* sample = row.data();
    for (const std::uint32_t pixel : std::span(&pixels[first], width)) {
      const unsigned alpha = TIFFGetA(pixel);
      for (const unsigned color : {TIFFGetR(pixel), TIFFGetG(pixel), TIFFGetB(pixel)})
        *sample++ = is_premultiplied && alpha != 0 ? std::min(color * opaque_alpha / alpha, 255U) : color;
      *sample++ = alpha;
    }
    put_pixels(image, first, 1, row, 4);
  }
  return image;
}

}  // namespace taut::detail
