#include <algorithm>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "binding.hpp"
#include "message.hpp"
#include "taut/covered.hpp"
#include "taut/generate.hpp"
#include "taut/maps.hpp"

namespace taut::binding {
namespace {

Grid grid_from_cells(int width, int height, const float* costs, const std::uint8_t* terrain) {
  const std::size_t count = cell_count(width, height);
  if (terrain == nullptr ||
      std::all_of(terrain, terrain + count, [](std::uint8_t kind) { return kind == 0; }))
    return Grid::from_costs(width, height, {costs, count});
  Legend legend{};
  for (std::size_t i = 0; i < count; ++i) legend[terrain[i]] = costs[i];
  Grid grid = Grid::from_terrain(width, height, {terrain, count}, legend);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x, ++costs, ++terrain) {
      if (*costs != legend[*terrain]) grid.fill({x, y, 1, 1}, *costs, *terrain);
    }
  }
  return grid;
}

/// library/grid.ts reads a trip as two cells of three integers.
static_assert(sizeof(Trip) == 6 * sizeof(std::int32_t));

}  // namespace

GridHandle* share(Grid grid) { return new GridHandle(std::make_shared<PlannedGrid>(std::move(grid))); }

GridHandle* share(Result<Grid> grid) { return succeeded(grid) ? share(*std::move(grid)) : nullptr; }

TAUT_EXPORT bool taut_grid_fits(int width, int height, int floors) {
  return Grid::fits(width, height, floors);
}

TAUT_EXPORT GridHandle* taut_grid_new(int width, int height, int floors) {
  return share(Grid(width, height, floors));
}

TAUT_EXPORT GridHandle* taut_grid_from_terrain(int width, int height, const std::uint8_t* terrain,
                                               const Legend& legend) {
  return share(Grid::from_terrain(width, height, {terrain, cell_count(width, height)}, legend));
}

TAUT_EXPORT GridHandle* taut_grid_from_walls(int width, int height, const std::uint8_t* walls) {
  return share(Grid::from_mask(width, height, {walls, cell_count(width, height)}, true));
}

/// The terrain may be null.
TAUT_EXPORT GridHandle* taut_grid_from_cells(int width, int height, const float* costs,
                                             const std::uint8_t* terrain) {
  return share(grid_from_cells(width, height, costs, terrain));
}

TAUT_EXPORT GridHandle* taut_grid_clone(const GridHandle& map) { return share(map->grid); }

TAUT_EXPORT GridHandle* taut_grid_parse(const char* data, std::size_t size) {
  return share(parse_map({data, size}));
}

TAUT_EXPORT GridHandle* taut_generate(MapKind kind, int width, int height, double seed, Trip& trip) {
  GeneratedMap map = generate(kind, width, height, static_cast<std::uint64_t>(seed));
  trip = {map.start, map.goal};
  return share(std::move(map.grid));
}

TAUT_EXPORT void taut_grid_delete(GridHandle* map) { delete map; }

TAUT_EXPORT int taut_grid_width(const GridHandle& map) { return map->grid.width(); }

TAUT_EXPORT int taut_grid_height(const GridHandle& map) { return map->grid.height(); }

TAUT_EXPORT bool taut_grid_is_flat(const GridHandle& map) { return map->grid.is_flat(); }

TAUT_EXPORT HexLayout taut_grid_hex(const GridHandle& map) { return map->grid.hex(); }

TAUT_EXPORT Wrap taut_grid_wrap(const GridHandle& map) { return map->grid.wrap(); }

TAUT_EXPORT int taut_grid_floors(const GridHandle& map) { return map->grid.floors(); }

TAUT_EXPORT bool taut_grid_is_uniform(const GridHandle& map) { return map->grid.is_uniform(); }

TAUT_EXPORT float taut_grid_cost(const GridHandle& map, int x, int y, int floor) {
  return map->grid.cost({x, y, floor});
}

TAUT_EXPORT int taut_grid_terrain(const GridHandle& map, int x, int y, int floor) {
  return map->grid.terrain({x, y, floor});
}

TAUT_EXPORT void taut_grid_costs(const GridHandle& map, float* costs) {
  copy_costs(map->grid, {costs, cell_count(map->grid)});
}

TAUT_EXPORT void taut_grid_terrains(const GridHandle& map, std::uint8_t* terrain) {
  copy_terrain(map->grid, {terrain, cell_count(map->grid)});
}

TAUT_EXPORT void taut_grid_fill(const GridHandle& map, int x, int y, int width, int height, float cost,
                                std::uint8_t terrain, int floor) {
  map->grid.fill({x, y, width, height}, cost, terrain, floor);
}

TAUT_EXPORT void taut_grid_unblock(const GridHandle& map, int x, int y, int width, int height, int floor) {
  map->grid.unblock({x, y, width, height}, floor);
}

TAUT_EXPORT void taut_grid_covered(const GridHandle& map) { answer(Covered{covered_cells(map->grid)}); }

TAUT_EXPORT void taut_grid_restore_covered(const GridHandle& map) {
  for (const CoveredCell& covered : arguments<Covered>().cells) restore_covered(map->grid, covered);
}

TAUT_EXPORT void taut_grid_assign(const GridHandle& map, const float* costs) {
  map->grid.assign({costs, cell_count(map->grid)});
}

/// Leaves the map in `text()`, or on failure the reason.
TAUT_EXPORT bool taut_grid_format(const GridHandle& map, bool as_movingai) {
  Result<std::string> written = as_movingai ? format_movingai(map->grid) : format_drawing(map->grid);
  if (!succeeded(written)) return false;
  text() = *std::move(written);
  return true;
}

/// Returns how many were drawn.
TAUT_EXPORT std::size_t taut_random_trips(const GridHandle& map, std::size_t count, double seed,
                                          Trip* trips) {
  const std::vector<Trip> drawn = random_trips(map->grid, count, static_cast<std::uint64_t>(seed));
  std::copy(drawn.begin(), drawn.end(), trips);
  return drawn.size();
}

}  // namespace taut::binding
