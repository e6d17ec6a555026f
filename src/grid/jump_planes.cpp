#include "grid/jump_planes.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace taut::detail {
namespace {

constexpr int first_block(Rect area) { return area.x / word_bits; }
constexpr int last_block(Rect area) { return (right_of(area) - 1) / word_bits; }

/// Moves bits `count` cells against a horizontal direction.
constexpr Word backward(Word cells, Direction direction, int count) {
  return direction == east ? cells >> count : cells << count;
}

/// Adds the cells from which a run of legal steps leads to a seed.
constexpr Word flood_backward(Word seeds, Word legal, Direction direction) {
  if (seeds == 0) return 0;
  for (int count = 1; count < word_bits; count *= 2) {
    seeds |= legal & backward(seeds, direction, count);
    legal &= backward(legal, direction, count);
  }
  return seeds;
}

constexpr bool runs_backward(Direction direction) { return direction >= west; }

constexpr int power_of_two_from(int least) {
  int power = word_bits;
  while (power < least) power *= 2;
  return power;
}

}  // namespace

JumpPlanes::JumpPlanes(Ground ground, Moves moves)
    : moves_(moves),
      bounds_{0, 0, ground.open->width(), ground.open->height()},
      row_blocks_(words_for(bounds_.width)),
      row_bits_(row_blocks_ * word_bits),
      column_bits_(words_for(bounds_.height) * word_bits),
      diagonal_mask_(power_of_two_from(bounds_.width) - 1),
      onward_(block_index(0, bounds_.height)),
      forced_(onward_.size()) {
  place_lines();
  // An update goes bit by bit where the rest goes by words, so it is quicker only for a small part of the
  // map.
  if (8 * cells_in(ground.extent) < cells_in(bounds_)) {
    update(ground, ground.extent);
    return;
  }
  find_turns(ground, bounds_);
  spread(*ground.open, bounds_, [](Direction, int, int, Word) {});
  for (Directions left = directions_of(moves); left != 0;) write_all_stops(take_first(left));
}

void JumpPlanes::update(Ground ground, Rect area) {
  area = overlap(grown(area, 1), bounds_);
  find_turns(ground, area);
  spread(*ground.open, area, [&](Direction secondary, int block, int y, Word cells) {
    write_stops(turned(secondary, -natural_turn(moves_)), block, y, cells);
    write_stops(turned(secondary, natural_turn(moves_)), block, y, cells);
  });
  for (int block = first_block(area); block <= last_block(area); ++block) {
    const int left = block * word_bits;
    const Word cells = low_bits(right_of(area) - left) & ~low_bits(std::max(0, area.x - left));
    for (int y = area.y; y < bottom_of(area); ++y) {
      for (Directions set = directions_of(moves_); set != 0;) write_stops(take_first(set), block, y, cells);
    }
  }
}

int JumpPlanes::line_count(Direction direction) const {
  if (is_diagonal(direction)) return diagonal_mask_ + 1;
  return step_y[direction] == 0 ? bounds_.height : bounds_.width;
}

void JumpPlanes::place_lines() {
  std::ptrdiff_t total_bits = 0;
  for (Directions left = directions_of(moves_); left != 0;) {
    const Direction direction = take_first(left);
    origins_[direction] = total_bits + (runs_backward(direction) ? line_bits(direction) - 1 : 0);
    total_bits += std::ptrdiff_t{line_count(direction)} * line_bits(direction);
  }
  stops_ = ZeroedArray<Word>(static_cast<std::size_t>(total_bits / word_bits + 2));
}

/// Sets the forced bits, and the onward bits of the primary directions.
void JumpPlanes::find_turns(Ground ground, Rect area) {
  const StepRule rule = step_rule(moves_, Vertices::centers);
  // As masks, these cost the loop below no branches.
  StepWords turns_once{};
  StepWords turns_twice{};
  StepWords is_primary{};
  for (Direction d = 0; d < direction_count; ++d) {
    turns_once[d] = can_force_turn(moves_, ground.diagonal_clearance != nullptr, d, 1) ? all_bits : 0;
    turns_twice[d] = can_force_turn(moves_, ground.diagonal_clearance != nullptr, d, 2) ? all_bits : 0;
    is_primary[d] = has(primary_directions(moves_), d) ? all_bits : 0;
  }
  for (int y = area.y; y < bottom_of(area); ++y) {
    for (int block = first_block(area); block <= last_block(area); ++block) {
      const StepWords legal = legal_steps(ground, rule, block * word_bits, y);
      StepWords& forced = forced_[block_index(block, y)];
      StepWords& onward = onward_[block_index(block, y)];
      const Word rims = ground.rims == nullptr ? 0 : ground.rims->row(y)[block];
      for (Direction d = 0; d < direction_count; ++d) {
        const auto forced_by = [&](int turn) {
          return (legal[turned(d, turn)] & ~legal[turned(d, turn + 1)]) |
                 (legal[turned(d, -turn)] & ~legal[turned(d, -turn - 1)]);
        };
        forced[d] =
            ((forced_by(1) & turns_once[d]) | (forced_by(2) & turns_twice[d]) | rims) & legal[opposite(d)];
        onward[d] ^= (onward[d] ^ legal[d]) & is_primary[d];
      }
    }
  }
}

/// Sets the onward bits of the secondary directions, and reports those that change. onward(cell) =
/// legal(cell) && (forced(next) || onward(next)).
template <class Changed>
void JumpPlanes::spread(const BitPlane& free, Rect area, Changed changed) {
  spread_along_rows(free, east, area, changed);
  spread_along_rows(free, west, area, changed);
  if (moves_ == Moves::four) return;
  spread_along_columns(free, south, area, changed);
  spread_along_columns(free, north, area, changed);
}

template <class Changed>
void JumpPlanes::spread_along_rows(const BitPlane& free, Direction direction, Rect area, Changed changed) {
  const int dx = step_x[direction];
  for (int y = area.y; y < bottom_of(area); ++y) {
    Word ahead = 0;
    for (int block = dx > 0 ? row_blocks_ - 1 : 0; block >= 0 && block < row_blocks_; block -= dx) {
      const std::size_t index = block_index(block, y);
      const Word legal = free.row(y)[block] & free.bits(block * word_bits + dx, y);
      const Word forced = forced_[index][direction];
      const Word seeds = backward(forced, direction, 1) | backward(ahead, opposite(direction), word_bits - 1);
      const Word onward = flood_backward(seeds & legal, legal, direction);
      const Word differing = std::exchange(onward_[index][direction], onward) ^ onward;
      if (differing != 0) changed(direction, block, y, differing);
      ahead = onward | forced;
    }
  }
}

template <class Changed>
void JumpPlanes::spread_along_columns(const BitPlane& free, Direction direction, Rect area, Changed changed) {
  const int dy = step_y[direction];
  const auto is_row = [&](int y) { return y >= 0 && y < bounds_.height; };
  bool is_spreading = true;
  for (int y = dy > 0 ? bottom_of(area) - 1 : area.y; is_spreading && is_row(y); y -= dy) {
    is_spreading = y >= area.y && y < bottom_of(area);
    if (!is_row(y + dy)) continue;
    for (int block = first_block(area); block <= last_block(area); ++block) {
      const std::size_t ahead = block_index(block, y + dy);
      const Word legal = free.row(y)[block] & free.row(y + dy)[block];
      const Word onward = legal & (forced_[ahead][direction] | onward_[ahead][direction]);
      const Word differing = std::exchange(onward_[block_index(block, y)][direction], onward) ^ onward;
      if (differing == 0) continue;
      changed(direction, block, y, differing);
      is_spreading = true;
    }
  }
}

Word JumpPlanes::stop_word(Direction direction, int block, int y) const {
  const std::size_t index = block_index(block, y);
  const Word forced = forced_[index][direction];
  if (!has(primary_directions(moves_), direction)) return forced;
  const StepWords& onward = onward_[index];
  const int turn = natural_turn(moves_);
  return forced | ~onward[direction] | onward[turned(direction, -turn)] | onward[turned(direction, turn)];
}

void JumpPlanes::write_all_stops(Direction direction) {
  const int line_words = line_bits(direction) / word_bits;
  const bool is_reversed = runs_backward(direction);
  Word* const words =
      &stops_[static_cast<std::size_t>(origins_[direction] / word_bits - (is_reversed ? line_words - 1 : 0))];
  if (step_y[direction] == 0) {
    for (int y = 0; y < bounds_.height; ++y) {
      for (int block = 0; block < row_blocks_; ++block) {
        const Word word = stop_word(direction, is_reversed ? row_blocks_ - 1 - block : block, y);
        words[y * line_words + block] = is_reversed && word != 0 ? reversed(word) : word;
      }
    }
    return;
  }

  // Shearing each row by its number makes the diagonals upright, and taking the rows from the last reverses
  // them.
  const int blocks = words_for(line_count(direction));
  const int shear = step_x[direction] * step_y[direction];
  std::vector<Word> upright(static_cast<std::size_t>(blocks) * static_cast<std::size_t>(column_bits_));
  for (int y = 0; y < bounds_.height; ++y) {
    Word* const row = &upright[static_cast<std::size_t>(is_reversed ? column_bits_ - 1 - y : y) * blocks];
    const int shift = -y * shear & diagonal_mask_;
    const int wrap = shear == 0 ? -1 : blocks - 1;
    for (int block = 0; block < row_blocks_; ++block) {
      const Word word = stop_word(direction, block, y);
      if (word == 0) continue;
      const int first = block + shift / word_bits;
      row[first & wrap] |= word << (shift % word_bits);
      if (shift % word_bits != 0) row[(first + 1) & wrap] |= word >> (word_bits - shift % word_bits);
    }
  }
  // The stops start as zeros, and in open ground whole squares of them stay so.
  for (int top = 0; top < column_bits_; top += word_bits) {
    for (int block = 0; block < blocks; ++block) {
      std::array<Word, word_bits> square;
      Word any = 0;
      for (int i = 0; i < word_bits; ++i)
        any |= square[i] = upright[static_cast<std::size_t>(top + i) * blocks + block];
      if (any == 0) continue;
      transpose(square);
      const int count = std::min(word_bits, line_count(direction) - block * word_bits);
      for (int i = 0; i < count; ++i)
        words[(block * word_bits + i) * line_words + top / word_bits] = square[i];
    }
  }
}

void JumpPlanes::write_stops(Direction direction, int block, int y, Word cells) {
  const Word stops = stop_word(direction, block, y);
  for (; cells != 0; cells &= cells - 1) {
    const int bit = std::countr_zero(cells);
    const auto index = static_cast<std::size_t>(stop_index({block * word_bits + bit, y}, direction));
    Word& word = stops_[index / word_bits];
    word ^= ((word >> (index % word_bits) ^ stops >> bit) & 1U) << (index % word_bits);
  }
}

}  // namespace taut::detail
