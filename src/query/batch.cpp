#include "taut/batch.hpp"

#include <algorithm>
#include <chrono>
#include <memory>
#include <thread>
#include <utility>

#include "parallel/parallel_for.hpp"
#include "parallel/per_thread.hpp"
#include "taut/planner.hpp"

namespace taut {
namespace {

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
  detail::run_on_threads(threads(), [&](std::size_t thread) { solvers_[thread] = make_solver(); });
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
  using Clock = std::chrono::steady_clock;
  constexpr std::chrono::milliseconds progress_interval(20);
  Clock::time_point next_report = Clock::now();
  detail::PerThread<Answer> answers(threads());

  return detail::parallel_for(threads(), queries.size(), [&](std::size_t thread, std::size_t i) {
    Answer& answer = answers.get(thread);
    const Query query = queries[i];  // loaded before the clock starts
    const Clock::time_point start = Clock::now();
    solvers_[thread](query, answer.path);
    const Clock::time_point end = Clock::now();
    answer.micros = std::chrono::duration<double, std::micro>(end - start).count();
    listener(thread, i, answer);
    if (thread != 0 || !progress || end < next_report) return true;
    next_report = end + progress_interval;
    return progress(i + 1);
  });
}

}  // namespace taut
