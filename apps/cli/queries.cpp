#include "queries.hpp"

#include <memory>

#include "taut/planner.hpp"

namespace taut::cli {

Batch make_batch(const Setup& setup, const BatchOptions& options) {
  if (setup.within == 0) return Batch(setup.grid, setup.options, options);
  const auto make_solver = [&setup]() -> Batch::Solver {
    auto planner = std::make_shared<Planner>(setup.grid);
    planner->warm_up(setup.options);
    return [planner, &setup](const Query& query, Path& path) {
      const Goal goal{query.goal, setup.within};
      planner->find_cheapest(query.start, {&goal, 1}, setup.options, path);
    };
  };
  return Batch(make_solver, options);
}

}  // namespace taut::cli
