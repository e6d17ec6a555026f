#pragma once

// Walks a path as the agent would, and trusts nothing that the path says of itself.

#include <optional>
#include <string>
#include <vector>

#include "support/world/mover.hpp"
#include "taut/path.hpp"

namespace taut::test::world {

struct PathMove {
  Move move;
  std::size_t segment = 0;
};

/// The moves of a path of single steps between centers, legal or not. There are none if a segment is no run
/// of steps.
[[nodiscard]] std::optional<std::vector<PathMove>> moves_of(const WorldMap& map, const Path& path);

struct Walk {
  std::string fault;  ///< Empty if the path can be walked.
  std::size_t faulty_segment = 0;
  double length = 0;
  double least_cost = 0;
  double most_cost = 0;
  int turns = 0;
};

/// A path with a real position is walked as an any-angle one.
[[nodiscard]] Walk walk(const Mover& mover, const Path& path);

/// What is wrong with a path, its length or its cost; empty if nothing is.
[[nodiscard]] std::string fault_of(const Mover& mover, const Path& path);

/// Whether one cost is at most another, but for rounding.
[[nodiscard]] bool is_at_most(double a, double b);
[[nodiscard]] inline bool is_equal(double a, double b) { return is_at_most(a, b) && is_at_most(b, a); }

}  // namespace taut::test::world
