#include "taut/geometry.hpp"

#include <vector>

#include "binding.hpp"
#include "grid/agent.hpp"
#include "message.hpp"
#include "taut/maps.hpp"

// Each message starts with the agent.

namespace taut::binding {

/// The others abort on options that describe no agent. This leaves the reason in `text()`.
TAUT_EXPORT bool taut_check_agent() {
  text() = detail::objection_to_agent(Arguments().options());
  return text().empty();
}

TAUT_EXPORT void taut_agent_costs(const GridHandle& map, float* costs) {
  copy_costs(map->grid, {costs, cell_count(map->grid.width(), map->grid.height())}, Arguments().options());
}

TAUT_EXPORT bool taut_line_of_sight(const GridHandle& map) {
  Arguments in;
  const Options& agent = in.options();
  const Endpoint from = in.endpoint();
  return line_of_sight(map->grid, from, in.endpoint(), agent);
}

TAUT_EXPORT bool taut_is_clear(const GridHandle& map) {
  Arguments in;
  const Options& agent = in.options();
  return is_clear(map->grid, in.path(), agent);
}

TAUT_EXPORT void taut_smooth(const GridHandle& map) {
  Arguments in;
  const Options& agent = in.options();
  answer(latest_path() = smooth(map->grid, in.path(), agent));
}

TAUT_EXPORT void taut_cells(const GridHandle& map) {
  static std::vector<Cell> walk;
  Arguments in;
  const Options& agent = in.options();
  walk = cells(map->grid, in.path(), agent);
  answer({address_of(walk.data()), number_of(walk.size())});
}

}  // namespace taut::binding
