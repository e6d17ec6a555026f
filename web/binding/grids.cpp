#include <algorithm>
#include <cstdint>
#include <string_view>
#include <utility>

#include "binding.hpp"
#include "taut/generate.hpp"
#include "taut/maps.hpp"

namespace taut::binding {
namespace {

GridHandle* share(Grid grid) { return new GridHandle(std::make_shared<Grid>(std::move(grid))); }

}  // namespace

TAUT_EXPORT bool taut_grid_fits(int width, int height) { return Grid::fits(width, height); }

TAUT_EXPORT GridHandle* taut_grid_new(int width, int height) { return share(Grid(width, height)); }

TAUT_EXPORT GridHandle* taut_grid_from_costs(int width, int height, const float* costs) {
  return share(Grid::from_costs(width, height, {costs, static_cast<std::size_t>(width) * height}));
}

TAUT_EXPORT void taut_grid_delete(GridHandle* grid) { delete grid; }

TAUT_EXPORT int taut_grid_width(const GridHandle& grid) { return grid->width(); }

TAUT_EXPORT int taut_grid_height(const GridHandle& grid) { return grid->height(); }

TAUT_EXPORT float taut_grid_cost(const GridHandle& grid, int x, int y) { return grid->cost({x, y}); }

TAUT_EXPORT void taut_grid_set_cost(const GridHandle& grid, int x, int y, float cost) {
  grid->set_cost({x, y}, cost);
}

TAUT_EXPORT void taut_grid_assign(const GridHandle& grid, const float* costs, std::size_t count) {
  grid->assign({costs, count});
}

TAUT_EXPORT void taut_grid_costs(const GridHandle& grid, float* costs) {
  for (int y = 0; y < grid->height(); ++y) {
    for (int x = 0; x < grid->width(); ++x) *costs++ = grid->cost({x, y});
  }
}

/// Null on failure, with the reason in `text()`.
TAUT_EXPORT GridHandle* taut_grid_parse(const char* data, std::size_t size) {
  Result<Grid> grid = parse_map({data, size});
  if (grid) return share(*std::move(grid));
  text() = grid.error().message();
  return nullptr;
}

/// Leaves the map in `text()`, or on failure the reason.
TAUT_EXPORT bool taut_grid_format(const GridHandle& grid, bool as_movingai) {
  const Result<std::string> written = as_movingai ? format_movingai(*grid) : format_drawing(*grid);
  text() = written ? *written : written.error().message();
  return static_cast<bool>(written);
}

TAUT_EXPORT GridHandle* taut_generate(MapKind kind, int width, int height, std::uint32_t seed, Trip& trip) {
  GeneratedMap map = generate(kind, width, height, seed);
  trip = {map.start, map.goal};
  return share(std::move(map.grid));
}

/// Returns how many were drawn.
TAUT_EXPORT std::size_t taut_random_trips(const GridHandle& grid, std::size_t count, std::uint32_t seed,
                                          Trip* trips) {
  const std::vector<Trip> drawn = random_trips(*grid, count, seed);
  std::copy(drawn.begin(), drawn.end(), trips);
  return drawn.size();
}

}  // namespace taut::binding
