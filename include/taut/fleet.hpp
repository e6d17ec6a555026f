#pragma once

// Timed paths for many agents that never collide. docs/fleets.md has the rules.

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "taut/grid.hpp"
#include "taut/names.hpp"
#include "taut/options.hpp"
#include "taut/path.hpp"
#include "taut/trip.hpp"

namespace taut {

/// An agent's cell at each tick, up to its last arrival. It then stays on that cell for ever.
using Timetable = std::vector<Cell>;

struct FleetProgress {
  std::optional<std::uint64_t> sum_of_costs;  ///< Of the best plan so far, if there is one.
  std::uint64_t lower_bound = 0;              ///< 0 until it is known.
  double share = 0;  ///< How much of the effort or the time for a better plan is spent, from 0 to 1.
};

struct FleetOptions {
  static constexpr std::uint64_t default_effort = 10;
  static constexpr std::size_t max_cells = std::size_t{1} << 26U;

  /// The steps that all agents may take, and the costs that they prefer. On hexes, `Moves::four` stands for
  /// `six` too. `max_expansions` limits the steps of single agents that are tried for the first plan.
  Options movement{.moves = Moves::four};

  /// Whether a ring of agents may all move in one tick, each into the cell that the next one leaves.
  bool rotations = true;

  /// How much work goes into improving the first plan; each unit is about as much as that plan took. The plan
  /// is then the same on every platform and number of threads. It is `default_effort` unless `seconds` is
  /// set.
  std::optional<std::uint64_t> effort;

  /// The time for the whole call.
  std::optional<double> seconds;

  /// How many threads work, the caller's included. 0 is one for each core.
  unsigned threads = 0;

  /// Called on the calling thread, at most 50 times a second. Returning false gives the best plan so far, as
  /// `movement.cancel` does.
  std::function<bool(const FleetProgress&)> progress;
};

/// It converts to true when it holds a plan.
struct FleetPlan {
  /// `unreachable` is proven. `refused` is also for two agents with one start or one goal.
  Status status = Status::found;

  /// Why there is no plan, and the agents that it names. They count from 0.
  std::string message;
  std::vector<std::size_t> agents;

  std::vector<Timetable> paths;

  /// The sum of the ticks at which the agents last arrive; what that would be if each were alone and took the
  /// fewest steps; and the latest of those ticks.
  std::uint64_t sum_of_costs = 0;
  std::uint64_t lower_bound = 0;
  std::uint64_t makespan = 0;

  explicit operator bool() const { return status == Status::found; }
};

/// Plans all trips at once. Given time, it finds a plan if there is one.
[[nodiscard]] FleetPlan plan_fleet(const Grid& grid, std::span<const Trip> trips,
                                   const FleetOptions& options = {});

/// Plans one more agent around others, which keep their timetables. Its path starts at their tick `now`, and
/// on equal costs it arrives as early as it can. Messages give it the number after theirs. There is nothing
/// to improve, so `effort` and `seconds` are refused.
[[nodiscard]] FleetPlan plan_around(const Grid& grid, std::span<const Timetable> others, Trip trip,
                                    std::size_t now = 0, const FleetOptions& options = {});

enum class PlanFault : std::uint8_t {
  none,
  refused,       ///< The options do not fit each other or the map.
  wrong_end,     ///< A path is missing or empty, or does not join the ends of its trip.
  blocked,       ///< An agent is on a wall or outside the map.
  illegal_step,  ///< No step or link joins two cells of a path.
  same_cell,
  swap,
  crossing,  ///< Two agents cross on diagonals.
  rotation,  ///< Only without `FleetOptions::rotations`.
};

template <>
inline constexpr auto names<PlanFault> = std::to_array<std::string_view>(
    {"none", "refused", "wrong_end", "blocked", "illegal_step", "same_cell", "swap", "crossing", "rotation"});

/// The earliest fault of a plan. It converts to true when there is none.
struct PlanCheck {
  PlanFault fault = PlanFault::none;
  std::string message;
  std::vector<std::size_t> agents;

  /// Where the first of the agents is at that tick. A fault of a step has the tick at which the step ends.
  std::size_t tick = 0;
  Cell cell;

  explicit operator bool() const { return fault == PlanFault::none; }
};

/// Checks any plan by `options.movement` and `options.rotations`, and against the trips if there are any.
[[nodiscard]] PlanCheck check_plan(const Grid& grid, std::span<const Timetable> paths,
                                   const FleetOptions& options = {}, std::span<const Trip> trips = {});

/// `agent` may start its step into `paths[agent][tick]` once `other` has reached `paths[other][other_tick]`.
struct Handover {
  std::size_t agent = 0;
  std::size_t tick = 0;
  std::size_t other = 0;
  std::size_t other_tick = 0;

  /// The two are part of a rotation, whose agents all wait for each other, and so have to move together.
  bool is_in_rotation = false;

  friend bool operator==(const Handover&, const Handover&) = default;
};

/// The order in which the agents of a valid plan pass each cell, and each corner that two diagonals cross, by
/// tick and then by agent. Agents that keep to it never collide, however late any of them is.
[[nodiscard]] std::vector<Handover> passing_order(const Grid& grid, std::span<const Timetable> paths);

}  // namespace taut
