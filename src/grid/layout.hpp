#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "grid/direction.hpp"
#include "grid/rect.hpp"

namespace taut::detail {

/// A point of the search lattice: the center of cell (x, y) or, between corners, its north-west corner.
struct Vertex {
  int x = 0;
  int y = 0;

  [[nodiscard]] constexpr Vertex step(Direction direction, int count = 1) const {
    return {x + step_x[direction] * count, y + step_y[direction] * count};
  }

  friend bool operator==(Vertex, Vertex) = default;
};

/// A vertex of the map in four bytes, for queues.
struct PackedVertex {
  std::uint32_t bits = 0;

  PackedVertex() = default;
  explicit constexpr PackedVertex(Vertex vertex)
      : bits(static_cast<std::uint32_t>(vertex.x) | static_cast<std::uint32_t>(vertex.y) << 16U) {}

  [[nodiscard]] constexpr Vertex unpack() const {
    return {static_cast<int>(bits & 0xffffU), static_cast<int>(bits >> 16U)};
  }
};

/// The place of a cell or vertex in an array that has one element for each.
using Id = std::uint32_t;

/// Numbers a map's cells row by row, with a margin so that every cell and corner has eight neighbors.
class Layout {
 public:
  Layout() = default;

  // Rows are an odd number of cache lines apart, or a column would keep evicting itself.
  Layout(int width, int height) : width_(width), height_(height), stride_(((width + 10) & ~15) + 8) {
    for (Direction d = 0; d < direction_count; ++d)
      offsets_[d] = static_cast<Id>(step_y[d] * stride_ + step_x[d]);
  }

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] Rect bounds() const { return {0, 0, width_, height_}; }
  [[nodiscard]] Id stride() const { return static_cast<Id>(stride_); }
  [[nodiscard]] std::size_t size() const {
    return std::size_t{stride()} * static_cast<std::size_t>(height_ + 3);
  }

  [[nodiscard]] bool contains(Cell cell) const {
    return cell.x >= 0 && cell.y >= 0 && cell.x < width_ && cell.y < height_;
  }

  [[nodiscard]] Id id(int x, int y) const { return static_cast<Id>((y + 1) * stride_ + x + 1); }
  [[nodiscard]] Id id(Vertex vertex) const { return id(vertex.x, vertex.y); }

  /// What a step adds to an id, modulo 2^32.
  [[nodiscard]] Id offset(Direction direction) const { return offsets_[direction]; }

 private:
  int width_ = 0;
  int height_ = 0;
  int stride_ = 0;
  std::array<Id, direction_count> offsets_{};
};

}  // namespace taut::detail
