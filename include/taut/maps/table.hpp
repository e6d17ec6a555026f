#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "taut/grid.hpp"
#include "taut/maps.hpp"

namespace taut {

/// A table holds costs, with 0 and infinity blocked. One of zeros and at most one other value could mean
/// either thing, and is refused unless `blocked` says which.
struct TableOptions {
  /// The values that are blocked, besides infinity. Once there are any, a 0 that is not among them costs 1,
  /// and so does the free value of a table that would be ambiguous.
  std::vector<double> blocked;

  friend bool operator==(const TableOptions&, const TableOptions&) = default;
};

/// Fills in row `y`, or says why it cannot. It is called once for each row, from the top.
using RowReader = std::function<std::optional<MapError>(int y, std::span<double> row)>;

/// A negative cost or a NaN is an error that names the cell.
Result<Grid> grid_from_table(std::int64_t width, std::int64_t height, const RowReader& read_row,
                             const TableOptions& options = {});

/// The same from values row by row.
Result<Grid> grid_from_table(std::int64_t width, std::int64_t height, std::span<const double> values,
                             const TableOptions& options = {});

/// Whether text that has no telling extension is a table, and not a drawing.
[[nodiscard]] bool looks_like_table(std::string_view text);

/// Reads a table whose values are parted by commas, semicolons, tabs or spaces.
Result<Grid> parse_table(std::string_view text, const TableOptions& options = {});

}  // namespace taut
