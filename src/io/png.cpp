#include <png.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <vector>

#include "io/scene.hpp"
#include "taut/io/picture.hpp"

namespace taut {
namespace {

using detail::Rgb;

constexpr int channels = 3;

unsigned channel(Rgb color, int index) { return color >> (16 - 8 * index) & 0xFF; }

/// How much of each pixel one layer's strokes cover, so that where they overlap they do not darken.
class Coverage {
 public:
  Coverage(int width, int height)
      : width_(width), height_(height), shares_(static_cast<std::size_t>(width) * height) {}

  /// Positions and the width are in pixels.
  void add(Point from, Point to, double width) {
    const double reach = std::max(width, 1.0) / 2 + 0.5;
    const double strength = 255 * std::min(width, 1.0);
    const double dx = to.x - from.x;
    const double dy = to.y - from.y;
    const double inverse_square = from == to ? 0 : 1 / (dx * dx + dy * dy);
    const auto x_at = [&](double y) { return from.x + dx * std::clamp((y - from.y) / dy, 0.0, 1.0); };

    const auto [top, bottom] = pixels_between(from.y, to.y, reach, height_);
    for (int y = top; y < bottom; ++y) {
      const auto [left, right] =
          dy == 0 ? pixels_between(from.x, to.x, reach, width_)
                  : pixels_between(x_at(y + 0.5 - reach), x_at(y + 0.5 + reach), reach, width_);
      for (int x = left; x < right; ++x) {
        std::uint8_t& share = shares_[static_cast<std::size_t>(y) * width_ + x];
        if (share + 1 > strength) continue;
        const Point offset{x + 0.5 - from.x, y + 0.5 - from.y};
        const double along = std::clamp((offset.x * dx + offset.y * dy) * inverse_square, 0.0, 1.0);
        const Point gap{offset.x - along * dx, offset.y - along * dy};
        const double cover = std::clamp(reach - std::sqrt(gap.x * gap.x + gap.y * gap.y), 0.0, 1.0);
        share = std::max(share, static_cast<std::uint8_t>(strength * cover));
      }
    }
  }

  [[nodiscard]] const std::vector<std::uint8_t>& shares() const { return shares_; }

 private:
  /// The half-open range of pixels whose centers are within reach of a span.
  static std::array<int, 2> pixels_between(double a, double b, double reach, int size) {
    const auto pixel = [&](double edge) { return static_cast<int>(std::clamp<double>(edge + 0.5, 0, size)); };
    return {pixel(std::min(a, b) - reach), pixel(std::max(a, b) + reach)};
  }

  int width_;
  int height_;
  std::vector<std::uint8_t> shares_;
};

class Raster {
 public:
  Raster(const Grid& grid, const detail::Scene& scene)
      : scene_(scene),
        width_(scene.pixel_width()),
        height_(scene.pixel_height()),
        bytes_(static_cast<std::size_t>(width_) * height_ * channels) {
    for (std::size_t pixel = 0; pixel < bytes_.size() / channels; ++pixel)
      set(pixel, detail::Shading::wall_color);
    for (int y = 0; y < grid.height(); y += scene.cells_per_pixel()) paint_ground(y, mean_colors(grid, y));
  }

  void paint(const detail::Layer& layer) {
    const auto to_pixels = [&](Point point) {
      return Point{point.x * scene_.scale() + scene_.margin(), point.y * scene_.scale() + scene_.margin()};
    };
    const auto opacity = static_cast<unsigned>(255 * layer.opacity);
    Coverage coverage(width_, height_);
    for (const auto& [from, to] : layer.strokes)
      coverage.add(to_pixels(from), to_pixels(to), layer.width * scene_.scale());
    for (std::size_t pixel = 0; pixel < coverage.shares().size(); ++pixel) {
      if (const unsigned share = coverage.shares()[pixel]) blend(pixel, layer.color, share * opacity / 255);
    }
  }

  [[nodiscard]] std::string encode() const {
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = width_;
    image.height = height_;
    image.format = PNG_FORMAT_RGB;
    image.flags = PNG_IMAGE_FLAG_FAST;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::string file(size, '\0');
    if (png_image_write_to_memory(&image, file.data(), &size, 0, bytes_.data(), 0, nullptr) == 0) {
      throw std::runtime_error(std::string("the picture cannot be encoded: ") + image.message);
    }
    file.resize(size);
    return file;
  }

 private:
  void set(std::size_t pixel, Rgb color) {
    for (int i = 0; i < channels; ++i)
      bytes_[pixel * channels + i] = static_cast<std::uint8_t>(channel(color, i));
  }

  void blend(std::size_t pixel, Rgb color, unsigned share) {
    for (int i = 0; i < channels; ++i) {
      std::uint8_t& byte = bytes_[pixel * channels + i];
      byte = static_cast<std::uint8_t>((byte * (255 - share) + channel(color, i) * share + 127) / 255);
    }
  }

  /// A color for each square of cells that shares a pixel, along the rows from `top` on.
  [[nodiscard]] std::vector<Rgb> mean_colors(const Grid& grid, int top) const {
    const int group = scene_.cells_per_pixel();
    const std::vector<Rgb>& palette = scene_.shading().palette();
    std::vector<std::array<unsigned, channels + 1>> sums((grid.width() + group - 1) / group);
    std::vector<std::uint8_t> shades;
    for (int y = top; y < std::min(top + group, grid.height()); ++y) {
      scene_.shading().shade_row(y, shades);
      std::size_t x = 0;
      for (auto& sum : sums) {
        for (const std::size_t end = std::min(x + group, shades.size()); x < end; ++x) {
          for (int i = 0; i < channels; ++i) sum[i] += channel(palette[shades[x]], i);
          ++sum[channels];
        }
      }
    }
    std::vector<Rgb> colors;
    colors.reserve(sums.size());
    for (const auto& [red, green, blue, count] : sums)
      colors.push_back(red / count << 16 | green / count << 8 | blue / count);
    return colors;
  }

  /// Paints one row of cells, or of squares of them, and the lines between cells.
  void paint_ground(int top, const std::vector<Rgb>& colors) {
    using detail::Scene;
    const int size = scene_.pixels_per_cell();
    const int first_row = top / scene_.cells_per_pixel() * size;
    for (int y = first_row; y < first_row + size; ++y) {
      std::size_t pixel = static_cast<std::size_t>(y + scene_.margin()) * width_ + scene_.margin();
      for (std::size_t column = 0; column < colors.size(); ++column) {
        for (int x = 0; x < size; ++x, ++pixel) {
          set(pixel, colors[column]);
          if (scene_.has_grid_lines() && ((column > 0 && x == 0) || (y > 0 && y == first_row)))
            blend(pixel, Scene::grid_line_color, static_cast<unsigned>(255 * Scene::grid_line_opacity));
        }
      }
    }
  }

  const detail::Scene& scene_;
  int width_;
  int height_;
  std::vector<std::uint8_t> bytes_;
};

}  // namespace

std::string draw_png(const Grid& grid, const Overlay& overlay) {
  const detail::Scene scene(grid, overlay);
  Raster raster(grid, scene);
  for (const detail::Layer& layer : scene.layers()) {
    if (!layer.strokes.empty()) raster.paint(layer);
  }
  return raster.encode();
}

}  // namespace taut
