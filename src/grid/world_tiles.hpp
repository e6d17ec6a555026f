#pragma once

#include <cstdint>

#include "grid/lattice.hpp"

namespace taut::detail {

/// Cuts each floor into square tiles, in which the steps and the regions of a world follow edits.
class WorldTiles {
 public:
  static constexpr int side = 32;

  WorldTiles() = default;
  explicit WorldTiles(const Lattice& lattice)
      : lattice_(lattice),
        across_((lattice.width + side - 1) / side),
        down_((lattice.height + side - 1) / side) {}

  [[nodiscard]] const Lattice& lattice() const { return lattice_; }
  [[nodiscard]] std::size_t count() const { return cells_in({0, 0, across_, down_ * lattice_.floors}); }

  [[nodiscard]] std::uint32_t tile_of(Cell cell) const {
    return static_cast<std::uint32_t>((cell.floor * down_ + cell.y / side) * across_ + cell.x / side);
  }

  /// In stacked cells.
  [[nodiscard]] Rect area_of(std::uint32_t tile) const {
    const int row = static_cast<int>(tile) / across_;
    const Rect whole{static_cast<int>(tile) % across_ * side, row % down_ * side, side, side};
    return lattice_.stacked(overlap(whole, {0, 0, lattice_.width, lattice_.height}), row / down_);
  }

  /// Calls `visit(part, floor)` with the cells of each floor that are within `margin` of a stacked area, also
  /// across a border that wraps.
  void for_each_part_near(Rect area, int margin, auto visit) const {
    if (is_empty(area)) return;
    const int last_floor = std::min(lattice_.floor_of({0, bottom_of(area) - 1}), lattice_.floors - 1);
    for (int floor = lattice_.floor_of({0, std::max(area.y, 0)}); floor <= last_floor; ++floor) {
      const Rect near = grown(lattice_.stacked(area, -floor), margin);
      for (int down = -int{lattice_.wraps_y()}; down <= int{lattice_.wraps_y()}; ++down) {
        for (int across = -int{lattice_.wraps_x()}; across <= int{lattice_.wraps_x()}; ++across) {
          const Rect part = overlap(
              {near.x + across * lattice_.width, near.y + down * lattice_.height, near.width, near.height},
              {0, 0, lattice_.width, lattice_.height});
          if (!is_empty(part)) visit(part, floor);
        }
      }
    }
  }

  /// Calls `visit(tile)` for the same cells, perhaps more than once.
  void for_each_near(Rect area, int margin, auto visit) const {
    for_each_part_near(area, margin, [&](Rect part, int floor) {
      for (int y = part.y & -side; y < bottom_of(part); y += side) {
        for (int x = part.x & -side; x < right_of(part); x += side) visit(tile_of({x, y, floor}));
      }
    });
  }

 private:
  Lattice lattice_;
  int across_ = 0;
  int down_ = 0;
};

}  // namespace taut::detail
