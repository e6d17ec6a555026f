#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "taut/grid.hpp"

namespace taut::detail {

/// Reads a grid a row at a time, which is many times quicker than asking it for each cell.
class GridRows {
 public:
  /// What `whole_costs` gives for a wall, and for a cost that is no whole number below 255.
  static constexpr std::uint8_t wall = 0;
  static constexpr std::uint8_t not_whole = 255;

  explicit GridRows(const Grid& grid) : grid_(grid) {}

  /// Each of these holds until it is called again.
  std::span<const float> costs(int y);
  std::span<const std::uint8_t> whole_costs(int y);
  std::span<const std::uint8_t> terrain(int y);

 private:
  const Grid& grid_;
  std::vector<float> costs_;
  std::vector<std::uint8_t> whole_costs_;
  std::vector<std::uint8_t> no_terrain_;
};

bool has_any_terrain(std::span<const std::uint8_t> terrain);

/// Gives a grid that was just made, if there is one, a terrain for each cell. An empty list gives it none.
std::optional<Grid> with_terrain(std::optional<Grid> grid, std::vector<std::uint8_t> terrain);

struct UnknownCells {
  std::int64_t all = 0;
  std::int64_t free = 0;
};

UnknownCells count_unknown(const Grid& grid);

}  // namespace taut::detail
