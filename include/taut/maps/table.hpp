#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "taut/frame.hpp"
#include "taut/grid.hpp"
#include "taut/maps.hpp"
#include "taut/maps/costmap.hpp"

namespace taut {

struct ValueCost {
  double value = 0;
  float cost = 1;

  friend bool operator==(ValueCost, ValueCost) = default;
};

/// A table holds costs, with infinity for a wall. A 0 is a wall in some tables and open ground in others, so
/// it is refused until an option says what it is.
struct TableOptions {
  /// The values that are walls, besides infinity. If that leaves only zeros, they cost 1. So does the other
  /// value of a mask: zeros and one whole number, with 0 alone listed.
  std::vector<double> blocked;

  /// What a 0 costs.
  std::optional<float> zero_cost;

  /// The values that are free, at cost 1. All others are then walls. It goes with no other option.
  std::vector<double> free;

  /// The table is the data of a robot's message, whose first row is the bottom one. It goes with no option
  /// above.
  std::optional<CostmapKind> costmap;
  CostmapOptions costmap_options;

  /// The values are classes, such as those of land cover. Each must be listed here or in `blocked`.
  std::vector<ValueCost> value_costs;

  /// The values are heights, and every cell that has one costs 1. It goes with `blocked` alone.
  bool as_heights = false;

  friend bool operator==(const TableOptions&, const TableOptions&) = default;
};

/// A table's errors advise options as C++ writes them, such as "{.blocked = {0}}". For another interface,
/// this replaces each with `spell("blocked", "0")`.
[[nodiscard]] std::string respell_options(
    std::string_view message,
    const std::function<std::string(const std::string&, const std::string&)>& spell);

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

/// Reads a table whose values are parted by commas, semicolons, tabs or spaces, or Esri's ASCII grid.
Result<Grid> parse_table(std::string_view text, const TableOptions& options = {});

/// Where the header of an ASCII grid puts it. Other tables have no frame.
[[nodiscard]] std::optional<Frame> frame_of_table(std::string_view text);

}  // namespace taut
