#pragma once

// On a plain lattice, the distance to a goal is the Manhattan distance plus twice the number of *detours*:
// the steps of the flood that lead back toward the goal's row or column (Hadlock, 1977). All cells with one
// number of detours are found by spreading away from the goal, which takes a row of 64 cells at a time.
//
// The distance d changes by 1 along every edge, so the parity of (d + x + y) / 2 is enough to tell how. A
// step to the east or south leads downhill if that stays the same, and any other step if it changes.

#include <cstdint>
#include <vector>

#include "fleet/goal_distances.hpp"

namespace taut::detail::fleet {

/// The edges of a plain lattice as bits, with a margin of one row.
struct EdgePlanes {
  explicit EdgePlanes(const Roadmap& roadmap);

  std::uint32_t row_words;
  std::vector<Word> to_west;
  std::vector<Word> to_north;
  std::vector<std::uint32_t> bit_places;  // by node
};

/// Makes `GoalDistances` of one bit a cell, which refer to the planes.
class DetourFlood {
 public:
  explicit DetourFlood(const EdgePlanes& planes) : planes_(planes) {}

  GoalDistances measure(Node start, Node goal);

 private:
  /// The cells that one number of detours has still to spread from.
  struct Front {
    TAUT_INLINE void add(std::uint32_t word, Word cells);

    std::vector<Word> pending;
    std::vector<std::uint32_t> queue;  // a ring that holds each word with pending cells once
    std::uint32_t taken = 0;
    std::uint32_t added = 0;
  };

  const EdgePlanes& planes_;
  std::vector<Word> unseen_;
  std::array<Front, 2> fronts_;
};

}  // namespace taut::detail::fleet
