// What a grid has besides its cells: floors, a shape, closed sides, links and heights.

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "../binding.hpp"
#include "../message.hpp"

namespace taut::binding {

/// Laid out as library/sides.ts says.
struct PackedSide {
  Cell at;
  std::int32_t side;
  std::int32_t passage;
};

TAUT_EXPORT GridHandle* taut_grid_from_floors(const GridHandle* const* maps, std::size_t count) {
  // A refusal runs no destructor, so the next call frees these copies.
  static std::vector<Grid> floors;
  floors.clear();
  for (const GridHandle* map : std::span(maps, count)) floors.push_back((*map)->grid);
  GridHandle* const whole = share(Grid::from_floors(floors));
  floors.clear();
  return whole;
}

TAUT_EXPORT GridHandle* taut_grid_floor(const GridHandle& map, int floor) {
  return share(map->grid.floor(floor));
}

TAUT_EXPORT void taut_grid_set_hex(const GridHandle& map, HexLayout layout) { map->grid.set_hex(layout); }

TAUT_EXPORT void taut_grid_set_wrap(const GridHandle& map, Wrap wrap) { map->grid.set_wrap(wrap); }

TAUT_EXPORT bool taut_grid_neighbor(const GridHandle& map, Compass side) {
  const std::optional<Cell> next = map->grid.neighbor(arguments<Cell>(), side);
  if (next) answer(*next);
  return next.has_value();
}

TAUT_EXPORT Passage taut_grid_side(const GridHandle& map, Compass side) {
  return map->grid.side(arguments<Cell>(), side);
}

/// The cells must be inside the grid. It sets all the sides, or fails before the first.
TAUT_EXPORT void taut_grid_set_sides(const GridHandle& map, const PackedSide* sides, std::size_t count) {
  for (const PackedSide& one : std::span(sides, count))
    static_cast<void>(map->grid.side(one.at, static_cast<Compass>(one.side)));
  for (const auto& [at, side, passage] : std::span(sides, count))
    map->grid.set_side(at, static_cast<Compass>(side), static_cast<Passage>(passage));
}

/// The same for one side of each of the cells among the arguments.
TAUT_EXPORT void taut_grid_set_side_of(const GridHandle& map, Compass side, Passage passage) {
  for (const Cell cell : arguments<CellSet>().cells) map->grid.set_side(cell, side, passage);
}

TAUT_EXPORT void taut_grid_closed_sides(const GridHandle& map) {
  static std::vector<PackedSide> packed;
  const std::vector<ClosedSide> sides = map->grid.closed_sides();
  packed = std::vector<PackedSide>(sides.size());
  std::transform(sides.begin(), sides.end(), packed.begin(), [](const ClosedSide& one) {
    return PackedSide{one.at, static_cast<std::int32_t>(one.side), static_cast<std::int32_t>(one.passage)};
  });
  answer_flat<std::int32_t>(packed);
}

TAUT_EXPORT void taut_grid_links(const GridHandle& map) {
  answer(Links{{map->grid.links().begin(), map->grid.links().end()}});
}

TAUT_EXPORT std::size_t taut_grid_add_link(const GridHandle& map) {
  return map->grid.add_link(arguments<Link>());
}

TAUT_EXPORT void taut_grid_set_link(const GridHandle& map, std::size_t number) {
  map->grid.set_link(number, arguments<Link>());
}

TAUT_EXPORT void taut_grid_enable_link(const GridHandle& map, std::size_t number, bool is_enabled) {
  map->grid.enable_link(number, is_enabled);
}

TAUT_EXPORT void taut_grid_remove_link(const GridHandle& map, std::size_t number) {
  map->grid.remove_link(number);
}

TAUT_EXPORT float taut_grid_height_at(const GridHandle& map) {
  return map->grid.height_at(arguments<Cell>());
}

TAUT_EXPORT void taut_grid_set_height(const GridHandle& map, float height) {
  map->grid.set_height(arguments<Cell>(), height);
}

/// It writes nothing if all are 0, and says whether it wrote.
TAUT_EXPORT bool taut_grid_heights(const GridHandle& map, float* into) {
  const std::vector<float> heights = map->grid.heights();
  std::copy(heights.begin(), heights.end(), into);
  return !heights.empty();
}

TAUT_EXPORT void taut_grid_assign_heights(const GridHandle& map, const float* heights) {
  map->grid.assign_heights({heights, cell_count(map->grid)});
}

}  // namespace taut::binding
