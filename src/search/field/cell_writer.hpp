#pragma once

#include <array>

#include "search/field/cell_start.hpp"
#include "search/field/field_arrays.hpp"

namespace taut::detail {

/// Turns the labels of a wavefront into what a `Field` has for each cell, a tile at a time.
class CellWriter {
 public:
  static constexpr int tile_side = most_starts - 2;

  /// A label counts for the cells up to this far away.
  static constexpr int reach = 4;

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

  void write_steps(int y, FieldArrays& arrays, std::size_t index) const;
  void write_rays(int y, FieldArrays& arrays, std::size_t index) const;
  void read_cells();
  [[nodiscard]] bool is_plain_step(std::size_t from, Direction direction) const;
  [[nodiscard]] bool is_downhill(std::size_t from, std::size_t to) const;
  [[nodiscard]] std::uint8_t step_from(Cell cell) const;
  [[nodiscard]] Directions steps_from(Cell cell) const;
  [[nodiscard]] Direction step_along_ray(Cell cell) const;
  [[nodiscard]] Direction step_through_gap(Cell cell) const;

  const Wavefront* wavefront_ = nullptr;
  Rect tile_;
  Buffer<CellStart> starts_{};
  Buffer<float> prices_{};

  // Steps lead downhill, so they never go in a circle. A disc's center may be lower than all around it where
  // the way leaves through a gap, so its cells are ranked by their lowest points first.
  bool has_ranks_ = false;
  Buffer<double> ranks_{};
};

}  // namespace taut::detail
