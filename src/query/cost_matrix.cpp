// A matrix is filled in two passes. In the first, each line of it (a row, or a column) shares one search
// where that pays. In the second, single queries fill what is left.

#include <algorithm>
#include <atomic>
#include <cmath>
#include <limits>
#include <utility>

#include "parallel/parallel_for.hpp"
#include "query/batch_progress.hpp"
#include "query/batch_workers.hpp"
#include "taut/batch.hpp"

namespace taut {
namespace detail {
namespace {

std::string_view objection_to_matrix(const Options& options) {
  if (options.nearest) return "a matrix holds the costs of whole paths; for nearest, use a batch of queries";
  if (options.max_expansions != unlimited)
    return "a matrix has no budget of expansions; for that, use a batch of queries";
  if (options.observer != nullptr) return "a matrix reports no events; observe a single query";
  return {};
}

/// The sites from the outside in. Each searches only for those after it, which thus lie ever closer.
std::vector<std::size_t> outermost_first(std::span<const Endpoint> sites) {
  Point sum;
  for (const Endpoint& site : sites) sum = {sum.x + site.x, sum.y + site.y};
  const auto count = static_cast<double>(sites.size());
  std::vector<std::pair<double, std::size_t>> ranked;
  for (const Endpoint& site : sites)
    ranked.emplace_back(-distance({sum.x / count, sum.y / count}, {1.0 * site.x, 1.0 * site.y}),
                        ranked.size());
  std::sort(ranked.begin(), ranked.end());
  std::vector<std::size_t> order;
  order.reserve(ranked.size());
  for (const auto& [nearness, site] : ranked) order.push_back(site);
  return order;
}

class MatrixFiller {
 public:
  MatrixFiller(BatchWorkers& workers, std::span<const Endpoint> starts, std::span<const Endpoint> goals,
               const Batch::Progress& progress, CostMatrix& matrix)
      : workers_(workers), matrix_(matrix), progress_(progress), paths_(workers.threads()) {
    const Options& options = workers.options;
    const bool is_reversible = workers.is_on_flat_map() && SharedSearch::is_reversible(options);
    // `snap` moves a site as a start, but not as a goal.
    is_symmetric_ = is_reversible && !options.snap &&
                    std::equal(starts.begin(), starts.end(), goals.begin(), goals.end());
    has_column_lines_ =
        workers.grid != nullptr && SharedSearch::is_reversible(options) && goals.size() < starts.size();
    commons_ = has_column_lines_ ? goals : starts;
    members_ = has_column_lines_ ? starts : goals;
    if (!is_symmetric_) return;
    order_ = outermost_first(starts);
    for (const std::size_t site : order_) ordered_sites_.push_back(starts[site]);
    commons_ = members_ = ordered_sites_;
  }

  void fill() {
    matrix_.costs.assign(commons_.size() * members_.size(), std::numeric_limits<double>::quiet_NaN());
    if (workers_.may_share(SharedSearch::Use::matrix)) share_searches();
    if (!is_stopped_) solve_the_rest();
    if (is_stopped_) matrix_.costs = {};
  }

 private:
  void share_searches() {
    parallel_for(workers_.threads(), commons_.size(), [&](std::size_t thread, std::size_t line) {
      if (is_stopped_) return false;
      // The diagonal of a symmetric matrix needs no search, and the entries before it are other lines'.
      const std::size_t first = is_symmetric_ ? line + 1 : 0;
      std::size_t filled = 0;
      workers_.with_shared_search(thread, [&](auto& search) {
        search.solve(
            {commons_[line], members_.subspan(first), has_column_lines_},
            {.use = SharedSearch::Use::matrix,
             .group_count = commons_.size(),
             .solve_alone = [&](std::size_t member) -> const Path& {
               return solve_alone(thread, line, first + member, filled);
             },
             .take = [&](std::size_t member) { filled += set(line, first + member, search.cost()); }});
      });
      return report(thread, filled);
    });
  }

  /// Threads take runs of entries, which are longer in a large matrix, where most may need no more work.
  void solve_the_rest() {
    const std::size_t run_length = 1 + members_.size() / 64;
    const std::size_t runs_a_line = (members_.size() + run_length - 1) / run_length;
    parallel_for(workers_.threads(), commons_.size() * runs_a_line, [&](std::size_t thread, std::size_t run) {
      const std::size_t line = run / runs_a_line;
      const std::size_t first = run % runs_a_line * run_length;
      const std::size_t end = std::min(first + run_length, members_.size());
      std::size_t filled = 0;
      for (std::size_t member = std::max(first, is_symmetric_ ? line : 0); member < end; ++member) {
        if (is_stopped_) return false;
        if (!std::isnan(entry(line, member))) continue;
        solve_alone(thread, line, member, filled);
        if (thread == 0) report(thread, std::exchange(filled, 0));
      }
      return filled == 0 || report(thread, filled);
    });
  }

  const Path& solve_alone(std::size_t thread, std::size_t line, std::size_t member, std::size_t& filled) {
    Path& path = paths_.get(thread);
    workers_.solvers[thread](QueryGroup{commons_[line], members_, has_column_lines_}.query(member), path);
    if (path.status == Status::refused || path.status == Status::budget_exhausted)
      stop(path.status, path.refusal);
    filled += set(line, member, path.status == Status::found ? path.cost : CostMatrix::no_path);
    return path;
  }

  double& entry(std::size_t line, std::size_t member) {
    if (is_symmetric_) return matrix_.costs[order_[line] * matrix_.columns + order_[member]];
    return matrix_
        .costs[has_column_lines_ ? member * matrix_.columns + line : line * matrix_.columns + member];
  }

  /// Gives the number of entries that it has set.
  std::size_t set(std::size_t line, std::size_t member, double cost) {
    entry(line, member) = cost;
    if (!is_symmetric_ || line == member) return 1;
    const auto [mirror_line, mirror_member] = std::pair(member, line);
    entry(mirror_line, mirror_member) = cost;
    return 2;
  }

  bool report(std::size_t thread, std::size_t newly_filled) {
    const std::size_t filled = filled_ += newly_filled;
    if (workers_.options.cancel() ||
        (thread == 0 && !progress_.report(thread, filled, BatchProgress::Clock::now())))
      stop(Status::budget_exhausted, {});
    return !is_stopped_;
  }

  void stop(Status status, std::string_view refusal) {
    if (is_stopped_.exchange(true)) return;
    matrix_.status = status;
    matrix_.refusal = refusal;
  }

  BatchWorkers& workers_;
  CostMatrix& matrix_;  // an entry is NaN until it is known
  BatchProgress progress_;
  PerThread<Path> paths_;
  bool is_symmetric_ = false;
  bool has_column_lines_ = false;
  std::span<const Endpoint> commons_;  // the end that the entries of each line have in common
  std::span<const Endpoint> members_;
  std::vector<std::size_t> order_;  // if it is symmetric: the site of each line
  std::vector<Endpoint> ordered_sites_;
  alignas(128) std::atomic<bool> is_stopped_ = false;
  alignas(128) std::atomic<std::size_t> filled_ = 0;
};

}  // namespace
}  // namespace detail

CostMatrix Batch::cost_matrix(std::span<const Endpoint> starts, std::span<const Endpoint> goals,
                              const Progress& progress) {
  CostMatrix matrix{.refusal = detail::objection_to_matrix(workers_->options),
                    .rows = starts.size(),
                    .columns = goals.size()};
  const auto is_outside = [grid = workers_->grid](const Endpoint& site) {
    return grid != nullptr && !grid->state().lattice().contains(site);
  };
  if (matrix.rows != 0 && matrix.columns > matrix.costs.max_size() / matrix.rows)
    matrix.refusal = "the matrix has more entries than memory can hold; ask for some rows at a time";
  if (!matrix.refusal.empty()) {
    matrix.status = Status::refused;
  } else if (std::any_of(starts.begin(), starts.end(), is_outside) ||
             std::any_of(goals.begin(), goals.end(), is_outside)) {
    matrix.status = Status::out_of_bounds;
  } else {
    detail::MatrixFiller(*workers_, starts, goals, progress, matrix).fill();
  }
  return matrix;
}

}  // namespace taut
