#include "taut/batch.hpp"

#include <algorithm>
#include <vector>

#include "../binding.hpp"
#include "../message.hpp"
#include "index_handle.hpp"

namespace taut::binding {
namespace {

/// It borrows the planner of the grid or of the index, which may be null, for the caches in that.
Batch borrowing_batch(const GridHandle& map, IndexHandle* indexed, const Options& options) {
  const auto make_solver = [&]() -> Batch::Solver {
    return [&planner = map->planner, indexed, &options](const Query& query, Path& path) {
      if (indexed != nullptr) {
        indexed->planner.find(query.start, query.goal, options, path);
      } else {
        planner.find(query.start, query.goal, options, path);
      }
    };
  };
  return {map->grid, options, make_solver, {.threads = 1}};
}

bool report_done(std::size_t done) { return taut_call_back(static_cast<double>(done), 0, 0) != 0; }

}  // namespace

/// It calls back with how far it has got, and with 1 and a query's number when that one's path is the answer.
TAUT_EXPORT void taut_batch_solve(const GridHandle& map, IndexHandle* indexed) {
  const auto& [starts, goals, options] = arguments<BatchQuery>();
  std::vector<Query> queries(starts.size());
  for (std::size_t i = 0; i < queries.size(); ++i) queries[i] = {starts[i], goals[i]};
  const auto hand_over = [](std::size_t /*thread*/, std::size_t query, Answer& found) {
    answer(found.path);
    taut_call_back(static_cast<double>(query), 1, 0);
  };
  borrowing_batch(map, indexed, options).solve_each(queries, hand_over, report_done);
}

/// It calls back with how many entries are done.
TAUT_EXPORT CostMatrix* taut_cost_matrix(const GridHandle& map, IndexHandle* indexed) {
  const auto& [starts, goals, options] = arguments<BatchQuery>();
  auto* const matrix =
      new CostMatrix(borrowing_batch(map, indexed, options).cost_matrix(starts, goals, report_done));
  answer(MatrixCosts{matrix->status, matrix->refusal, matrix->costs});
  return matrix;
}

TAUT_EXPORT void taut_cost_matrix_delete(CostMatrix* matrix) { delete matrix; }

}  // namespace taut::binding
