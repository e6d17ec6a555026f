#pragma once

// What a grid can have besides cells with costs. docs/worlds.md has the rules.

#include <cstdint>

#include "taut/coordinates.hpp"

namespace taut {

/// Which rows (`r`) of hexes are pushed right, or which columns (`q`) down, by half a cell.
enum class HexLayout : std::uint8_t { none, odd_r, even_r, odd_q, even_q };

/// Along which axes a step over the border comes in on the opposite one.
enum class Wrap : std::uint8_t { none, x, y, xy };

/// How a side of a cell can be crossed.
enum class Passage : std::uint8_t {
  open,
  in,    ///< One way: only by entering the cell.
  out,   ///< One way: only by leaving it.
  wall,  ///< A thin wall.
};

/// A side that is not open.
struct ClosedSide {
  Cell at;
  Compass side = Compass::e;
  Passage passage = Passage::wall;  ///< `wall` or `out`; `in` only on a border that does not wrap.

  friend bool operator==(const ClosedSide&, const ClosedSide&) = default;
};

/// Stairs, a lift or a teleporter. It can be taken while it is enabled and the agent fits at both ends.
struct Link {
  Cell from;
  Cell to;
  double cost = 1;  ///< Finite, and 0 or more.
  bool is_one_way = false;
  bool is_enabled = true;

  friend bool operator==(const Link&, const Link&) = default;
};

}  // namespace taut
