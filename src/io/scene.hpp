#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "io/shading.hpp"
#include "io/sheet.hpp"
#include "io/strokes.hpp"
#include "taut/io/picture.hpp"

namespace taut::detail {

/// How a picture looks, whatever its format: a shade for each cell, lines between them, and layers on top.
class Scene {
 public:
  static constexpr Rgb grid_line_color = 0x7C8496;
  static constexpr double grid_line_opacity = 0.16;
  static constexpr Rgb white = 0xFFFFFF;
  static constexpr Rgb goal_violet = 0x8B3FD9;

  Scene(const Grid& grid, const Overlay& overlay);

  /// At least one of these two is 1.
  [[nodiscard]] int pixels_per_cell() const { return pixels_per_cell_; }
  [[nodiscard]] int cells_per_pixel() const { return cells_per_pixel_; }
  [[nodiscard]] double scale() const { return static_cast<double>(pixels_per_cell_) / cells_per_pixel_; }

  /// The pixels around the map, which have the walls' shade and keep a mark on the border whole.
  [[nodiscard]] int margin() const { return margin_; }
  [[nodiscard]] int pixel_width() const { return to_pixels(sheet_.width()); }
  [[nodiscard]] int pixel_height() const { return to_pixels(sheet_.height()); }

  [[nodiscard]] bool has_grid_lines() const { return pixels_per_cell_ >= 8; }
  [[nodiscard]] const Sheet& sheet() const { return sheet_; }
  [[nodiscard]] const Shading& shading() const { return shading_; }

  /// From the bottom up.
  [[nodiscard]] const std::vector<Layer>& layers() const { return layers_; }

 private:
  [[nodiscard]] int to_pixels(int cells) const;
  [[nodiscard]] double width_of(double cells, double least_pixels) const;
  [[nodiscard]] std::vector<std::vector<Point>> stretches_of(const Path& path) const;
  [[nodiscard]] std::array<Stroke, 2> halves_of_wrap(Point from, Point to, int floor) const;

  // In scene_structure.cpp.
  void add_hex_borders();
  void add_floor_numbers();
  void add_wrapping_borders();
  void add_cliffs(const StepLimit& limit);
  void add_closed_sides();
  void add_links();
  void add_stops(const std::vector<Cell>& stops);
  void add_regions(const std::vector<Goal>& goals);
  [[nodiscard]] Stroke side_of(Cell cell, Compass side) const;

  // In scene_vehicle.cpp.
  void add_drive(const Drive& drive);

  void add_arrows(const Field& field);
  void add_body(const Path& path, const Options& agent);
  void add_tree(const SearchTree& tree, const Path* path);
  void add_path(const Path& path, bool has_edge);
  void add_marks(std::string_view name, const std::vector<Point>& points, Rgb color);

  const Grid& grid_;
  Sheet sheet_;
  int pixels_per_cell_;
  int cells_per_pixel_;
  double zoom_;
  int margin_;
  Shading shading_;
  std::vector<Layer> layers_;
};

}  // namespace taut::detail
