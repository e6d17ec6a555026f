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
#include <string>
#include <utility>

#include "io/map_formats.hpp"
#include "taut/maps/reading.hpp"

namespace taut::detail {
namespace {

constexpr std::size_t bmp_file_header = 14;

enum BmpCompression : std::uint8_t { uncompressed, runs_of_bytes, runs_of_nibbles, bit_fields };

struct BmpHeader {
  explicit BmpHeader(std::string_view bytes) {
    constexpr std::size_t least_info_header = 40;
    if (bytes.size() < bmp_file_header + least_info_header) throw BadFile("the BMP image is cut short");
    offset = reading::little_endian(bytes.substr(10, 4));
    info_header = reading::little_endian(bytes.substr(14, 4));
    width = static_cast<std::int32_t>(reading::little_endian(bytes.substr(18, 4)));
    height = std::abs(std::int64_t{static_cast<std::int32_t>(reading::little_endian(bytes.substr(22, 4)))});
    depth = reading::little_endian(bytes.substr(28, 2));
    compression = reading::little_endian(bytes.substr(30, 4));
    if (info_header < least_info_header || compression > bit_fields)
      throw BadFile("the BMP image is from OS/2, or of another rare kind; save it as PNG");
    require_map_size(width, height);
    if (offset < bmp_file_header + info_header || offset > bytes.size())
      throw BadFile("the BMP image is cut short");
  }

  [[nodiscard]] std::uint64_t stride() const { return (width * depth + 31) / 32 * 4; }

  std::uint64_t offset;
  std::uint64_t info_header;
  std::int64_t width;
  std::int64_t height;
  std::uint64_t depth;
  std::uint64_t compression;
};

/// Walks over run-length encoded pixels, and calls `put(x, y, index)` for each that the file gives.
template <class Put>
void for_each_run_pixel(std::string_view runs, const BmpHeader& header, Put put) {
  const auto take = [&](std::size_t count) {
    if (count > runs.size()) throw BadFile("the BMP image is cut short");
    return reinterpret_cast<const std::uint8_t*>(std::exchange(runs, runs.substr(count)).data());
  };
  enum Escape : std::uint8_t { end_of_row, end_of_image, skip };
  const bool has_nibbles = header.compression == runs_of_nibbles;
  for (std::int64_t x = 0, y = 0; y < header.height;) {
    const std::uint8_t* const code = take(2);
    const bool is_run = code[0] != 0;
    if (is_run || code[1] > skip) {
      const int count = code[is_run ? 0 : 1];
      const std::uint8_t* const values =
          is_run ? code + 1 : take(has_nibbles ? (count + 3) / 4 * 2 : (count + 1) / 2 * 2);
      // Some writers encode the padding of a row too.
      for (int i = 0; i < count && x < header.width; ++i, ++x) {
        const std::uint8_t byte = values[is_run ? 0 : i >> static_cast<int>(has_nibbles)];
        put(x, y, has_nibbles ? (byte >> (4 - i % 2 * 4)) % 16 : byte);
      }
    } else if (code[1] == skip) {
      const std::uint8_t* const offset = take(2);
      x += offset[0];
      y += offset[1];
    } else {
      x = 0;
      y = code[1] == end_of_row ? y + 1 : header.height;
    }
  }
}

/// The same file with a byte for each pixel, since stb_image reads no runs. Skipped pixels get color 0.
std::string without_runs(std::string_view bytes, BmpHeader header) {
  const std::string_view runs = bytes.substr(header.offset);
  // A file that is cut short is refused before any memory is set aside.
  std::int64_t given = 0;
  for_each_run_pixel(runs, header, [&](auto...) { ++given; });
  if (given * 2 < header.width * header.height) throw BadFile("the BMP image leaves out most of its pixels");
  std::string plain(bytes.substr(0, header.offset));
  plain.replace(28, 6, std::string_view("\x08\0\0\0\0\0", 6));
  header.depth = 8;
  const std::uint64_t stride = header.stride();
  plain.resize(header.offset + stride * header.height);
  for_each_run_pixel(runs, header, [&](std::int64_t x, std::int64_t y, int index) {
    plain[header.offset + y * stride + x] = static_cast<char>(index);
  });
  return plain;
}

/// stb_image makes up the pixels and the colors that a file lacks, so we see to it that it lacks none.
void check_bmp(std::string_view bytes, const BmpHeader& header) {
  const auto [offset, info_header, width, height, depth, compression] = header;
  const std::uint64_t stride = header.stride();
  if (offset + stride * height > bytes.size() || bytes.size() > INT_MAX)
    throw BadFile("the BMP image is cut short");

  if (depth != 1 && depth != 4 && depth != 8) return;
  const std::uint64_t colors = (offset - bmp_file_header - info_header) / 4;
  for (std::int64_t y = 0; y < height && colors < 1U << depth; ++y) {
    for (std::uint64_t bit = 0; bit < width * depth; bit += depth) {
      const auto byte = static_cast<unsigned char>(bytes[offset + y * stride + bit / 8]);
      if ((byte >> (8 - depth - bit % 8)) % (1U << depth) >= colors)
        throw BadFile("the BMP image is damaged: a pixel's color is not in its palette");
    }
  }
}

Image decode_plain_bmp(std::string_view bytes) {
  const BmpHeader header(bytes);
  check_bmp(bytes, header);
  // Only bit fields give a meaning to a fourth byte.
  const int channels = header.compression == bit_fields ? 4 : 3;
  int width = 0;
  int height = 0;
  const std::unique_ptr<stbi_uc, void (*)(void*)> samples(
      stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()),
                            &width, &height, nullptr, channels),
      stbi_image_free);
  if (!samples && stbi_failure_reason() == std::string_view("outofmem")) throw std::bad_alloc();
  if (!samples) throw BadFile(std::string("the BMP image is damaged: ") + stbi_failure_reason());
  const std::span<const std::uint8_t> all(samples.get(), static_cast<std::size_t>(width) * height * channels);
  return value_or_throw(make_image(width, height, channels, all));
}

}  // namespace

Image decode_bmp(std::string_view bytes) {
  const BmpHeader header(bytes);
  const bool has_runs = header.compression == runs_of_bytes || header.compression == runs_of_nibbles;
  return has_runs ? decode_plain_bmp(without_runs(bytes, header)) : decode_plain_bmp(bytes);
}

}  // namespace taut::detail
