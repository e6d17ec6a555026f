#pragma once

#include <cstdint>

#include "grid/layout.hpp"
#include "grid/zeroed_array.hpp"
#include "taut/field.hpp"

namespace taut::detail {

/// A cell that costs just the limit is reached, though a cost such as 0.2 grew by up to 2^-24 as a float.
inline constexpr double limit_slack = 1 + 0x1p-24 + 1e-10;

/// A cell that costs nothing, and the source that it belongs to. The first seed in a cell counts.
struct FieldSeed {
  Vertex at;
  std::int32_t source;
};

/// What a `Field` hands out, for the cells of `area` row by row. The arrays may be longer.
struct FieldArrays {
  void reserve(std::size_t size, Moves moves = Moves::eight) {
    if (sources.size() >= size && (moves != Moves::any || !directions.empty())) return;
    *this = {};
    if (moves == Moves::any) directions = ZeroedArray<Heading>(size);
    costs = ZeroedArray<double>(size);
    steps = ZeroedArray<std::uint8_t>(size);
    sources = ZeroedArray<std::int32_t>(size);
  }

  [[nodiscard]] std::size_t index_of(Cell cell) const {
    return cells_in({0, 0, area.width, cell.y - area.y}) + static_cast<std::size_t>(cell.x - area.x);
  }

  Rect area;  // empty if the search was canceled
  ZeroedArray<double> costs;
  ZeroedArray<std::uint8_t> steps;
  ZeroedArray<std::int32_t> sources;
  ZeroedArray<Heading> directions;  // only under `Moves::any`
};

}  // namespace taut::detail
