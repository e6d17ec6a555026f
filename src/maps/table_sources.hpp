#pragma once

// The readers of files that hold a number for each cell, whatever the numbers mean.

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <utility>

#include "taut/maps/npy.hpp"
#include "taut/maps/table.hpp"

namespace taut::detail {

/// Takes a table's size, and reads its rows.
using TableSink =
    std::function<std::optional<MapError>(std::int64_t width, std::int64_t height, const RowReader&)>;

/// A table that goes with a map is checked against that map's size. So it may have the map's floors, and a
/// row or a column of 0, 1, 2... in it is not taken for a numbering.
enum class TableRole : std::uint8_t { map, layer_of_map };

std::optional<MapError> read_table_text(std::string_view text, TableRole role, const TableSink& sink);
std::optional<MapError> read_npy_table(std::uint64_t size, const ByteReader& take, TableRole role,
                                       const TableSink& sink);
std::optional<MapError> read_pgm_table(std::string_view bytes, const TableSink& sink);

/// Gives out the bytes, which must outlive it.
inline ByteReader reader_of(std::string_view bytes) {
  return [bytes](std::size_t count) mutable {
    const std::string_view taken = bytes.substr(0, count);
    bytes.remove_prefix(taken.size());
    return taken;
  };
}

/// The grid whose costs are in the table that `read(sink)` passes on.
template <class Read>
Result<Grid> grid_from_source(const TableOptions& options, Read read) {
  Result<Grid> grid = MapError{};
  const auto error = read([&](std::int64_t width, std::int64_t height, const RowReader& read_row) {
    grid = grid_from_table(width, height, read_row, options);
    return grid ? std::nullopt : std::optional(grid.error());
  });
  if (error) return *error;
  return grid;
}

}  // namespace taut::detail
