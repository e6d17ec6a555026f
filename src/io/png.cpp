#include <png.h>

#include <algorithm>
#include <array>
#include <csetjmp>
#include <cstdio>
#include <memory>
#include <new>
#include <vector>

#include "io/map_formats.hpp"
#include "taut/maps/formats.hpp"
#include "taut/maps/heights.hpp"
#include "taut/maps/image.hpp"

namespace taut::detail {
namespace {

/// libpng's simple interface applies gamma, which would move grays across a map's thresholds.
class PngReader {
 public:
  explicit PngReader(std::string_view bytes)
      : rest_(bytes),
        png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, on_error,
                                    [](png_structp, png_const_charp) {})),
        info_(png_create_info_struct(png_)) {}
  PngReader(const PngReader&) = delete;
  PngReader& operator=(const PngReader&) = delete;
  ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

  /// The size of the image.
  Rect read_header() {
    if (info_ == nullptr) throw std::bad_alloc();
    guarded([&] {
      png_set_read_fn(png_, this, on_read);
      png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
      // Text and color profiles are of no use here, and may be compressed out of all proportion.
      png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
      png_read_info(png_, info_);
    });
    const std::int64_t width = png_get_image_width(png_, info_);
    const std::int64_t height = png_get_image_height(png_, info_);
    require_map_size(width, height);
    constexpr std::size_t best_deflate_ratio = 1032;
    if (png_get_rowbytes(png_, info_) * height / best_deflate_ratio > rest_.size())
      throw BadFile("the PNG image is damaged: it is cut short");
    return {0, 0, static_cast<int>(width), static_cast<int>(height)};
  }

  Image read() {
    const Rect size = read_header();
    guarded([&] {
      png_set_expand(png_);
      png_set_scale_16(png_);
      png_set_benign_errors(png_, 0);  // Such as more pixels than the header gives.
      png_read_update_info(png_, info_);
    });
    Image image = blank_image(size.width, size.height);
    if (png_get_interlace_type(png_, info_) == PNG_INTERLACE_NONE) {
      read_pass(image, {0, 0}, {1, 1});
    } else {
      for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; ++pass) {
        read_pass(image, {PNG_PASS_START_COL(pass), PNG_PASS_START_ROW(pass)},
                  {PNG_PASS_COL_OFFSET(pass), PNG_PASS_ROW_OFFSET(pass)});
      }
    }
    return image;
  }

  /// The grays of a row as they are stored. Rows are taken in order, after the header.
  std::optional<MapError> read_levels(int y, std::span<double> levels) {
    if (y == 0) decode_samples();
    const std::size_t sample_bytes = png_get_bit_depth(png_, info_) / 8;
    const std::size_t channels = png_get_channels(png_, info_);
    const std::uint8_t* pixel = &samples_[y * png_get_rowbytes(png_, info_)];
    for (double& level : levels) {
      // Gray in three channels repeats with the period of one sample.
      if (channels >= 3 && !std::equal(pixel, pixel + 2 * sample_bytes, pixel + sample_bytes))
        return MapError{"the image has colors, and only grays are plain numbers"};
      level = sample_bytes == 1 ? pixel[0] : 256 * pixel[0] + pixel[1];
      pixel += channels * sample_bytes;
    }
    return std::nullopt;
  }

 private:
  static void on_error(png_structp png, png_const_charp message) {
    auto& text = static_cast<PngReader*>(png_get_error_ptr(png))->error_;
    std::snprintf(text.data(), text.size(), "%s", message);
    png_longjmp(png, 1);
  }

  static void on_read(png_structp png, png_bytep bytes, std::size_t count) {
    std::string_view& rest = static_cast<PngReader*>(png_get_io_ptr(png))->rest_;
    if (count > rest.size()) png_error(png, "it is cut short");
    std::copy_n(rest.begin(), count, bytes);
    rest.remove_prefix(count);
  }

  /// libpng reports an error by a long jump, so the calls must own nothing.
  template <class Calls>
  void guarded(Calls calls) {
    if (setjmp(png_jmpbuf(png_)) != 0)
      throw BadFile(std::string("the PNG image is damaged: ") + error_.data());
    calls();
  }

  /// The whole image at once, since it may be interlaced.
  void decode_samples() {
    int passes = 1;
    guarded([&] {
      if (png_get_color_type(png_, info_) == PNG_COLOR_TYPE_PALETTE) png_set_palette_to_rgb(png_);
      png_set_packing(png_);
      png_set_benign_errors(png_, 0);
      passes = png_set_interlace_handling(png_);
      png_read_update_info(png_, info_);
    });
    const std::size_t row_bytes = png_get_rowbytes(png_, info_);
    samples_.resize(row_bytes * png_get_image_height(png_, info_));
    for (std::size_t at = 0; at < passes * samples_.size(); at += row_bytes)
      guarded([&] { png_read_row(png_, &samples_[at % samples_.size()], nullptr); });
  }

  void read_pass(Image& image, Cell first, Cell step) {
    const int channels = png_get_channels(png_, info_);
    const std::size_t pixels = (image.width - first.x + step.x - 1) / step.x;
    std::vector<std::uint8_t> row(png_get_rowbytes(png_, info_));
    for (int y = first.y; y < image.height && pixels > 0; y += step.y) {
      guarded([&] { png_read_row(png_, row.data(), nullptr); });
      put_pixels(image, static_cast<std::size_t>(y) * image.width + first.x, step.x,
                 {row.data(), pixels * channels}, channels);
    }
  }

  std::string_view rest_;
  std::array<char, 128> error_{};
  png_structp png_;
  png_infop info_;
  std::vector<std::uint8_t> samples_;
};

}  // namespace

Image decode_png(std::string_view bytes) { return PngReader(bytes).read(); }

std::vector<float> decode_png_heights(std::string_view bytes, const Grid& grid) {
  PngReader reader(bytes);
  const Rect size = reader.read_header();
  const auto read_row = [&](int y, std::span<double> row) { return reader.read_levels(y, row); };
  return value_or_throw(heights_from_table(size.width, size.height, read_row, grid));
}

std::string encode_png(int width, int height, std::span<const std::uint8_t> samples) {
  const bool is_gray = samples.size() == static_cast<std::size_t>(width) * height;
  png_image png{.version = PNG_IMAGE_VERSION,
                .width = static_cast<png_uint_32>(width),
                .height = static_cast<png_uint_32>(height),
                .format = is_gray ? PNG_FORMAT_GRAY : PNG_FORMAT_RGB,
                .flags = PNG_IMAGE_FLAG_FAST};
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
  // Nearly all of this room stays untouched, and so costs nothing.
  const auto bytes = std::make_unique_for_overwrite<char[]>(size);
  if (png_image_write_to_memory(&png, bytes.get(), &size, 0, samples.data(), 0, nullptr) == 0)
    throw BadFile(std::string("the PNG image cannot be encoded: ") + png.message);
  return {bytes.get(), size};
}

}  // namespace taut::detail
