#pragma once

#include <cstdint>

#include "grid/layout.hpp"
#include "grid/zeroed_array.hpp"

namespace taut::detail {

/// A cell that costs nothing, and the source that it belongs to. The first seed in a cell counts.
struct FieldSeed {
  Vertex at;
  std::int32_t source;
};

/// What a `Field` hands out, for the cells of `area` row by row. The arrays may be longer.
struct FieldArrays {
  void reserve(std::size_t size) {
    if (sources.size() >= size) return;
    *this = {};
    costs = ZeroedArray<double>(size);
    steps = ZeroedArray<std::uint8_t>(size);
    sources = ZeroedArray<std::int32_t>(size);
  }

  Rect area;  // empty if the search was canceled
  ZeroedArray<double> costs;
  ZeroedArray<std::uint8_t> steps;
  ZeroedArray<std::int32_t> sources;
};

}  // namespace taut::detail
