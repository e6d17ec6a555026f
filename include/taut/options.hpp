#pragma once

#include <cstdint>
#include <limits>
#include <string_view>

namespace taut {

class Observer;

/// The steps that a path may take.
enum class Moves : std::uint8_t {
  four,           ///< Orthogonal steps.
  eight,          ///< Diagonals too, where both side cells are free.
  eight_cut,      ///< A diagonal needs one free side cell. Centers only.
  eight_squeeze,  ///< A diagonal needs no free side cell. Centers only.
  any,            ///< Any clear segment.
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
inline constexpr std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max();

/// How to search. A combination that cannot be honored gives `Status::refused`, with the reason.
struct Options {
  Algorithm algorithm = Algorithm::automatic;
  Moves moves = Moves::eight;
  Vertices vertices = Vertices::centers;
  Heuristic heuristic = Heuristic::automatic;

  /// Multiplies the heuristic. Above 1, the search is quicker and costs at most this many times the best.
  double weight = 1;

  /// Runs the algorithm as its paper does: strictly by least f, with every successor generated, every
  /// jump stepped and an unreachable goal flooded.
  bool textbook = false;

  /// The search gives up with `Status::budget_exhausted` after this many expansions.
  std::uint64_t max_expansions = unlimited;

  /// Hears every step of the search. It must outlive the search.
  Observer* observer = nullptr;
};

}  // namespace taut
