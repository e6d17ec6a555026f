#include "taut/geometry.hpp"

#include <cstdint>
#include <cstring>
#include <vector>

#include "binding.hpp"
#include "message.hpp"
#include "taut/maps.hpp"

namespace taut::binding {

TAUT_EXPORT void taut_agent_costs(const GridHandle& map, float* costs) {
  copy_costs(map->grid, {costs, cell_count(map->grid)}, arguments<Options>());
}

TAUT_EXPORT bool taut_line_of_sight(const GridHandle& map) {
  const auto& [from, to, agent] = arguments<Sight>();
  return line_of_sight(map->grid, from, to, agent);
}

TAUT_EXPORT bool taut_is_clear(const GridHandle& map) {
  const auto& [path, agent] = arguments<Walk>();
  return is_clear(map->grid, path, agent);
}

TAUT_EXPORT void taut_smooth(const GridHandle& map) {
  const auto& [path, agent] = arguments<Walk>();
  answer(latest_path() = smooth(map->grid, path, agent));
}

/// Answers with x and y of each cell, and its floor if the grid has several.
TAUT_EXPORT void taut_cells(const GridHandle& map) {
  static std::vector<std::int32_t> numbers;
  const auto& [path, agent] = arguments<Walk>();
  const std::vector<Cell> walk = cells(map->grid, path, agent);
  const std::size_t stride = map->grid.floors() > 1 ? 3 : 2;
  numbers.resize(stride * walk.size());
  for (std::size_t i = 0; i < walk.size(); ++i)
    std::memcpy(&numbers[stride * i], &walk[i], stride * sizeof(std::int32_t));
  answer_flat<std::int32_t>(numbers);
}

}  // namespace taut::binding
