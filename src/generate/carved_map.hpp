#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "taut/coordinates.hpp"
#include "taut/grid.hpp"
#include "taut/huge_pages.hpp"

namespace taut::detail {

inline constexpr std::array<Cell, 4> orthogonal_offsets{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

/// A map that starts as all walls, and into which a generator carves free cells.
class CarvedMap {
 public:
  CarvedMap(int width, int height) : width_(width), height_(height) {
    reserve_huge_pages(terrain_, index({0, height}));
    terrain_.resize(index({0, height}), wall);
  }

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }

  void carve(Cell cell, bool is_free = true) { terrain_[index(cell)] = is_free ? ground : wall; }

  void carve(Rect area) {
    for (int y = area.y; y < area.y + area.height; ++y) {
      std::fill_n(&terrain_[index({area.x, y})], area.width, ground);
    }
  }

  /// Carves the bounding box of both.
  void carve_bounding_box(Rect a, Rect b) {
    const int left = std::min(a.x, b.x);
    const int top = std::min(a.y, b.y);
    carve({left, top, std::max(a.x + a.width, b.x + b.width) - left,
           std::max(a.y + a.height, b.y + b.height) - top});
  }

  [[nodiscard]] Grid to_grid() && {
    Legend legend{};
    legend[wall] = blocked;
    legend[ground] = 1;
    return Grid::from_terrain(width_, height_, std::move(terrain_), legend);
  }

 private:
  static constexpr std::uint8_t ground = '.';
  static constexpr std::uint8_t wall = '@';

  [[nodiscard]] std::size_t index(Cell cell) const {
    return static_cast<std::size_t>(cell.y) * width_ + cell.x;
  }

  int width_;
  int height_;
  std::vector<std::uint8_t> terrain_;
};

}  // namespace taut::detail
