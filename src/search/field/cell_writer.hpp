#pragma once

#include <array>
#include <optional>

#include "search/field/field_arrays.hpp"
#include "search/field/wavefront.hpp"

namespace taut::detail {

/// How the way from a cell joins the vertices of a wavefront.
struct CellStart {
  double g = Label::unreached;
  Vertex vertex;  // the first one on the way
  Heading direction;
};

/// For a cell of the window, or next to it. A disc starts off the center in a gap too narrow for that.
CellStart start_of(const Wavefront& wavefront, Cell cell);

/// Turns the labels of a wavefront into what a `Field` has for each cell, a tile at a time.
class CellWriter {
 public:
  static constexpr int tile_side = 32;

  /// A label counts for the cells up to this far away.
  static constexpr int reach = 3;

  /// Writes a tile into arrays that cover the window, and gives the least rectangle around its reached cells.
  Rect write(const Wavefront& wavefront, Rect tile, FieldArrays& arrays);

 private:
  /// The buffers hold a tile and the cells around it.
  static constexpr int stride = tile_side + 2;
  template <class Value>
  using Buffer = std::array<Value, std::size_t{stride} * stride>;

  [[nodiscard]] std::size_t place_of(Cell cell) const {
    const int place = (cell.y - tile_.y + 1) * stride + cell.x - tile_.x + 1;
    return static_cast<std::size_t>(place);
  }

  void read_cells();
  [[nodiscard]] std::uint8_t step_from(Cell cell) const;
  [[nodiscard]] Directions steps_from(Cell cell) const;
  [[nodiscard]] Direction step_along_ray(Cell cell) const;

  const Wavefront* wavefront_ = nullptr;
  Rect tile_;
  Buffer<CellStart> starts_{};
  Buffer<float> prices_{};
  Buffer<double> ranks_{};  // they fall along the steps, and so keep those from going in a circle
};

}  // namespace taut::detail
