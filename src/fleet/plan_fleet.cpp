#include <algorithm>
#include <atomic>
#include <cmath>
#include <numeric>
#include <optional>
#include <utility>

#include "fleet/deadlock.hpp"
#include "fleet/detour_flood.hpp"
#include "fleet/improvement.hpp"
#include "fleet/lacam.hpp"
#include "fleet/request.hpp"
#include "parallel/parallel_for.hpp"
#include "parallel/per_thread.hpp"
#include "taut/batch.hpp"

namespace taut::detail::fleet {
namespace {

/// For the distances to all goals, and for the search for a first plan.
constexpr std::uint64_t most_table_bytes = std::uint64_t{sizeof(void*) == 4 ? 1U : 4U} << 30U;
constexpr std::uint64_t most_search_bytes = most_table_bytes / 4;

/// The stages of `plan_fleet`, for trips that each can be made alone.
class FleetRun {
 public:
  FleetRun(const Movement& movement, std::span<const Trip> trips, const FleetOptions& options, Watch& watch)
      : movement_(movement),
        options_(options),
        watch_(watch),
        instance_(instance_of(Roadmap(movement), trips, options.rotations)) {
    constexpr std::uint64_t least_shared_size = 100'000;  // below which starting threads takes too long
    if (std::uint64_t{instance_.size()} * instance_.roadmap.size() >= least_shared_size)
      threads_ = std::min<std::size_t>(options.threads == 0 ? Batch::cores() : options.threads, most_threads);
    if (instance_.roadmap.is_plain_lattice()) planes_.emplace(instance_.roadmap);
  }

  FleetPlan run() {
    if (FleetPlan outcome = measure_distances(); !outcome) return outcome;
    std::uint64_t lower_bound = 0;
    for (const GoalDistances& distances : instance_.distances)
      lower_bound += static_cast<std::uint64_t>(distances.ticks_from_start);
    watch_.progress.lower_bound = lower_bound;

    FirstPlan first;
    if (FleetPlan outcome = find_first_plan(first); !outcome) {
      outcome.lower_bound = lower_bound;
      return outcome;
    }
    Plan plan = improve(instance_, std::move(first), options_, threads_, watch_);
    instance_.distances = std::vector<GoalDistances>();
    return success(instance_.roadmap, std::move(plan), lower_bound);
  }

 private:
  static constexpr std::size_t most_threads = 64;

  static FleetPlan stopped() { return failure(Status::budget_exhausted, "no plan was found in time"); }

  FleetPlan measure_distances() {
    PerThread<DetourFlood> detour_floods(threads_);
    PerThread<BucketFlood> bucket_floods(threads_);
    instance_.distances.resize(instance_.size());
    std::atomic<std::uint64_t> bytes = 0;
    const auto measure = [&](std::size_t thread, std::size_t robot) {
      const Node start = instance_.starts[robot];
      const Node goal = instance_.goals[robot];
      instance_.distances[robot] = planes_
                                       ? detour_floods.get(thread, *planes_).measure(start, goal)
                                       : bucket_floods.get(thread, instance_.roadmap).measure(start, goal);
      return (bytes += instance_.distances[robot].words.size() * sizeof(Word)) <= most_table_bytes;
    };
    measure(0, 0);
    const bool may_fit = bytes * instance_.size() <= most_table_bytes;
    const std::size_t others = may_fit ? instance_.size() - 1 : 0;
    const std::size_t done = parallel_for(threads_, others, [&](std::size_t thread, std::size_t other) {
      return measure(thread, other + 1) && (thread != 0 || !watch_.says_stop());
    });
    if (!may_fit || bytes > most_table_bytes)
      return failure(Status::refused,
                     "so many agents need too much memory on this map; plan fewer, or on a part of it");
    return done == others ? FleetPlan() : stopped();
  }

  FleetPlan find_first_plan(FirstPlan& first) {
    constexpr std::uint64_t slice = 16 * CancelCheck::interval;
    Lacam search(instance_, 0);
    // Nearly every search ends well within this. It doubles after each look for a deadlock.
    std::uint64_t patience = 8 * watch_.progress.lower_bound + slice;
    std::uint64_t work = 0;
    for (bool is_over = search.has_plan(); !is_over;) {
      if (work >= options_.movement.max_expansions || watch_.says_stop()) return stopped();
      if (search.memory() > most_search_bytes)
        return failure(Status::budget_exhausted,
                       "no plan was found within the memory that a search may take");
      const auto given = static_cast<std::int64_t>(std::min(slice, options_.movement.max_expansions - work));
      std::int64_t left = given;
      is_over = search.advance(left);
      work += static_cast<std::uint64_t>(given - left);
      if (is_over || work < patience) continue;
      left = static_cast<std::int64_t>(std::min(patience, 64 * slice));
      patience *= 2;
      if (std::vector<std::size_t> stuck = find_deadlock(movement_, instance_, left); !stuck.empty())
        return impossible(std::move(stuck));
    }
    if (!search.has_plan()) {
      std::vector<std::size_t> all(instance_.size());
      std::iota(all.begin(), all.end(), std::size_t{0});
      return impossible(std::move(all));
    }
    first = {search.plan(), search.attempts()};
    return {};
  }

  static FleetPlan impossible(std::vector<std::size_t> agents) {
    return failure(Status::unreachable, "", std::move(agents), " cannot get past each other");
  }

  const Movement& movement_;
  const FleetOptions& options_;
  Watch& watch_;
  Instance instance_;
  std::optional<EdgePlanes> planes_;
  std::size_t threads_ = 1;
};

}  // namespace
}  // namespace taut::detail::fleet

taut::FleetPlan taut::plan_fleet(const Grid& grid, std::span<const Trip> trips, const FleetOptions& options) {
  using namespace detail::fleet;
  Watch watch(options);
  if (options.seconds && !(*options.seconds >= 0 && std::isfinite(*options.seconds)))
    return failure(Status::refused, "the seconds must be a finite number, 0 or more");
  std::vector<Cell> starts;
  starts.reserve(trips.size());
  for (const Trip& trip : trips) starts.push_back(trip.start);
  const Options rules = movement_of(grid.state().lattice(), options, std::move(starts));
  if (const std::string_view objection = objection_to_fleet(grid.state(), rules); !objection.empty())
    return failure(Status::refused, objection);
  const detail::Movement movement(grid.state(), rules);
  if (FleetPlan alone = check_trips(movement, trips, 0); !alone || trips.empty()) return alone;
  return FleetRun(movement, trips, options, watch).run();
}
