#include "grid/agent_surface.hpp"

#include <algorithm>
#include <cmath>

namespace taut::detail {
namespace {

/// Up to so many stale cells are derived at once, so that queries after an edit need not take turns.
constexpr std::size_t few_stale_cells = 4096;

/// Lists the avoided cells that the agent overlaps at its start, and its `own` cell.
void find_cells_under(const Options& options, const Endpoint& start, Cell own, Vertices vertices,
                      std::vector<Cell>& under) {
  const Point at = point_of(start, vertices);
  const Body body = body_of(options);
  const double half_side = body.is_square ? 0.5 : 0;
  const auto gap = [&](double position, int cell, int extent) {
    return std::max(cell - (extent - 1) - position, position - 1 - cell) - half_side;
  };
  const Rect near =
      grown({static_cast<int>(at.x), static_cast<int>(at.y), options.size, rows_covered(options)},
            static_cast<int>(body.radius) + 2);
  for (const Cell cell : options.avoid) {
    if (!holds(near, cell) || cell.floor != start.floor) continue;
    const double dx = gap(at.x, cell.x, options.size);
    const double dy = gap(at.y, cell.y, rows_covered(options));
    const double across = std::max(dx, 0.0);
    const double down = std::max(dy, 0.0);
    if (cell == own || std::max(dx, dy) < -contact_tolerance ||
        std::sqrt(across * across + down * down) < body.radius - contact_tolerance)
      under.push_back(cell);
  }
}

}  // namespace

void AgentSurface::take_view(const Options& options, const Usage& usage, LastView* last) {
  LastView unkept;
  LastView& memory = last != nullptr ? *last : unkept;
  memory.agent.describe(options, usage.moves, usage.vertices);
  memory.agent.avoids_cells |= usage.may_avoid_cells;
  if (grid_.surface.edits().is_at(memory.mark) && memory.view->agent() == memory.agent) {
    view_ = memory.view.get();
    surface_ = &view_->surface();
    return;
  }
  held_ = grid_.views.take(grid_.surface.layout().bounds(), memory.agent);
  view_ = held_.get();
  surface_ = &view_->surface();
  memory.cells_under_start.clear();
  const Endpoint* const start = options.avoid.empty() ? nullptr : usage.start;
  const Lattice& lattice = grid_.lattice();
  if (start != nullptr && lattice.is_hex()) {
    memory.cells_under_start.push_back(lattice.cell_of(*start));
  } else if (start != nullptr && lattice.contains(*start)) {
    // A real position on the border of a wall belongs to a cell on its other side.
    Cell own = start->cell();
    if (start->position && (!lattice.contains(own) || is_solid(lattice.stacked(own)))) {
      if (const auto free = free_cell_at(grid_.surface, lattice.stacked(*start->position, own.floor)))
        own = lattice.cell({free->x, free->y});
    }
    find_cells_under(options, *start, own, usage.vertices, memory.cells_under_start);
  }
  last_ = memory.agent.avoids_cells ? nullptr : last;
  lock_ = std::unique_lock(held_->mutex());
  held_->follow(grid_, options, memory.cells_under_start);
  if (blank_tile_count() == 0 && held_->stale_tiles().edited_count() <= few_stale_cells) derive_all();
}

AgentSurface& AgentSurface::derive_all() {
  if (!lock_) return *this;
  if (!held_->stale_tiles().empty()) held_->derive_all(grid_);
  lock_.unlock();
  if (last_ != nullptr) {
    last_->view = held_;
    grid_.surface.edits().move_to_now(last_->mark);
  }
  return *this;
}

}  // namespace taut::detail
