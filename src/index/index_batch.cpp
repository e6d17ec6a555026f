#include <memory>

#include "taut/batch.hpp"
#include "taut/index_planner.hpp"

namespace taut {
namespace {

Batch::Solver make_index_solver(const Grid& grid, const Index& index, const Options& options) {
  auto planner = std::make_shared<IndexPlanner>(grid, index);
  planner->warm_up(options);
  return [planner, options](const Query& query, Path& path) {
    planner->find(query.start, query.goal, options, path);
  };
}

/// No shared search beats hub labels, and looking for groups would add a sixth to their time.
BatchOptions fit_to_index(BatchOptions options, const Grid& grid, const Index& index, const Options& search) {
  if (index.form() < IndexForm::search && search == index.options() && index.matches(grid))
    options.share_searches = false;
  return options;
}

}  // namespace

Batch::Batch(const Grid& grid, const Index& index, const Options& search, const BatchOptions& options)
    : Batch(
          grid, search, [&] { return make_index_solver(grid, index, search); },
          fit_to_index(options, grid, index, search)) {}

}  // namespace taut
