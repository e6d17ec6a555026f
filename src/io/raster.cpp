// Draws a scene in pixels.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <string>
#include <utility>
#include <vector>

#include "io/map_formats.hpp"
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
      : width_(width),
        height_(height),
        shares_(static_cast<std::size_t>(width) * height),
        spans_(height, {width, 0}) {}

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
      spans_[y] = {std::min(spans_[y][0], left), std::max(spans_[y][1], right)};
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

  /// Calls `take(pixel, share)` for each pixel that is covered, and starts afresh.
  template <class Take>
  void drain(Take take) {
    for (int y = 0; y < height_; ++y) {
      const auto [left, right] = std::exchange(spans_[y], {width_, 0});
      const std::size_t row = static_cast<std::size_t>(y) * width_;
      for (std::size_t pixel = row + left; pixel < row + right; ++pixel) {
        if (shares_[pixel] != 0) take(pixel, std::exchange(shares_[pixel], 0));
      }
    }
  }

 private:
  /// The half-open range of pixels whose centers are within reach of a span.
  static std::array<int, 2> pixels_between(double a, double b, double reach, int size) {
    const auto pixel = [&](double edge) { return static_cast<int>(std::clamp<double>(edge + 0.5, 0, size)); };
    return {pixel(std::min(a, b) - reach), pixel(std::max(a, b) + reach)};
  }

  int width_;
  int height_;
  std::vector<std::uint8_t> shares_;
  std::vector<std::array<int, 2>> spans_;  // the half-open range of each row that strokes have touched
};

class Raster {
 public:
  Raster(const Grid& grid, const detail::Scene& scene)
      : scene_(scene),
        width_(scene.pixel_width()),
        height_(scene.pixel_height()),
        bytes_(static_cast<std::size_t>(width_) * height_ * channels),
        coverage_(width_, height_) {
    for (int x = 0; x < width_; ++x) set(x, detail::Shading::wall_color);
    for (int y = 1; y < height_; ++y) copy_row(0, y);
    if (grid.hex() != HexLayout::none) paint_hexes();
    for (int floor = 0; grid.hex() == HexLayout::none && floor < grid.floors(); ++floor) {
      for (int y = 0; y < grid.height(); y += scene.cells_per_pixel())
        paint_ground(y, scene.sheet().origin(floor), mean_colors(grid, y, floor));
    }
  }

  void paint(const detail::Layer& layer) {
    const auto to_pixels = [&](Point point) {
      return Point{point.x * scene_.scale() + scene_.margin(), point.y * scene_.scale() + scene_.margin()};
    };
    const auto opacity = static_cast<unsigned>(255 * layer.opacity);
    for (const auto& [from, to] : layer.strokes)
      coverage_.add(to_pixels(from), to_pixels(to), layer.width * scene_.scale());
    coverage_.drain(
        [&](std::size_t pixel, unsigned share) { blend(pixel, layer.color, share * opacity / 255); });
  }

  [[nodiscard]] std::string encode() const { return detail::encode_png(width_, height_, bytes_); }

 private:
  void set(std::size_t pixel, Rgb color) {
    std::uint8_t* const bytes = &bytes_[pixel * channels];
    for (int i = 0; i < channels; ++i) bytes[i] = static_cast<std::uint8_t>(channel(color, i));
  }

  void copy_row(std::size_t from, std::size_t to) {
    const std::size_t row_bytes = static_cast<std::size_t>(width_) * channels;
    std::copy_n(&bytes_[from * row_bytes], row_bytes, &bytes_[to * row_bytes]);
  }

  void blend(std::size_t pixel, Rgb color, unsigned share) {
    for (int i = 0; i < channels; ++i) {
      std::uint8_t& byte = bytes_[pixel * channels + i];
      byte = static_cast<std::uint8_t>((byte * (255 - share) + channel(color, i) * share + 127) / 255);
    }
  }

  /// A color for each square of cells that shares a pixel, along the rows from `top` on.
  [[nodiscard]] std::vector<Rgb> mean_colors(const Grid& grid, int top, int floor) const {
    const int group = scene_.cells_per_pixel();
    const std::vector<Rgb>& palette = scene_.shading().palette();
    const int bottom = std::min(top + group, grid.height());
    const int width = grid.width();

    // Each channel is summed in 16 bits of one word.
    std::vector<std::uint64_t> sums(width);
    std::vector<std::uint8_t> shades;
    for (int y = top; y < bottom; ++y) {
      scene_.shading().shade_row(y, floor, shades);
      for (int x = 0; x < width; ++x) {
        const std::uint64_t color = palette[shades[x]];
        sums[x] += (color & 0xFF0000) << 16 | (color & 0xFF00) << 8 | (color & 0xFF);
      }
    }
    std::vector<Rgb> colors((width + group - 1) / group);
    for (int left = 0, column = 0; left < width; left += group, ++column) {
      const int columns = std::min(group, width - left);
      const std::uint64_t sum = std::accumulate(&sums[left], &sums[left] + columns, std::uint64_t{0});
      const auto mean = [&, count = static_cast<Rgb>(columns * (bottom - top))](int shift) {
        const Rgb level = sum >> shift & 0xFFFF;
        return count == 1 ? level : level / count;
      };
      colors[column] = mean(32) << 16 | mean(16) << 8 | mean(0);
    }
    return colors;
  }

  /// Each pixel gets the shade of the hex under its center.
  void paint_hexes() {
    const detail::Shading& shading = scene_.shading();
    const auto to_cells = [&](int pixel) { return (pixel + 0.5 - scene_.margin()) / scene_.scale(); };
    for (int y = 0; y < height_; ++y) {
      for (int x = 0; x < width_; ++x) {
        if (const std::optional<Cell> cell = scene_.sheet().cell_at({to_cells(x), to_cells(y)}))
          set(static_cast<std::size_t>(y) * width_ + x, shading.palette()[shading.shade(*cell)]);
      }
    }
  }

  /// Paints one row of cells, or of squares of them, and the lines between cells.
  void paint_ground(int top, Cell origin, const std::vector<Rgb>& colors) {
    const int size = scene_.pixels_per_cell();
    const std::size_t row = (origin.y + top) / scene_.cells_per_pixel() * size + scene_.margin();
    const int left = origin.x / scene_.cells_per_pixel() * size + scene_.margin();
    const std::size_t first = row * width_ + left;
    const std::size_t end = first + colors.size() * size;
    const auto draw_lines = [&](std::size_t from, int step) {
      using detail::Scene;
      for (std::size_t pixel = from; scene_.has_grid_lines() && pixel < end; pixel += step)
        blend(pixel, Scene::grid_line_color, static_cast<unsigned>(255 * Scene::grid_line_opacity));
    };
    std::size_t pixel = first;
    for (const Rgb color : colors) {
      for (int x = 0; x < size; ++x) set(pixel++, color);
    }
    draw_lines(first + size, size);
    for (std::size_t below = first + width_; below < first + static_cast<std::size_t>(size) * width_;
         below += width_)
      std::copy_n(&bytes_[first * channels], (end - first) * channels, &bytes_[below * channels]);
    if (top > 0) draw_lines(first, 1);
  }

  const detail::Scene& scene_;
  int width_;
  int height_;
  std::vector<std::uint8_t> bytes_;
  Coverage coverage_;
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
