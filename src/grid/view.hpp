#pragma once

#include <mutex>
#include <span>
#include <vector>

#include "grid/agent.hpp"
#include "grid/extra_costs.hpp"
#include "grid/free_space.hpp"
#include "grid/stale_tiles.hpp"
#include "grid/surface.hpp"
#include "grid/wall_distance.hpp"

namespace taut::detail {

/// A grid as one kind of agent finds it. The result is a surface, so every algorithm serves every agent.
///
/// It is derived on demand, a tile at a time. A tile that is not current holds walls or what it held before.
class View {
 public:
  View(Rect bounds, Agent agent);

  [[nodiscard]] const Agent& agent() const { return agent_; }
  [[nodiscard]] const Surface& surface() const { return surface_; }
  [[nodiscard]] const FreeSpace& free_space() const { return free_space_; }
  [[nodiscard]] const StaleTiles& stale_tiles() const { return stale_; }

  /// Hold it to call the functions below, and to read a view that has stale tiles.
  [[nodiscard]] std::mutex& mutex() { return mutex_; }

  /// Marks the tiles that the grid's edits, and a query's avoided cells and extra costs, have made stale.
  void follow(const GridState& grid, const Options& query, std::span<const Cell> not_avoided);

  /// Makes the cells, and the steps from the vertices, current in an area that may reach past the map.
  /// Pointers into the surface stay valid.
  void derive(const GridState& grid, Rect area);

  /// Derives the first blank tile.
  void derive_next(const GridState& grid);

  void derive_all(const GridState& grid);

 private:
  void invalidate(Rect cells);
  void declare_costs(const GridState& grid);
  void derive_cells(const GridState& grid, Rect area);
  void find_dearest_costs(const GridState& grid, Rect area);
  void add_wall_costs(Rect area);

  Agent agent_;
  int wall_reach_;  // how many cells away a wall can raise a cost
  std::mutex mutex_;
  EditLog::Mark mark_;
  FreeSpace free_space_;
  ExtraCosts extra_costs_;
  StaleTiles stale_;
  Surface surface_;

  WallDistance wall_distance_;
  std::vector<float> costs_;  // of the area that is being derived, in rows of `costs_width_`
  std::size_t costs_width_ = 0;
};

}  // namespace taut::detail
