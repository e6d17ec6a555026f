#include "taut/batch.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <memory>
#include <thread>
#include <utility>

#include "parallel/parallel_for.hpp"
#include "parallel/per_thread.hpp"
#include "query/batch_progress.hpp"
#include "query/batch_workers.hpp"
#include "query/query_groups.hpp"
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

BatchOptions fit_to_observer(BatchOptions options, const Options& search) {
  if (search.observer != nullptr) options.threads = 1;
  return options;
}

std::vector<detail::GroupOfPlaces> groups_to_share(const detail::BatchWorkers& workers,
                                                   std::span<const Query> queries) {
  if (!workers.may_share(detail::SharedSearch::Use::batch)) return {};
  return detail::group_queries(queries, detail::SharedSearch::least_members,
                               detail::SharedSearch::is_reversible(workers.options));
}

/// One call of `solve_each`: first the groups that may share a search, then all other queries in order.
class BatchRun {
 public:
  BatchRun(detail::BatchWorkers& workers, std::span<const Query> queries, const Batch::Listener& listener,
           const Batch::Progress& progress)
      : workers_(workers),
        queries_(queries),
        listener_(listener),
        progress_(progress),
        answers_(workers.threads()) {}

  std::size_t solve() {
    const std::vector<detail::GroupOfPlaces> groups = groups_to_share(workers_, queries_);
    if (!groups.empty()) is_answered_.resize(queries_.size());
    std::atomic<std::size_t> answered = 0;
    detail::parallel_for(workers_.threads(), groups.size(), [&](std::size_t thread, std::size_t i) {
      return progress_.report(thread, answered += solve_group(thread, groups[i], groups.size()),
                              Clock::now());
    });
    if (progress_.is_canceled()) return count_first_answers();

    const std::size_t in_groups = answered;
    return detail::parallel_for(workers_.threads(), queries_.size(), [&](std::size_t thread, std::size_t i) {
      if (!is_answered_.empty() && is_answered_[i] != 0) return true;
      const Clock::time_point end = solve_alone(thread, i);
      listener_(thread, i, answers_.get(thread));
      return progress_.report(thread, std::max(i + 1, in_groups), end);
    });
  }

 private:
  using Clock = detail::BatchProgress::Clock;

  static double micros_between(Clock::time_point start, Clock::time_point end) {
    return std::chrono::duration<double, std::micro>(end - start).count();
  }

  /// As without groups, even a batch that is canceled at once has its first answer.
  std::size_t count_first_answers() {
    if (is_answered_.front() == 0) {
      solve_alone(0, 0);
      listener_(0, 0, answers_.get(0));
    }
    return static_cast<std::size_t>(std::find(is_answered_.begin() + 1, is_answered_.end(), 0) -
                                    is_answered_.begin());
  }

  /// Gives the time at which it ended.
  Clock::time_point solve_alone(std::size_t thread, std::size_t place) {
    Answer& answer = answers_.get(thread);
    const Query query = queries_[place];  // loaded before the clock starts
    const Clock::time_point start = Clock::now();
    workers_.solvers[thread](query, answer.path);
    const Clock::time_point end = Clock::now();
    answer.micros = micros_between(start, end);
    return end;
  }

  /// Gives how many of its queries it has answered.
  std::size_t solve_group(std::size_t thread, const detail::GroupOfPlaces& group, std::size_t group_count) {
    std::vector<Endpoint> members;
    members.reserve(group.places.size());
    for (const std::size_t place : group.places)
      members.push_back(group.has_common_goal ? queries_[place].start : queries_[place].goal);
    const Query& first = queries_[group.places.front()];

    Answer& answer = answers_.get(thread);
    Path sample;
    std::size_t answered = 0;
    const auto hand_over = [&](std::size_t member) {
      is_answered_[group.places[member]] = 1;
      ++answered;
      listener_(thread, group.places[member], answer);
    };
    const auto solve_member = [&](std::size_t member) -> const Path& {
      solve_alone(thread, group.places[member]);
      copy_without_points(answer.path, sample);  // the listener may change the answer
      hand_over(member);
      return sample;
    };
    workers_.with_shared_search(thread, [&](auto& search) {
      const auto trace_member = [&](std::size_t member) {
        const Clock::time_point start = Clock::now();
        search.trace(answer.path);
        answer.micros = search.micros_each() + micros_between(start, Clock::now());
        hand_over(member);
      };
      search.solve({group.has_common_goal ? first.goal : first.start, members, group.has_common_goal},
                   {.group_count = group_count, .solve_alone = solve_member, .take = trace_member});
    });
    return answered;
  }

  detail::BatchWorkers& workers_;
  std::span<const Query> queries_;
  const Batch::Listener& listener_;
  detail::BatchProgress progress_;
  detail::PerThread<Answer> answers_;
  std::vector<std::uint8_t> is_answered_;  // by the groups; empty if there are none
};

}  // namespace

unsigned Batch::cores() { return std::max(1U, std::thread::hardware_concurrency()); }

Batch::Batch(const Grid& grid, const Options& search, const BatchOptions& options)
    : Batch(
          grid, search, [&] { return make_planner_solver(grid, search); }, options) {}

Batch::Batch(const std::function<Solver()>& make_solver, const BatchOptions& options)
    : workers_(std::make_unique<detail::BatchWorkers>(options.threads == 0 ? cores() : options.threads)),
      keep_points_(options.keep_points) {
  detail::run_on_threads(threads(), [&](std::size_t thread) { workers_->solvers[thread] = make_solver(); });
}

Batch::Batch(const Grid& grid, const Options& search, const std::function<Solver()>& make_solver,
             const BatchOptions& options)
    : Batch(make_solver, fit_to_observer(options, search)) {
  workers_->grid = &grid;
  workers_->options = search;
  workers_->allows_sharing = options.share_searches;
}

Batch::Batch(Batch&& other) noexcept = default;
Batch& Batch::operator=(Batch&& other) noexcept = default;
Batch::~Batch() = default;

std::size_t Batch::threads() const { return workers_->threads(); }

bool Batch::may_share(std::span<const Query> queries) const {
  return !groups_to_share(*workers_, queries).empty();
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
  return BatchRun(*workers_, queries, listener, progress).solve();
}

}  // namespace taut
