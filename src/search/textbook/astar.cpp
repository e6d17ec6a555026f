#include "search/textbook/astar.hpp"

#include "search/general/general_engine.hpp"
#include "search/general/grid_space.hpp"
#include "search/general/wide_cost.hpp"

namespace taut::detail {

const EngineType textbook_astar{[](const Surface&, const Problem&) { return true; },
                                make_engine<GeneralEngine<GridSpace<>, AStar>>};

const EngineType wide_astar{[](const Surface&, const Problem& problem) { return problem.needs_wide_costs; },
                            make_engine<GeneralEngine<GridSpace<WideCost>, AStar>>};

}  // namespace taut::detail
