#include "taut/batch.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <memory>
#include <thread>
#include <utility>

#include "query/side_by_side.hpp"
#include "taut/planner.hpp"

namespace taut {
namespace {

using BatchClock = std::chrono::steady_clock;

/// Deals out queries in order, a few at a time. Whoever takes some finishes them, so the answered ones
/// are always the first ones.
class QueryDealer {
 public:
  explicit QueryDealer(std::size_t queries) : queries_(queries) {}

  /// The next range of at most `count` queries, which is empty when none are left.
  std::pair<std::size_t, std::size_t> deal(std::size_t count) {
    if (stopped_) return {};
    const std::size_t first = std::min(next_.fetch_add(count), queries_);
    return {first, std::min(first + count, queries_)};
  }

  void stop() { stopped_ = true; }
  [[nodiscard]] std::size_t dealt() const { return std::min(next_.load(), queries_); }

 private:
  std::size_t queries_;
  std::atomic<std::size_t> next_ = 0;
  std::atomic<bool> stopped_ = false;
};

/// A thread leaves when the queries run out or when it throws. Either way, the others should leave too.
struct StopDealingOnExit {
  QueryDealer& dealer;
  ~StopDealingOnExit() { dealer.stop(); }
};

/// Quick queries go in large hands, so that threads seldom meet at the dealer; slow ones go singly, so that
/// no thread is left with many at the end.
std::size_t next_hand_size(std::size_t size, BatchClock::duration last_hand) {
  constexpr std::size_t largest = 32;
  return last_hand < std::chrono::microseconds(50) ? std::min(2 * size, largest) : (size + 1) / 2;
}

void copy_without_points(Path& from, Path& to) {
  std::vector<Point> points = std::exchange(from.points, {});
  to = from;
  from.points = std::move(points);
}

Batch::Solver make_planner_solver(const Grid& grid, const Options& options) {
  auto planner = std::make_shared<Planner>(grid);
  planner->warm_up(options);
  return [planner, options](const Query& query, Path& path) {
    planner->find(query.start, query.goal, options, path);
  };
}

}  // namespace

BatchOptions Batch::fit_to_observer(BatchOptions options, const Options& search) {
  if (search.observer != nullptr) options.threads = 1;
  return options;
}

unsigned Batch::cores() { return std::max(1U, std::thread::hardware_concurrency()); }

Batch::Batch(const Grid& grid, const Options& search, const BatchOptions& options)
    : Batch([&] { return make_planner_solver(grid, search); }, fit_to_observer(options, search)) {}

Batch::Batch(const std::function<Solver()>& make_solver, const BatchOptions& options)
    : solvers_(options.threads == 0 ? cores() : options.threads), keep_points_(options.keep_points) {
  detail::run_side_by_side(threads(), [&](std::size_t thread) { solvers_[thread] = make_solver(); });
}

std::vector<Answer> Batch::solve(std::span<const Query> queries, const Progress& progress) {
  std::vector<Answer> answers(queries.size());
  const auto keep = [&](std::size_t /*thread*/, std::size_t index, Answer& answer) {
    answers[index].micros = answer.micros;
    if (keep_points_) {
      answers[index].path = answer.path;
    } else {
      copy_without_points(answer.path, answers[index].path);
    }
  };
  answers.resize(solve_each(queries, keep, progress));
  return answers;
}

std::size_t Batch::solve_each(std::span<const Query> queries, const Listener& listener,
                              const Progress& progress) {
  constexpr std::chrono::milliseconds progress_interval(20);
  QueryDealer dealer(queries.size());

  detail::run_side_by_side(std::min(threads(), queries.size()), [&](std::size_t thread) {
    const StopDealingOnExit guard{dealer};
    const bool reports = thread == 0 && progress;
    BatchClock::time_point end = BatchClock::now();
    BatchClock::time_point next_report = end;
    Answer answer;
    std::size_t size = 1;
    for (auto hand = dealer.deal(size); hand.first < hand.second; hand = dealer.deal(size)) {
      const BatchClock::time_point dealt = end;
      for (std::size_t i = hand.first; i < hand.second; ++i) {
        const Query query = queries[i];
        const BatchClock::time_point start = BatchClock::now();
        solvers_[thread](query, answer.path);
        end = BatchClock::now();
        answer.micros = std::chrono::duration<double, std::micro>(end - start).count();
        listener(thread, i, answer);
        if (reports && end >= next_report) {
          if (!progress(dealer.dealt())) dealer.stop();
          next_report = end + progress_interval;
        }
      }
      size = next_hand_size(size, end - dealt);
    }
  });
  return dealer.dealt();
}

}  // namespace taut
