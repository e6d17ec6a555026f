#pragma once

#include <array>
#include <cstdint>
#include <mutex>
#include <vector>

#include "grid/cost_range.hpp"
#include "grid/edit_log.hpp"
#include "grid/stale_tiles.hpp"

namespace taut::detail {

class GridState;

/// The terrains of a grid and the range of each one's costs. They tell what an agent with its own terrain
/// costs can pay, without a pass over the map for each such agent.
class TerrainRanges {
 public:
  explicit TerrainRanges(Rect bounds);

  /// The range of the grid's costs after `legend` has replaced those that it has a cost other than 0 for. Any
  /// number of threads may ask at once.
  CostRange range_with(const GridState& grid, const Legend& legend);

 private:
  struct Entry {
    std::uint8_t terrain;
    CostRange range;  // empty if all of its cells are blocked

    friend bool operator==(Entry, Entry) = default;
  };

  void catch_up(const GridState& grid);
  bool survey(const GridState& grid, Rect in_tile);

  std::mutex mutex_;
  EditLog::Mark mark_;
  StaleTiles stale_;
  std::vector<std::vector<Entry>> tiles_;
  std::vector<Entry> all_;
};

}  // namespace taut::detail
