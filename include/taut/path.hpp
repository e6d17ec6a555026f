#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "taut/coordinates.hpp"
#include "taut/options.hpp"

namespace taut {

enum class Status : std::uint8_t {
  found,
  partial,  ///< The path ends as near to the goal as it can.
  unreachable,
  start_blocked,
  goal_blocked,
  out_of_bounds,
  budget_exhausted,  ///< The search ran out of expansions.
  refused,           ///< The options do not fit each other or the map: see `Path::refusal`.
};

/// A link that a path takes, from `points[segment]` to the next point.
struct TakenLink {
  std::size_t segment = 0;
  std::size_t link = 0;  ///< Its place in `Grid::links`.

  friend bool operator==(TakenLink, TakenLink) = default;
};

/// The answer to a query. It converts to true when it holds a path.
struct Path {
  Status status = Status::unreachable;

  /// The algorithm, moves and vertices that were used, with `automatic` and what is implied resolved.
  Algorithm algorithm = Algorithm::automatic;
  Moves moves = Moves::eight;
  Vertices vertices = Vertices::centers;

  /// True only when no cheaper path exists under `moves`.
  bool optimal = false;

  /// Whether a prepared index gave the answer, and `algorithm` is `automatic`; or its landmarks guided the
  /// search.
  bool indexed = false;

  double length = 0;
  double cost = 0;  ///< The integral of cell cost along the path, with its links and the rules of movement.
  std::uint64_t expansions = 0;

  /// The start, every turning point and the goal. A start that is the goal gives one point.
  std::vector<Point> points;

  /// The cells that the first and the last point belong to.
  Cell first_cell;
  Cell last_cell;

  /// Which of several goals the path leads to, or nearest to.
  std::size_t goal = 0;

  /// Whether `Options::snap` moved the start, which is then in `first_cell`.
  bool snapped = false;

  /// Under `Status::refused`, why, and what would work. The text is static.
  std::string_view refusal;

  /// The floor of each point; empty if the grid has only one.
  std::vector<int> floors;

  /// The segments that are links, in order. They add nothing to `length`.
  std::vector<TakenLink> links;

  /// The segments that are one step across a border that wraps, in order. Each is as long as that step.
  std::vector<std::size_t> wraps;

  explicit operator bool() const { return status == Status::found || status == Status::partial; }
};

}  // namespace taut
