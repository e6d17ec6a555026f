#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "grid/direction.hpp"
#include "grid/rect.hpp"
#include "taut/options.hpp"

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

/// A center, a corner or an edge midpoint of a cell, counted in half cells from the map's top left.
struct HalfPoint {
  int x = 0;
  int y = 0;

  [[nodiscard]] constexpr HalfPoint step(Direction direction) const {
    return {x + step_x[direction], y + step_y[direction]};
  }

  friend bool operator==(HalfPoint, HalfPoint) = default;
};

constexpr HalfPoint half_point(Vertex vertex, Vertices vertices) {
  const int inset = vertices == Vertices::centers ? 1 : 0;
  return {2 * vertex.x + inset, 2 * vertex.y + inset};
}

constexpr Point plane_point(HalfPoint point) { return {point.x * 0.5, point.y * 0.5}; }
constexpr Point plane_point(Vertex vertex, Vertices vertices) {
  return plane_point(half_point(vertex, vertices));
}

/// The vertex that an endpoint's cell and corner name.
constexpr Vertex vertex_of(const Endpoint& endpoint) {
  const int right = endpoint.corner == Corner::ne || endpoint.corner == Corner::se ? 1 : 0;
  const int down = endpoint.corner == Corner::sw || endpoint.corner == Corner::se ? 1 : 0;
  return {endpoint.x + right, endpoint.y + down};
}

/// The point that an endpoint stands for.
constexpr Point point_of(const Endpoint& endpoint, Vertices vertices) {
  const Vertex corner = vertex_of({0, 0, endpoint.corner});
  const double inset = vertices == Vertices::centers ? 0.5 : 0;
  return endpoint.position.value_or(Point{endpoint.x + inset + corner.x, endpoint.y + inset + corner.y});
}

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
  /// How many elements past `size()` a read of whole rows of a tile may go.
  static constexpr std::size_t overread = 32;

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
  [[nodiscard]] Vertex vertex(Id id) const {
    return {static_cast<int>(id % stride()) - 1, static_cast<int>(id / stride()) - 1};
  }

  /// What a step adds to an id, modulo 2^32.
  [[nodiscard]] Id offset(Direction direction) const { return offsets_[direction]; }

 private:
  int width_ = 0;
  int height_ = 0;
  int stride_ = 0;
  std::array<Id, direction_count> offsets_{};
};

inline bool is_on_map(const Layout& layout, Point point) {
  return point.x >= 0 && point.y >= 0 && point.x <= layout.width() && point.y <= layout.height();
}

inline bool is_on_map(const Layout& layout, Endpoint endpoint) {
  return endpoint.position ? is_on_map(layout, *endpoint.position) : layout.contains(endpoint.cell());
}

}  // namespace taut::detail
