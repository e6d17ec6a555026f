#include <tiffio.h>

#include <algorithm>
#include <array>
#include <cstdarg>
#include <cstdio>
#include <memory>
#include <string>
#include <vector>

#include "io/map_formats.hpp"
#include "taut/maps/image.hpp"

namespace taut::detail {
namespace {

/// The bytes as libtiff reads them, and the first error that it finds.
struct TiffSource {
  std::string_view bytes;
  std::uint64_t at = 0;
  std::array<char, 160> error{};

  static TiffSource& of(thandle_t handle) { return *static_cast<TiffSource*>(handle); }

  static tmsize_t read(thandle_t handle, void* into, tmsize_t count) {
    TiffSource& source = of(handle);
    if (source.at > source.bytes.size()) return 0;
    const std::size_t copied = source.bytes.copy(static_cast<char*>(into), count, source.at);
    source.at += copied;
    return static_cast<tmsize_t>(copied);
  }

  static toff_t seek(thandle_t handle, toff_t offset, int origin) {
    TiffSource& source = of(handle);
    const std::uint64_t from = origin == SEEK_CUR ? source.at : source.bytes.size();
    return source.at = offset + (origin == SEEK_SET ? 0 : from);
  }

  static int note_error(TIFF* /*tiff*/, void* handle, const char* /*module*/, const char* format,
                        va_list values) {
    auto& error = of(handle).error;
    if (error[0] == '\0') std::vsnprintf(error.data(), error.size(), format, values);
    return 1;
  }

  [[nodiscard]] BadFile damage() const {
    return BadFile(std::string("the TIFF image is damaged: ") + error.data());
  }
};

using Tiff = std::unique_ptr<TIFF, void (*)(TIFF*)>;

Tiff open_tiff(TiffSource& source) {
  constexpr tmsize_t max_strip_bytes = 4 * Grid::max_cells;
  const auto write_nothing = [](thandle_t, void*, tmsize_t) -> tmsize_t { return -1; };
  const auto close = [](thandle_t) { return 0; };
  const auto size = [](thandle_t handle) -> toff_t { return TiffSource::of(handle).bytes.size(); };
  const auto ignore = [](TIFF*, void*, const char*, const char*, va_list) { return 1; };
  const std::unique_ptr<TIFFOpenOptions, void (*)(TIFFOpenOptions*)> options(TIFFOpenOptionsAlloc(),
                                                                             TIFFOpenOptionsFree);
  if (!options) throw std::bad_alloc();
  TIFFOpenOptionsSetMaxSingleMemAlloc(options.get(), max_strip_bytes);
  TIFFOpenOptionsSetErrorHandlerExtR(options.get(), TiffSource::note_error, &source);
  TIFFOpenOptionsSetWarningHandlerExtR(options.get(), ignore, nullptr);
  Tiff tiff(TIFFClientOpenExt("image", "rm", &source, TiffSource::read, write_nothing, TiffSource::seek,
                              close, size, nullptr, nullptr, options.get()),
            TIFFClose);
  if (!tiff) throw source.damage();
  return tiff;
}

template <class Value = std::uint16_t>
Value tiff_field(TIFF* tiff, std::uint32_t tag) {
  Value value = 0;
  TIFFGetFieldDefaulted(tiff, tag, &value);
  return value;
}

TiffTags tags_of(TIFF* tiff) {
  // libtiff learns of such a tag only from a file that has it.
  const auto has_tag = [&](int tag) { return TIFFFindField(tiff, tag, TIFF_ANY) != nullptr; };
  return {.bits_per_sample = tiff_field(tiff, TIFFTAG_BITSPERSAMPLE),
          .samples_per_pixel = tiff_field(tiff, TIFFTAG_SAMPLESPERPIXEL),
          .sample_format = tiff_field(tiff, TIFFTAG_SAMPLEFORMAT),
          .photometric = tiff_field(tiff, TIFFTAG_PHOTOMETRIC),
          .orientation = tiff_field(tiff, TIFFTAG_ORIENTATION),
          .is_geotiff = std::any_of(geotiff_tags.begin(), geotiff_tags.end(), has_tag)};
}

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
  TiffSource source{bytes};
  const Tiff tiff = open_tiff(source);
  const auto width = tiff_field<std::uint32_t>(tiff.get(), TIFFTAG_IMAGEWIDTH);
  const auto height = tiff_field<std::uint32_t>(tiff.get(), TIFFTAG_IMAGELENGTH);
  require_map_size(width, height);
  if (const auto error = check_tiff(tags_of(tiff.get()))) throw BadFile(*error);
  constexpr std::size_t most_pixels_per_byte =
      std::size_t{8} * Grid::max_side;  // A fax's blank row takes a bit.
  if (std::size_t{width} * height / most_pixels_per_byte > bytes.size())
    throw BadFile("the TIFF image is damaged: it is cut short");
  const bool is_premultiplied = keep_colors_as_stored(tiff.get());

  // Pages that a damaged file never fills cost nothing.
  const auto pixels = std::make_unique_for_overwrite<std::uint32_t[]>(std::size_t{width} * height);
  source.error = {};
  if (TIFFReadRGBAImageOriented(tiff.get(), width, height, pixels.get(), ORIENTATION_TOPLEFT, 1) == 0 ||
      source.error[0] != '\0')
    throw source.damage();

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
