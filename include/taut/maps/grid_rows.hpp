#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "taut/grid.hpp"

namespace taut {

/// Reads a grid a row at a time, which is many times quicker than asking it for each cell. The grid must
/// outlive it.
class GridRows {
 public:
  /// What `whole_costs` gives for a wall, and for a cost that is no whole number below 255.
  static constexpr std::uint8_t wall = 0;
  static constexpr std::uint8_t not_whole = 255;

  explicit GridRows(const Grid& grid) : grid_(grid) {}
  explicit GridRows(Grid&&) = delete;

  /// `y` must be a row of the grid; those of later floors follow those of the first. Each span holds until
  /// the same function is called again, or the grid is edited.
  std::span<const float> costs(int y);
  std::span<const std::uint8_t> whole_costs(int y);
  std::span<const std::uint8_t> terrain(int y);

 private:
  const Grid& grid_;
  std::vector<float> costs_;
  std::vector<std::uint8_t> whole_costs_;
  std::vector<std::uint8_t> no_terrain_;
};

/// The cells that have `unknown_terrain`, and how many of those are not blocked.
struct UnknownCells {
  std::int64_t all = 0;
  std::int64_t free = 0;
};

[[nodiscard]] UnknownCells count_unknown(const Grid& grid);

}  // namespace taut
