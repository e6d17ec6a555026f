#include "grid/free_space.hpp"

#include <utility>

#include "grid/grid_state.hpp"

namespace taut::detail {

FreeSpace::FreeSpace(Rect bounds, const Agent& agent)
    : has_legend_(!agent.costs.empty()), passable_(bounds.width, bounds.height), stale_(bounds) {
  const auto blank_plane = [&] { return BitPlane(bounds.width, bounds.height); };
  for (const TerrainCost& entry : agent.costs) legend_[entry.terrain] = entry.cost;
  if (agent.avoids_cells) avoided_ = Avoided{blank_plane(), blank_plane()};
  if (!agent.has_size()) return;
  std::vector<Erosion::Bar> rows;
  rows.reserve(static_cast<std::size_t>(agent.height));
  for (int row = 0; row < agent.height; ++row) rows.push_back({row, 0, agent.width - 1});
  rectangle_ = Rectangle{Erosion(std::move(rows)), blank_plane(), StaleTiles(bounds)};
}

float FreeSpace::own_cost(const GridState& grid, Cell cell) const {
  const float listed = has_legend_ ? legend_[grid.terrain_at(cell)] : 0;
  return listed != 0 ? listed : grid.surface.cost(cell);
}

Rect FreeSpace::invalidate(Rect area) {
  stale_.add(area);
  if (!rectangle_) return area;
  const Rect places = rectangle_->shape.places_covering(area);
  rectangle_->stale.add(places);
  return places;
}

std::span<const Cell> FreeSpace::avoid(const Lattice& lattice, std::span<const Cell> cells,
                                       std::span<const Cell> except) {
  if (!avoided_) return {};
  BitPlane& plane = avoided_->plane;
  BitPlane& next = avoided_->next;
  std::vector<Cell>& listed = avoided_->cells;
  std::vector<Cell>& toggled = avoided_->toggled;
  toggled.clear();
  toggled.reserve(listed.size() + cells.size());  // so that nothing below can fail halfway
  listed.reserve(cells.size());
  const auto set_next = [&](std::span<const Cell> some, bool value) {
    for (const Cell cell : some) {
      if (!lattice.contains(cell)) continue;
      const Vertex at = lattice.vertex(cell);
      if (next.test(at.x, at.y) != value) next.flip(at.x, at.y);
    }
  };
  const auto follow_next = [&](std::span<const Cell> some) {
    for (const Cell cell : some) {
      if (!lattice.contains(cell)) continue;
      const Vertex at = lattice.vertex(cell);
      if (plane.test(at.x, at.y) == next.test(at.x, at.y)) continue;
      plane.flip(at.x, at.y);
      toggled.push_back({at.x, at.y});
    }
  };
  set_next(cells, true);
  set_next(except, false);
  follow_next(listed);
  follow_next(cells);
  set_next(cells, false);
  listed.assign(cells.begin(), cells.end());
  return toggled;
}

void FreeSpace::derive(const GridState& grid, Rect area) {
  const auto derive_passable = [&](Rect cells) {
    stale_.refresh(cells, [&](Rect stale) { find_passable(grid, stale); });
  };
  if (!rectangle_) return derive_passable(area);
  rectangle_->stale.refresh(area, [&](Rect stale) {
    derive_passable(rectangle_->shape.cells_covered_from(stale));
    rectangle_->shape.erode(passable_, stale, rectangle_->places);
  });
}

/// For an area within one word of each row.
void FreeSpace::find_passable(const GridState& grid, Rect area) {
  const int block = area.x / word_bits;
  const int left = block * word_bits;
  for (int y = area.y; y < bottom_of(area); ++y) {
    const auto is_free = [&](int i) { return own_cost(grid, {left + i, y}) != blocked; };
    const Word free =
        has_legend_ ? pack_bits(passable_.width() - left, is_free) : grid.surface.rows().row(y)[block];
    passable_.row(y)[block] = free & ~(avoided_ ? avoided_->plane.row(y)[block] : 0);
  }
}

}  // namespace taut::detail
