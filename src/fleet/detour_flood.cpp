#include "fleet/detour_flood.hpp"

#include <bit>
#include <cstdlib>

namespace taut::detail::fleet {
namespace {

/// Adds the cells that steps to the east lead to, through those of `enterable`. The carry of a sum takes
/// them.
TAUT_INLINE Word spread_east(Word cells, Word enterable) {
  const Word first = cells << 1U & enterable;
  return cells | first | (((first + enterable) ^ enterable) & enterable);
}

TAUT_INLINE Word spread_west(Word cells, Word enterable) {
  for (unsigned shift = 1; shift < word_bits; shift *= 2) {
    cells |= cells >> shift & enterable;
    enterable &= enterable >> shift;
  }
  return cells;
}

}  // namespace

EdgePlanes::EdgePlanes(const Roadmap& roadmap)
    : row_words(static_cast<std::uint32_t>(words_for(roadmap.lattice().width))),
      to_west(std::size_t{row_words} * static_cast<std::size_t>(roadmap.lattice().stacked_height() + 2)),
      to_north(to_west.size()),
      bit_places(roadmap.size()) {
  for (Node node = 0; node < roadmap.size(); ++node) {
    const Vertex at = roadmap.vertex(node);
    const std::uint32_t bit = bit_places[node] =
        static_cast<std::uint32_t>(at.y + 1) * row_words * word_bits + static_cast<std::uint32_t>(at.x);
    for (const Node next : roadmap.exits().of(node)) {
      if (next < node)
        (roadmap.vertex(next).y == at.y ? to_west : to_north)[bit / word_bits] |= Word{1} << bit % word_bits;
    }
  }
}

void DetourFlood::Front::add(std::uint32_t word, Word cells) {
  queue[added & (queue.size() - 1)] = word;
  added += static_cast<unsigned>(pending[word] == 0) & static_cast<unsigned>(cells != 0);
  pending[word] |= cells;
}

GoalDistances DetourFlood::measure(Node start, Node goal) {
  const std::uint32_t row_words = planes_.row_words;
  const Word* const to_west = planes_.to_west.data();
  const Word* const to_north = planes_.to_north.data();
  const std::size_t size = planes_.to_west.size();
  GoalDistances table{std::vector<Word>(size), 1, planes_.bit_places.data(), {}, GoalDistances::unreachable};
  unseen_.assign(size, all_bits);
  for (Front& front : fronts_) {
    front.pending.resize(size);
    front.queue.resize(std::bit_ceil(size + 1));
  }
  Word* const unseen = unseen_.data();

  const std::uint32_t goal_bit = planes_.bit_places[goal];
  const std::uint32_t goal_row = goal_bit / word_bits / row_words;
  const std::uint32_t goal_column = goal_bit / word_bits % row_words;
  const Word east_in_column = all_bits << goal_bit % word_bits << 1U;
  const Word odd_from_goal = 0xaaaaaaaaaaaaaaaaU >> goal_bit % 2;
  const std::uint32_t start_bit = planes_.bit_places[start];

  fronts_[0].add(goal_bit / word_bits, Word{1} << goal_bit % word_bits);
  for (std::uint32_t detours = 0; fronts_[detours % 2].taken != fronts_[detours % 2].added; ++detours) {
    Front& now = fronts_[detours % 2];
    Front& later = fronts_[1 - detours % 2];
    while (now.taken != now.added) {
      const std::uint32_t word = now.queue[now.taken++ & (now.queue.size() - 1)];
      Word cells = std::exchange(now.pending[word], 0) & unseen[word];
      if (cells == 0) continue;
      const std::uint32_t row = word / row_words;
      const std::uint32_t column = word % row_words;
      const Word east_of_goal = column > goal_column ? all_bits : column == goal_column ? east_in_column : 0;
      const Word edges = to_west[word];
      cells = spread_east(cells, edges & east_of_goal & unseen[word]);
      if (column <= goal_column) cells = spread_west(cells, (edges & ~east_of_goal) >> 1U & unseen[word]);
      unseen[word] &= ~cells;
      const Word is_odd = (detours + (row > goal_row ? row - goal_row : 0)) % 2;
      table.words[word] |= cells & ((odd_from_goal & east_of_goal) ^ (0 - is_odd));

      later.add(word, ((cells << 1U & edges) | (cells & edges) >> 1U) & unseen[word]);
      if (const Word next = cells >> 63U & to_west[word + 1] & unseen[word + 1]; next != 0)
        (column >= goal_column ? now : later).add(word + 1, next);
      if (const Word next = (cells & edges) << 63U & unseen[word - 1]; next != 0)
        (column <= goal_column ? now : later).add(word - 1, next);
      (row >= goal_row ? now : later)
          .add(word + row_words, cells & to_north[word + row_words] & unseen[word + row_words]);
      (row <= goal_row ? now : later)
          .add(word - row_words, cells & to_north[word] & unseen[word - row_words]);
    }
    if (table.from_start == GoalDistances::unreachable &&
        (unseen[start_bit / word_bits] >> start_bit % word_bits & 1U) == 0) {
      const std::int64_t row_bits = std::int64_t{row_words} * word_bits;
      table.from_start = std::abs(start_bit % row_bits - goal_bit % row_bits) +
                         std::abs(start_bit / row_bits - goal_bit / row_bits) + 2 * std::int64_t{detours};
    }
  }
  table.ticks_from_start = table.from_start;
  return table;
}

}  // namespace taut::detail::fleet
