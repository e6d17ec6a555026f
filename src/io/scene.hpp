#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "taut/io/picture.hpp"

namespace taut::detail {

using Rgb = std::uint32_t;  // 0xRRGGBB

/// A line with round ends. One of no length is a dot.
struct Stroke {
  Point from;
  Point to;
};

/// Strokes of one look. Positions and the width are in cells.
struct Layer {
  std::string_view name;
  Rgb color = 0;
  double width = 0;
  std::vector<Stroke> strokes;
};

/// How a picture looks, whatever its format: a shade for each cell, lines between them, and layers on top.
class Scene {
 public:
  /// Free cells from the cheapest to the dearest, then walls.
  static constexpr std::array<Rgb, 9> shades = {0xFCFBF7, 0xEEF0DF, 0xE2E6CA, 0xD4DBB6, 0xC5CFA4,
                                                0xB4C194, 0xA2B286, 0x8FA17A, 0x2F3747};
  static constexpr std::size_t wall_shade = shades.size() - 1;
  static constexpr Rgb grid_line_color = 0x7C8496;
  static constexpr double grid_line_opacity = 0.16;

  Scene(const Grid& grid, const Overlay& overlay);

  /// At least one of these two is 1.
  [[nodiscard]] int pixels_per_cell() const { return pixels_per_cell_; }
  [[nodiscard]] int cells_per_pixel() const { return cells_per_pixel_; }
  [[nodiscard]] double scale() const { return static_cast<double>(pixels_per_cell_) / cells_per_pixel_; }

  /// The pixels around the map, which have the walls' shade and keep a mark on the border whole.
  [[nodiscard]] int margin() const { return margin_; }
  [[nodiscard]] int pixel_width() const { return to_pixels(grid_.width()); }
  [[nodiscard]] int pixel_height() const { return to_pixels(grid_.height()); }

  [[nodiscard]] bool has_grid_lines() const { return pixels_per_cell_ >= 8; }
  [[nodiscard]] std::size_t shade(Cell cell) const;

  /// From the bottom up.
  [[nodiscard]] const std::vector<Layer>& layers() const { return layers_; }

 private:
  [[nodiscard]] int to_pixels(int cells) const;
  [[nodiscard]] double width_of(double cells, double least_pixels) const;
  void measure_costs();
  void add_tree(const SearchTree& tree, const Path* path);
  void add_path(const Path& path);
  void add_marks(std::string_view name, const std::vector<Point>& points, Rgb color);

  const Grid& grid_;
  int pixels_per_cell_;
  int cells_per_pixel_;
  double zoom_;
  int margin_;
  float least_cost_ = blocked;
  float greatest_cost_ = 0;
  std::vector<Layer> layers_;
};

}  // namespace taut::detail
