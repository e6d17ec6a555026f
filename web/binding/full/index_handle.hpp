#pragma once

#include "../binding.hpp"
#include "taut/index.hpp"
#include "taut/index_planner.hpp"

namespace taut::binding {

struct IndexHandle {
  GridHandle map;
  Index index;
  IndexPlanner planner{map->grid, index};
};

}  // namespace taut::binding
