#include "world/space.hpp"

namespace taut::detail {

void WorldSpace::bind(const WorldGround& ground, const Options& options, double diagonal) {
  ground_ = &ground;
  layout_ = ground.layout();
  prices_ = StepPrices(ground, options, world_unit, diagonal);
  first_heading_ = static_cast<Direction>(options.heading);
  headings_ = options.turn_cost != 0 ? no_heading + 1 : 1;
  parities_ = options.diagonal.alternates ? 2 : 1;
  layers_ = layer_count(options);
  if (options.stop.empty() && stops_.empty()) return;

  stops_.clear();
  for (const Cell cell : options.stop) {
    if (!ground.lattice.contains(cell)) continue;
    // An agent with a size stops wherever it covers the cell.
    for (int y = std::max(0, cell.y - rows_covered(options) + 1); y <= cell.y; ++y) {
      for (int x = std::max(0, cell.x - options.size + 1); x <= cell.x; ++x)
        stops_.add({layout_.id(ground.lattice.vertex({x, y, cell.floor}))});
    }
  }
  stops_.seal();
}

}  // namespace taut::detail
