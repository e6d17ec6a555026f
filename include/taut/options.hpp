#pragma once

#include <cstdint>
#include <limits>
#include <numbers>
#include <vector>

#include "taut/coordinates.hpp"

namespace taut {

class Observer;

/// The steps that a path may take.
enum class Moves : std::uint8_t {
  four,           ///< Orthogonal steps.
  eight,          ///< Diagonals too, where both side cells are free.
  eight_cut,      ///< A diagonal needs one free side cell. Centers only.
  eight_squeeze,  ///< A diagonal needs no free side cell. Centers only.
  any,            ///< Any clear segment.
  six,            ///< The steps between hexes. On a hex grid, `eight` stands for this.
};

/// The points between which a search runs.
enum class Vertices : std::uint8_t { centers, corners };

/// The any-angle algorithms, `astar_ps` and those after it, imply `Moves::any`.
enum class Algorithm : std::uint8_t {
  automatic,   ///< The fastest one that is optimal for the map and the options.
  dijkstra,    ///< Optimal.
  astar,       ///< Optimal.
  jps,         ///< Jump Point Search. Optimal; needs centers and equal costs.
  astar_ps,    ///< A* on the 8-neighbor graph, then post smoothing.
  theta,       ///< Basic Theta*.
  lazy_theta,  ///< Lazy Theta*.
  exact,       ///< The shortest path in the plane. Needs equal costs.
};

/// The estimate of the remaining distance. `automatic` is the tightest one that suits the moves.
enum class Heuristic : std::uint8_t { automatic, octile, euclidean, manhattan, chebyshev, zero };

/// No limit on the number of expansions.
inline constexpr std::uint64_t unlimited = (std::numeric_limits<std::uint64_t>::max)();

/// How far `Options::snap` moves the start of a point agent at most, in cells.
inline constexpr int snap_reach = 8;

/// What a terrain costs one kind of agent; `taut::blocked` makes it a wall.
struct TerrainCost {
  std::uint8_t terrain = 0;
  float cost = 1;

  friend bool operator==(TerrainCost, TerrainCost) = default;
};

/// What is added to the cost of a cell.
struct CellCost {
  Cell cell;
  float cost = 0;

  friend bool operator==(CellCost, CellCost) = default;
};

/// How long a diagonal step counts as.
struct Diagonal {
  constexpr Diagonal(double counted = std::numbers::sqrt2, bool by_turns = false)
      : length(counted), alternates(by_turns) {}

  double length;    ///< From 1 to 2.
  bool alternates;  ///< In place of `length`: 1, 2, 1, 2 and so on along the path.

  friend bool operator==(Diagonal, Diagonal) = default;
};

inline constexpr Diagonal alternating{std::numbers::sqrt2, true};

/// Which cells a step pays for.
enum class Pay : std::uint8_t {
  along,  ///< The mean of the two.
  enter,  ///< The one that it enters.
};

/// How far a step may rise and fall. One number is both.
struct StepLimit {
  constexpr StepLimit(double both = std::numeric_limits<double>::infinity()) : up(both), down(both) {}
  constexpr StepLimit(double rise, double fall) : up(rise), down(fall) {}

  double up;
  double down;

  friend bool operator==(StepLimit, StepLimit) = default;
};

/// What each unit of rise and of fall adds to a step.
struct ClimbCost {
  constexpr ClimbCost(double rise = 0, double fall = 0) : up(rise), down(fall) {}

  double up;
  double down;

  friend bool operator==(ClimbCost, ClimbCost) = default;
};

/// Which of the cheapest paths to give.
enum class Ties : std::uint8_t {
  any,       ///< The one that is found first.
  straight,  ///< One that keeps near straight lines.
  turns,     ///< One with the fewest turns.
};

/// Lets a long search or field be canceled. `is_canceled(context)` is asked on the searching thread after
/// every `interval` expansions, and if it says so the status is `budget_exhausted`.
struct CancelCheck {
  static constexpr std::uint64_t interval = 4096;

  bool (*is_canceled)(void* context) = nullptr;
  void* context = nullptr;

  [[nodiscard]] bool operator()() const { return is_canceled != nullptr && is_canceled(context); }

  /// Options that differ only in this ask for the same path.
  friend bool operator==(CancelCheck, CancelCheck) { return true; }
};

/// How to search. A combination that cannot be honored gives `Status::refused`, with the reason.
struct Options {
  Algorithm algorithm = Algorithm::automatic;
  Moves moves = Moves::eight;
  Vertices vertices = Vertices::centers;
  Heuristic heuristic = Heuristic::automatic;

  /// Multiplies the heuristic. Above 1, the search is greedier where that saves time, and its path costs at
  /// most this many times the best.
  double weight = 1;

  /// Runs the algorithm as its paper does: strictly by least f, with every successor generated, every
  /// jump stepped and an unreachable goal flooded.
  bool textbook = false;

  /// The search gives up with `Status::budget_exhausted` after this many expansions.
  std::uint64_t max_expansions = unlimited;

  /// Hears every step of the search. It must outlive the search.
  Observer* observer = nullptr;

  CancelCheck cancel;

  /// If no goal can be reached, go to the reachable cell that is nearest to one, and the cheapest to reach
  /// among equals. The status is then `partial`. So it is if `max_expansions` run out: the path then leads
  /// to the most promising place that the search has come to, which takes about twice as long again.
  bool nearest = false;

  /// If the start is blocked, start from the nearest cell that is not, within `snap_reach` cells plus the
  /// radius and the size beyond 1. A start that is no wall itself moves only to a cell that it can see.
  bool snap = false;

  // The rest describes the agent. The grid keeps what it derives for each kind of agent, and that follows its
  // edits.

  /// The agent is a disc: no point of the path comes nearer than this to a blocked cell or the map's edge.
  double radius = 0;

  /// The agent is a solid rectangle of `size` columns and as many rows, or `size_y` rows if that is not 0. It
  /// pays for the dearest cell under it. Its endpoints and its path are those of its top-left cell.
  int size = 1;
  int size_y = 0;

  /// Keeps paths away from walls. Where the agent's edge is `d` from the nearest one, a cell's cost is
  /// multiplied by `1 + wall_cost * (1 - d / wall_range)`, up to `wall_range` cells away.
  double wall_cost = 0;
  double wall_range = 4;

  /// Costs by terrain, in place of the grid's own for the cells that have one of these terrains.
  std::vector<TerrainCost> costs;

  /// Cells that are blocked for this query only, such as those of other units. The cells under the agent
  /// at its start are left out, so all units can share one list.
  std::vector<Cell> avoid;

  /// Added to the costs of some cells for this query only, such as for danger. Entries for one cell add up.
  std::vector<CellCost> extra_costs;

  // The rules of movement. They are about single steps, and `Path::cost` follows them.

  Diagonal diagonal;
  Pay pay = Pay::along;

  /// These compare the heights of the two ends of a step. An agent with a size stands on its highest cell.
  StepLimit max_step;
  ClimbCost climb_cost;

  /// Added for a right-angle turn, and in proportion for any other. A link forgets the heading.
  double turn_cost = 0;

  /// Which way the agent faces at the start, for `turn_cost` and `Ties::turns`.
  Compass heading = Compass::none;

  Ties ties = Ties::any;

  /// A path may start or end on these cells, but not pass through them.
  std::vector<Cell> stop;

  friend bool operator==(const Options&, const Options&) = default;
};

}  // namespace taut
