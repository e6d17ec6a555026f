#pragma once

#include <optional>
#include <span>
#include <vector>

#include "grid/agent.hpp"
#include "grid/erosion.hpp"
#include "grid/lattice.hpp"
#include "grid/stale_tiles.hpp"
#include "taut/grid.hpp"

namespace taut::detail {

class GridState;

/// The cells that one kind of agent can occupy, derived a tile at a time.
class FreeSpace {
 public:
  FreeSpace(Rect bounds, const Agent& agent);

  /// The agent's cost for each terrain; 0 where the grid's own cost holds.
  [[nodiscard]] const Legend& legend() const { return legend_; }

  /// What the agent would pay in a cell, were it a point that avoids nothing.
  [[nodiscard]] float own_cost(const GridState& grid, Cell cell) const;

  /// The cells that are no wall to the agent and not avoided, whether or not it fits there.
  [[nodiscard]] const BitPlane& passable() const { return passable_; }

  /// The places for its top-left cell at which all of its rectangle is passable.
  [[nodiscard]] const BitPlane& places() const { return rectangle_ ? rectangle_->places : passable_; }

  /// Notes a change of the cells in `area`, and gives the places that it may change.
  Rect invalidate(Rect area);

  /// Avoids these cells from now on, and gives the stacked cells whose state that changes. They last until
  /// the next call.
  std::span<const Cell> avoid(const Lattice& lattice, std::span<const Cell> cells,
                              std::span<const Cell> except);

  /// Brings both planes up to date in an area, which may reach past the map.
  void derive(const GridState& grid, Rect area);

 private:
  struct Rectangle {
    Erosion shape;
    BitPlane places;
    StaleTiles stale;
  };

  struct Avoided {
    BitPlane plane;
    BitPlane next;  // all clear between calls
    std::vector<Cell> cells;
    std::vector<Cell> toggled;
  };

  void find_passable(const GridState& grid, Rect area);

  Legend legend_{};
  bool has_legend_;
  BitPlane passable_;
  StaleTiles stale_;
  std::optional<Rectangle> rectangle_;
  std::optional<Avoided> avoided_;
};

}  // namespace taut::detail
