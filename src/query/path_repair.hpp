#pragma once

#include <optional>
#include <vector>

#include "search/problem.hpp"

namespace taut::detail {

/// A route that edits have broken, cut open around the first break.
struct PathBreak {
  /// The clear part, from the start, and the terminal at its end.
  std::vector<Point> head;
  Terminal from;

  /// The part after the break, and the terminal where it begins; or none, if the way on is to the goals.
  std::vector<Point> tail;
  std::optional<Terminal> to;
};

/// Finds the first break of a route from the problem's start, if it has one. `goal` is the goal that it ends
/// on, or null if its end is no goal any more.
std::optional<PathBreak> find_break(const Surface& surface, const Problem& problem,
                                    const std::vector<Point>& route, const Terminal* goal);

/// The whole route, given a detour from the end of the head. What the detour doubles back over is left out.
std::vector<Point> splice_detour(const PathBreak& broken, const std::vector<Point>& detour,
                                 const Problem& problem);

}  // namespace taut::detail
