#pragma once

#include <array>
#include <bit>
#include <cstddef>

#include "grid/bit_plane.hpp"
#include "grid/canonical_order.hpp"
#include "grid/inlining.hpp"
#include "grid/layout.hpp"
#include "grid/step_rule.hpp"
#include "grid/zeroed_array.hpp"

namespace taut::detail {

/// Every jump of Jump Point Search, precomputed in three bytes a cell and kept up with edits.
///
/// Each direction has two bits a cell. `onward` says that a jump from the cell is worth making: a secondary
/// one ends at a jump point, a primary one has a legal first step. `stop` says that a jump halts on the cell:
/// a wall forces a turn there or, for a primary jump, a side jump finds a jump point or the next step is
/// illegal. The stop bits are stored along their own direction, so the length of any jump is a load and a
/// count of zeros.
class JumpPlanes {
 public:
  JumpPlanes(Ground ground, Moves moves);

  /// Follows a change of the cells in `area`. It visits only the runs of free cells that cross it.
  void update(Ground ground, Rect area);

  [[nodiscard]] TAUT_INLINE bool is_onward(Vertex at, Direction direction) const {
    return ((onward_[block_index(at.x >> 6, at.y)][direction] >> (at.x & 63)) & 1U) != 0;
  }

  /// Whether a wall forces a turn on a path that comes to the cell in this direction.
  [[nodiscard]] TAUT_INLINE bool is_forced(Vertex at, Direction direction) const {
    return ((forced_[block_index(at.x >> 6, at.y)][direction] >> (at.x & 63)) & 1U) != 0;
  }

  [[nodiscard]] bool is_jump_point(Vertex at) const {
    Word forced = 0;
    for (const Word word : forced_[block_index(at.x >> 6, at.y)]) forced |= word;
    return ((forced >> (at.x & 63)) & 1U) != 0;
  }

  /// Calls `visit(at, direction)` wherever `is_forced`.
  template <class Visit>
  void for_each_forced(Visit visit) const {
    for (int y = 0; y < bounds_.height; ++y) {
      for (int block = 0; block < row_blocks_; ++block) {
        for (Direction direction = 0; direction < direction_count; ++direction) {
          for (Word cells = forced_[block_index(block, y)][direction]; cells != 0; cells &= cells - 1) {
            visit(Vertex{block * word_bits + std::countr_zero(cells), y}, direction);
          }
        }
      }
    }
  }

  /// The number of steps to the next stop. The jump must be onward.
  [[nodiscard]] TAUT_INLINE int jump_length(Vertex from, Direction direction) const {
    const std::ptrdiff_t first = stop_index(from, direction) + 1;
    for (int length = 1;; length += window_bits) {
      const Word stops = window(stops_.data(), first + length - 1);
      if (stops != 0) [[likely]] {
        return length + std::countr_zero(stops);
      }
    }
  }

 private:
  /// A direction's stop bits lie line after line, each running the way of the direction. Diagonal lines wrap
  /// around the map's sides, so there are only about as many as there are columns.
  [[nodiscard]] TAUT_INLINE std::ptrdiff_t stop_index(Vertex at, Direction direction) const {
    const int dx = step_x[direction];
    const int dy = step_y[direction];
    if (dy == 0) return origins_[direction] + (at.y * row_bits_ + at.x * dx);
    const int line = dx == 0 ? at.x : (at.x - at.y * dx * dy) & diagonal_mask_;
    return origins_[direction] + (line * column_bits_ + at.y * dy);
  }

  [[nodiscard]] int line_count(Direction direction) const;
  [[nodiscard]] int line_bits(Direction direction) const {
    return step_y[direction] == 0 ? row_bits_ : column_bits_;
  }

  [[nodiscard]] std::size_t block_index(int block, int y) const {
    return static_cast<unsigned>(y * row_blocks_ + block);
  }

  void place_lines();
  void find_turns(Ground ground, Rect area);
  template <class Changed>
  void spread_along_rows(const BitPlane& free, Direction direction, Rect area, Changed changed);
  template <class Changed>
  void spread_along_columns(const BitPlane& free, Direction direction, Rect area, Changed changed);
  template <class Changed>
  void spread(const BitPlane& free, Rect area, Changed changed);
  [[nodiscard]] Word stop_word(Direction direction, int block, int y) const;
  void write_all_stops(Direction direction);
  void write_stops(Direction direction, int block, int y, Word cells);

  Moves moves_;
  Rect bounds_;
  int row_blocks_;
  int row_bits_;
  int column_bits_;
  int diagonal_mask_;
  std::array<std::ptrdiff_t, direction_count> origins_{};
  ZeroedArray<StepWords> onward_;
  ZeroedArray<StepWords> forced_;
  ZeroedArray<Word> stops_;
};

}  // namespace taut::detail
