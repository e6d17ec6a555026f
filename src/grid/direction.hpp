#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace taut::detail {

/// One of the eight steps, clockwise from east. The odd ones are diagonal.
using Direction = unsigned;

/// A set of directions, one bit each.
using Directions = unsigned;

inline constexpr Direction east = 0;
inline constexpr Direction south_east = 1;
inline constexpr Direction south = 2;
inline constexpr Direction south_west = 3;
inline constexpr Direction west = 4;
inline constexpr Direction north_west = 5;
inline constexpr Direction north = 6;
inline constexpr Direction north_east = 7;
inline constexpr unsigned direction_count = 8;

inline constexpr Directions orthogonals = 0x55;
inline constexpr Directions diagonals = 0xaa;
inline constexpr Directions all_directions = 0xff;

inline constexpr std::array<int, direction_count> step_x{1, 1, 0, -1, -1, -1, 0, 1};
inline constexpr std::array<int, direction_count> step_y{0, 1, 1, 1, 0, -1, -1, -1};

constexpr bool is_diagonal(Direction direction) { return (direction & 1U) != 0; }
constexpr Directions only(Direction direction) { return 1U << direction; }
constexpr bool has(Directions set, Direction direction) { return ((set >> direction) & 1U) != 0; }

/// The direction after turning clockwise by so many eighths.
constexpr Direction turned(Direction direction, int eighths) {
  return (direction + static_cast<unsigned>(eighths)) % direction_count;
}

constexpr Direction opposite(Direction direction) { return turned(direction, 4); }

/// Removes the first direction from a set that is not empty, and returns it.
constexpr Direction take_first(Directions& set) {
  const auto first = static_cast<Direction>(std::countr_zero(set));
  set &= set - 1;
  return first;
}

constexpr int sign(int value) { return static_cast<int>(value > 0) - static_cast<int>(value < 0); }

/// The diagonal of the quadrant that holds an offset, found without a branch. The axes count as east and
/// south.
constexpr Direction diagonal_toward(int dx, int dy) {
  const unsigned up = dy < 0 ? 1 : 0;
  return south_east + 4 * up + 2 * (up ^ (dx < 0 ? 1 : 0));
}

/// The step whose signs are those of an offset that is not zero.
constexpr Direction direction_of(int dx, int dy) {
  constexpr std::array<std::uint8_t, 9> by_signs{north_west, north,      north_east, west,      east,
                                                 east,       south_west, south,      south_east};
  const int index = (sign(dy) + 1) * 3 + sign(dx) + 1;
  return by_signs[static_cast<unsigned>(index)];
}

}  // namespace taut::detail
