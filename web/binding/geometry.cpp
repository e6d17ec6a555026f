#include "taut/geometry.hpp"

#include <vector>

#include "binding.hpp"
#include "message.hpp"
#include "taut/maps.hpp"

namespace taut::binding {
namespace {

/// What each function here gives for options that describe no agent, on which the core would abort.
constexpr int refused = -1;

/// It leaves the reason in `text()`.
bool is_refused(const Options& agent) {
  text() = objection_to_ranges(agent, OptionTopic::agent);
  return !text().empty();
}

}  // namespace

TAUT_EXPORT int taut_agent_costs(const GridHandle& map, float* costs) {
  const Options& agent = arguments<Options>();
  if (is_refused(agent)) return refused;
  copy_costs(map->grid, {costs, cell_count(map->grid.width(), map->grid.height())}, agent);
  return 0;
}

TAUT_EXPORT int taut_line_of_sight(const GridHandle& map) {
  const auto& [from, to, agent] = arguments<Sight>();
  return is_refused(agent) ? refused : static_cast<int>(line_of_sight(map->grid, from, to, agent));
}

TAUT_EXPORT int taut_is_clear(const GridHandle& map) {
  const auto& [path, agent] = arguments<Walk>();
  return is_refused(agent) ? refused : static_cast<int>(is_clear(map->grid, path, agent));
}

TAUT_EXPORT int taut_smooth(const GridHandle& map) {
  const auto& [path, agent] = arguments<Walk>();
  if (is_refused(agent)) return refused;
  answer(latest_path() = smooth(map->grid, path, agent));
  return 0;
}

TAUT_EXPORT int taut_cells(const GridHandle& map) {
  static std::vector<Cell> walk;
  const auto& [path, agent] = arguments<Walk>();
  if (is_refused(agent)) return refused;
  walk = cells(map->grid, path, agent);
  answer_flat<std::int32_t>(walk);
  return 0;
}

}  // namespace taut::binding
