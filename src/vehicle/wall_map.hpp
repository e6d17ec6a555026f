#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "grid/structure.hpp"
#include "grid/surface.hpp"
#include "vehicle/footprint.hpp"

namespace taut::detail::driving {

/// A straight run of cell sides, from corner (x, y) to the right or down.
struct SideRun {
  std::uint16_t x = 0;
  std::uint16_t y = 0;
  std::uint8_t width = 0;
  std::uint8_t height = 0;
  std::int8_t barred = 0;  ///< For a one-way side, the sign of the direction in which it cannot be crossed.

  [[nodiscard]] Segment segment() const {
    return {{1.0 * x, 1.0 * y}, {1.0 * (x + width), 1.0 * (y + height)}};
  }
};

/// The outlines of a surface's walls, its thin walls and its one-way sides, and the distance from each grid
/// point to the nearest wall. All is derived on demand, in tiles.
class WallMap {
 public:
  static constexpr int tile_side = 16;
  static constexpr int tile_cells = tile_side * tile_side;

  /// Distances are rounded down to a multiple of this.
  static constexpr double precision = 1.0 / 16;

  struct Tile {
    std::vector<SideRun> walls;
    std::vector<SideRun> one_way;
    bool has_runs = false;
    bool has_distances = false;
    std::uint32_t first_distance = 0;  // 0 until it has a place in `distances_`
  };

  /// Takes the surface as it is now. Distances above `reach` count as that. The result is false if all was
  /// forgotten. Otherwise `changed` gets the areas in which a distance or a cost may differ.
  bool follow(const Surface& surface, const Structure& structure, int reach, std::vector<Rect>& changed);

  /// Takes a surface with the same cells as the last.
  void exchange_surface(const Surface& surface) { surface_ = &surface; }

  [[nodiscard]] const Surface& surface() const { return *surface_; }
  [[nodiscard]] const Structure& structure() const { return *structure_; }
  [[nodiscard]] int reach() const { return reach_; }

  /// In tiles. They hold every grid point, so the last may hold no cell.
  [[nodiscard]] Rect tile_bounds() const { return {0, 0, columns_, rows_}; }
  [[nodiscard]] std::size_t tile_index(int column, int row) const {
    return cells_in({0, 0, columns_, row}) + static_cast<std::size_t>(column);
  }

  /// The tiles that hold a box of the plane, or an area's grid points.
  [[nodiscard]] Rect tiles_under(Point low, Point high) const;
  [[nodiscard]] Rect tiles_under(Rect area) const;

  const Tile& runs(int column, int row) {
    Tile& tile = tiles_[tile_index(column, row)];
    if (!tile.has_runs) trace_runs(column, row);
    return tile;
  }

  /// Whether `test(run)` holds for a run of one kind, in the tiles that hold a box of the plane.
  template <class Test>
  bool any_run_in(std::vector<SideRun> Tile::*kind, Point low, Point high, Test test) {
    const Rect tiles = tiles_under(low, high);
    for (int row = tiles.y; row < bottom_of(tiles); ++row) {
      for (int column = tiles.x; column < right_of(tiles); ++column) {
        for (const SideRun& run : runs(column, row).*kind) {
          if (test(run)) return true;
        }
      }
    }
    return false;
  }

  [[nodiscard]] bool contains(Point point) const {
    return point.x >= 0 && point.y >= 0 && point.x < size_.x && point.y < size_.y;
  }
  [[nodiscard]] bool is_free(Point point) const {
    return contains(point) && surface_->is_free({static_cast<int>(point.x), static_cast<int>(point.y)});
  }

  /// From a grid point of the map to the nearest wall.
  double clearance(int x, int y) {
    const auto across = static_cast<unsigned>(x);
    const auto down = static_cast<unsigned>(y);
    const Tile& tile = tiles_[down / tile_side * static_cast<unsigned>(columns_) + across / tile_side];
    if (!tile.has_distances) measure_distances(x / tile_side, y / tile_side);
    return precision * distances_[tile.first_distance + down % tile_side * tile_side + across % tile_side];
  }

  /// The same from any point, to within `error`.
  static constexpr double error = 0.7072 + precision;
  double clearance_near(Point point) {
    return contains(point) ? clearance(static_cast<int>(rounded(point.x)), static_cast<int>(rounded(point.y)))
                           : 0;
  }

  /// The same without steps from one cell to the next.
  double interpolated_clearance(Point point);

 private:
  void trace_runs(int column, int row);
  void measure_distances(int column, int row);

  const Surface* surface_ = nullptr;
  const Structure* structure_ = nullptr;
  EditLog::Mark surface_mark_;
  EditLog::Mark structure_mark_;
  Point size_;
  int reach_ = 0;
  int columns_ = 0;
  int rows_ = 0;
  std::vector<Tile> tiles_;
  std::vector<std::uint16_t> distances_;
};

}  // namespace taut::detail::driving
