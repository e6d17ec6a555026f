#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "grid/grid_state.hpp"
#include "grid/view.hpp"

namespace taut::detail {

/// What one thread keeps between queries. While its last view serves, its queries touch no lock.
struct LastView {
  std::shared_ptr<View> view;
  EditLog::Mark mark;  // of the grid, when all of the view was current

  Agent agent;
  std::vector<Cell> cells_under_start;
};

/// The surface of a grid for the agent that valid options describe. It holds until the grid's next edit.
///
/// Only what has been derived may be read. Until all is, it keeps other threads out of the view.
class AgentSurface {
 public:
  struct Usage {
    Moves moves = Moves::eight;
    Vertices vertices = Vertices::centers;

    /// The agent avoids none of the cells that it covers here.
    const Endpoint* start = nullptr;

    /// Takes the view of an agent that avoids cells, even if it avoids none for now.
    bool may_avoid_cells = false;
  };

  AgentSurface(const GridState& grid, const Options& options, const Usage& usage, LastView* last = nullptr)
      : grid_(grid), surface_(&grid.surface) {
    if (!is_default_agent(options) || usage.may_avoid_cells) take_view(options, usage, last);
  }
  AgentSurface(const AgentSurface&) = delete;
  AgentSurface& operator=(const AgentSurface&) = delete;
  ~AgentSurface() {
    if (lock_) lock_.unlock();
    if (held_ && held_->agent().avoids_cells) grid_.views.give_back(std::move(held_));
  }

  const Surface& operator*() const { return *surface_; }
  const Surface* operator->() const { return surface_; }

  [[nodiscard]] const GridState& grid() const { return grid_; }
  [[nodiscard]] bool is_whole() const { return !lock_; }

  /// The tiles that have never been derived, as opposed to made stale by edits or avoided cells.
  [[nodiscard]] std::size_t blank_tile_count() const {
    return lock_ ? held_->stale_tiles().blank_count() : 0;
  }

  /// See `View::derive`.
  void derive(Rect area) {
    if (lock_) held_->derive(grid_, area);
  }

  void derive_blank_tiles(std::size_t most) {
    for (; most != 0 && blank_tile_count() != 0; --most) held_->derive_next(grid_);
  }

  AgentSurface& derive_all();

  /// See `FreeSpace::passable`.
  [[nodiscard]] const BitPlane& passable() const {
    return view_ == nullptr ? surface_->rows() : view_->free_space().passable();
  }

  /// Whether a cell of the map is a wall at the agent's costs, as opposed to free or avoided.
  [[nodiscard]] bool is_solid(Cell cell) const {
    return (view_ == nullptr ? surface_->cost(cell) : view_->free_space().own_cost(grid_, cell)) == blocked;
  }

 private:
  void take_view(const Options& options, const Usage& usage, LastView* last);

  const GridState& grid_;
  const Surface* surface_;
  const View* view_ = nullptr;
  std::shared_ptr<View> held_;  // null if `LastView` holds the view
  std::unique_lock<std::mutex> lock_;
  LastView* last_ = nullptr;
};

}  // namespace taut::detail
