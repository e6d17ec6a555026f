#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "taut/coordinates.hpp"
#include "taut/grid.hpp"
#include "taut/options.hpp"

namespace taut {

/// Why a map or a scenario could not be read or written.
struct MapError {
  std::string cause;
  std::size_t line = 0;       ///< Counted from 1; 0 when the cause has no one place.
  std::size_t column = 0;     ///< Likewise.
  bool is_too_large = false;  ///< Whether the cause is a size that `Grid::fits` turns down.

  /// The place and the cause, such as "line 7, column 3: 'x' is not a terrain...".
  [[nodiscard]] std::string message() const;
};

/// A value, or the reason why there is none. It converts to true when it holds a value.
template <class Value>
class [[nodiscard]] Result {
 public:
  Result(Value value) : value_(std::move(value)) {}
  Result(MapError error) : error_(std::move(error)) {}

  explicit operator bool() const { return value_.has_value(); }
  Value& operator*() & { return *value_; }
  const Value& operator*() const& { return *value_; }
  Value operator*() && { return *std::move(value_); }
  Value* operator->() { return &*value_; }
  const Value* operator->() const { return &*value_; }
  [[nodiscard]] const MapError& error() const { return error_; }

 private:
  std::optional<Value> value_;
  MapError error_;
};

/// The terrain of a cell that a robot's map marks as unknown, whatever it costs.
inline constexpr std::uint8_t unknown_terrain = '?';

/// An unknown cell counts as unknown only, so the three add up to the grid's size.
struct CellCounts {
  std::int64_t free = 0;
  std::int64_t blocked = 0;
  std::int64_t unknown = 0;

  friend bool operator==(const CellCounts&, const CellCounts&) = default;
};

[[nodiscard]] CellCounts count_cells(const Grid& grid);

/// Writes what `AgentView::cost` gives for each cell, row by row; for the default agent that is `Grid::cost`.
/// A span of another size than the grid's, or options that describe no agent, throw `std::invalid_argument`,
/// or abort in a build without exceptions.
void copy_costs(const Grid& grid, std::span<float> costs, const Options& agent = {});

/// The same for `Grid::terrain`.
void copy_terrain(const Grid& grid, std::span<std::uint8_t> terrain);

/// Reads a Moving AI map if the text has that format's header, and a drawing otherwise.
/// Each cell keeps its letter as its terrain.
Result<Grid> parse_map(std::string_view text);

/// The grid as a Moving AI map. It fails if a free cell does not cost 1. Like every format but the world
/// file, it fails on floors, closed sides, links, hexes, a wrap and heights.
Result<std::string> format_movingai(const Grid& grid);

/// The grid as a drawing: `.` free, `#` blocked, `1` to `9` costs. It fails on any other cost.
Result<std::string> format_drawing(const Grid& grid);

/// One line of a Moving AI scenario.
struct ScenarioQuery {
  Cell start;
  Cell goal;
  double length = 0;  ///< The length that the file gives for the shortest path.

  friend bool operator==(const ScenarioQuery&, const ScenarioQuery&) = default;
};

/// Reads a Moving AI scenario for this grid. It fails if the scenario is for a map of another size.
Result<std::vector<ScenarioQuery>> parse_scenario(std::string_view text, const Grid& grid);

/// The queries as a version 1 scenario for this grid.
[[nodiscard]] std::string format_scenario(std::span<const ScenarioQuery> queries, const Grid& grid,
                                          std::string_view map_name);

}  // namespace taut
