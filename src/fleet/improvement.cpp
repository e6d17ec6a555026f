#include "fleet/improvement.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "fleet/lacam.hpp"
#include "fleet/lns.hpp"
#include "parallel/parallel_for.hpp"

namespace taut::detail::fleet {
namespace {

/// Work is counted in steps of single agents. An expansion of `Sipp` takes as long as so many.
constexpr double work_of_expansion = 4;

/// The share of the effort or the time left that guided searches may take.
constexpr double guided_share = 0.75;

/// Fits the window of guided searches to the share that they may take. The longer it is, the better the plan,
/// but in a jam the work grows with its square.
class Pace {
 public:
  explicit Pace(double share) : last_share_(share), most_share_(share + guided_share * (1 - share)) {}

  [[nodiscard]] Tick window() const { return window_; }

  /// `done` is about how many of their ticks the searches have made, from 0 to 1.
  void follow(double share, double done) {
    // Agents arrive all along, so the mean work of the ticks that are left is about half that of the next.
    const bool is_too_slow =
        (share - last_share_) * (1 - done) > 2 * (most_share_ - share) * (done - last_done_);
    window_ = share >= most_share_
                  ? 0
                  : std::clamp(is_too_slow ? window_ * 7 / 8 : window_ + 1, least_window, most_window);
    last_share_ = share;
    last_done_ = done;
  }

 private:
  static constexpr Tick least_window = 3;
  static constexpr Tick most_window = Traffic::period - 2;

  Tick window_ = 10;
  double last_share_;
  double most_share_;
  double last_done_ = 0;
};

class Improvement {
 public:
  Improvement(const Instance& instance, std::uint64_t first_attempts, const FleetOptions& options,
              std::size_t threads, Watch& watch)
      : instance_(instance),
        first_attempts_(first_attempts),
        threads_(threads),
        watch_(watch),
        start_(watch.seconds()),
        end_(options.seconds.value_or(endless)) {
    constexpr double least_unit = 10'000;
    unit_ = std::max(least_unit, 2 * static_cast<double>(first_attempts) * instance.size());
    if (options.effort || !options.seconds)
      most_work_ = unit_ * static_cast<double>(options.effort.value_or(FleetOptions::default_effort));
    for (const GoalDistances& distances : instance.distances) least_price_ += distances.from_start;
  }

  Plan run(Plan first) {
    offer(std::move(first));
    race();
    for (Plan best;;) {
      refine();
      if (price_ <= best_price_) best = std::move(plan_);
      if (is_over()) return best;
      plan_ = best;
      price_ = no_price;
      race();
      price_ = price_of(instance_.roadmap, plan_);
    }
  }

 private:
  static constexpr double endless = std::numeric_limits<double>::infinity();
  static constexpr std::int64_t no_price = std::numeric_limits<std::int64_t>::max();

  /// Of the effort or the time, whichever is greater.
  [[nodiscard]] double share() const {
    return std::max(work_ / most_work_, (watch_.seconds() - start_) / (end_ - start_));
  }

  bool is_over() {
    watch_.progress.share = std::min(share(), 1.0);
    return best_price_ == least_price_ || work_ >= most_work_ || watch_.says_stop();
  }

  void offer(Plan plan) {
    const std::int64_t price = price_of(instance_.roadmap, plan);
    if (price >= price_) return;
    plan_ = std::move(plan);
    note(price);
  }

  /// The plan at hand now has this price.
  void note(std::int64_t price) {
    price_ = price;
    if (price >= best_price_) return;
    best_price_ = price;
    std::uint64_t ticks = 0;
    for (const Route& route : plan_) ticks += route.size() - 1;
    watch_.progress.sum_of_costs = ticks;
  }

  /// Runs two guided searches side by side. Agents that would rather wait than make a detour do better in a
  /// crush, and the others do where there is room. A short window shows a crush, so the first then goes on
  /// alone.
  void race() {
    if (is_over()) return;
    struct Runner {
      Lacam search;
      bool is_over = false;
      std::int64_t left = 0;
    };
    constexpr Tick least_shared_window = 8;
    Pace pace(share());
    std::vector<Runner> runners;
    for (const int collision_cost : {4, 6})
      runners.push_back({Lacam(instance_, ++seed_, {pace.window(), collision_cost})});
    const auto slice = static_cast<std::int64_t>(std::min(unit_ / 16, 100'000.0));
    const auto progress_of = [&](const Runner& runner) {
      return static_cast<double>(runner.search.attempts()) /
             static_cast<double>(first_attempts_ + Traffic::period);
    };
    while (!(runners.front().is_over && runners.back().is_over) && !is_over()) {
      parallel_for(threads_, runners.size(), [&](std::size_t /*thread*/, std::size_t item) {
        Runner& runner = runners[item];
        runner.search.set_window(progress_of(runner) > 1.25 || runner.is_over ? 0 : pace.window());
        runner.left = slice;
        runner.is_over = runner.is_over || runner.search.advance(runner.left) || progress_of(runner) > 4;
        return true;
      });
      double done = 0;
      for (const Runner& runner : runners) {
        work_ += static_cast<double>(slice - runner.left);
        done += runner.is_over ? 1 : std::min(progress_of(runner), 1.0);
      }
      pace.follow(share(), done / static_cast<double>(runners.size()));
      if (pace.window() < least_shared_window && runners.size() > 1 && !runners.front().is_over &&
          !runners.back().is_over)
        runners.pop_back();
    }
    for (const Runner& runner : runners) {
      if (runner.search.has_plan()) offer(runner.search.plan());
    }
  }

  /// It stalls when it has gained nothing for as long as it took up to its last gain, and some more.
  void refine() {
    if (is_over()) return;
    Lns lns(instance_, plan_, threads_, ++seed_);
    const double first_work = work_;
    for (double last_gain = work_; work_ - last_gain < last_gain - first_work + 4 * unit_ && !is_over();) {
      work_ += work_of_expansion * static_cast<double>(lns.run_round());
      if (lns.price() == price_) continue;
      last_gain = work_;
      note(lns.price());
    }
  }

  const Instance& instance_;
  std::uint64_t first_attempts_;
  std::size_t threads_;
  Watch& watch_;
  double start_;
  double end_;
  double unit_ = 0;  // of effort
  double work_ = 0;
  double most_work_ = endless;
  std::uint64_t seed_ = 0;

  Plan plan_;
  std::int64_t price_ = no_price;
  std::int64_t best_price_ = no_price;
  std::int64_t least_price_ = 0;
};

}  // namespace

Plan improve(const Instance& instance, FirstPlan first, const FleetOptions& options, std::size_t threads,
             Watch& watch) {
  if (options.effort == 0) return std::move(first.plan);
  return Improvement(instance, first.attempts, options, threads, watch).run(std::move(first.plan));
}

}  // namespace taut::detail::fleet
