#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_BMP
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#include <stb_image.h>

#include <climits>
#include <cstdlib>
#include <memory>
#include <new>

#include "io/little_endian.hpp"
#include "io/map_formats.hpp"

namespace taut::detail {
namespace {

/// stb_image makes up the pixels and the colors that a file lacks, so we see to it that it lacks none.
void check_bmp(std::string_view bytes) {
  constexpr std::size_t file_header = 14;
  constexpr std::size_t least_info_header = 40;
  if (bytes.size() < file_header + least_info_header) throw BadFile("the BMP image is cut short");
  const std::uint64_t offset = little_endian(bytes.substr(10, 4));
  const std::uint64_t info_header = little_endian(bytes.substr(14, 4));
  const std::int64_t width = static_cast<std::int32_t>(little_endian(bytes.substr(18, 4)));
  const std::int64_t height =
      std::abs(std::int64_t{static_cast<std::int32_t>(little_endian(bytes.substr(22, 4)))});
  const std::uint64_t depth = little_endian(bytes.substr(28, 2));
  const std::uint64_t compression = little_endian(bytes.substr(30, 4));
  if (info_header < least_info_header || (compression != 0 && compression != 3))
    throw BadFile("run-length encoded and OS/2 bitmaps are not read; save it uncompressed, or as PNG");
  require_map_size(width, height);
  const std::uint64_t stride = (width * depth + 31) / 32 * 4;
  if (offset < file_header + info_header || offset + stride * height > bytes.size() || bytes.size() > INT_MAX)
    throw BadFile("the BMP image is cut short");

  if (depth != 1 && depth != 4 && depth != 8) return;
  const std::uint64_t colors = (offset - file_header - info_header) / 4;
  for (std::int64_t y = 0; y < height && colors < 1U << depth; ++y) {
    for (std::uint64_t bit = 0; bit < width * depth; bit += depth) {
      const auto byte = static_cast<unsigned char>(bytes[offset + y * stride + bit / 8]);
      if ((byte >> (8 - depth - bit % 8)) % (1U << depth) >= colors)
        throw BadFile("the BMP image is damaged: a pixel's color is not in its palette");
    }
  }
}

}  // namespace

Image decode_bmp(std::string_view bytes) {
  check_bmp(bytes);
  int width = 0;
  int height = 0;
  int channels = 0;
  const std::unique_ptr<stbi_uc, void (*)(void*)> samples(
      stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()),
                            &width, &height, &channels, 0),
      stbi_image_free);
  if (!samples && stbi_failure_reason() == std::string_view("outofmem")) throw std::bad_alloc();
  if (!samples) throw BadFile(std::string("the BMP image is damaged: ") + stbi_failure_reason());
  const std::span<const std::uint8_t> all(samples.get(), static_cast<std::size_t>(width) * height * channels);
  return value_or_throw(make_image(width, height, channels, all));
}

}  // namespace taut::detail
