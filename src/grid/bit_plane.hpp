#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>

#include "grid/bits.hpp"
#include "grid/rect.hpp"
#include "grid/zeroed_array.hpp"

namespace taut::detail {

/// One bit for each cell, row by row, with a margin of zeros so that readers need no bounds checks.
///
/// Two rows above and below the map can be read, and so can two columns on either side: the unused end of
/// each row is also the margin before the next.
class BitPlane {
 public:
  BitPlane(int width, int height)
      : width_(width),
        height_(height),
        row_words_(words_for(width + margin)),
        origin_(margin * row_words_ + margin),
        words_(static_cast<std::size_t>(2 * origin_ + height * row_words_)) {}

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] Rect bounds() const { return {0, 0, width_, height_}; }

  /// How many bits apart two rows are.
  [[nodiscard]] std::ptrdiff_t row_bits() const { return row_words_ * word_bits; }

  [[nodiscard]] const Word* row(int y) const { return words_.data() + origin_ + y * row_words_; }
  [[nodiscard]] Word* row(int y) { return words_.data() + origin_ + y * row_words_; }

  [[nodiscard]] bool test(int x, int y) const { return ((row(y)[x >> 6] >> (x & 63)) & 1U) != 0; }
  void flip(int x, int y) { row(y)[x >> 6] ^= Word{1} << (x & 63); }

  /// The 64 cells of row `y` from `x` on. Past the margin they belong to the next row.
  [[nodiscard]] Word bits(int x, int y) const {
    const Word* words = row(y) + (x >> 6);
    return words[0] >> (x & 63) | words[1] << 1U << (63 - (x & 63));
  }

  /// Whether every cell of row `y` from `first` to `last` is set.
  [[nodiscard]] bool all_set(int first, int last, int y) const {
    for (; last - first >= window_bits; first += window_bits) {
      if (std::countr_one(window(row(y), first)) < window_bits) return false;
    }
    return std::countr_one(window(row(y), first)) > last - first;
  }

  /// The first cell of row `y` from `first` on that is not set, or `end` if there is none before that.
  [[nodiscard]] int next_clear(int first, int end, int y) const {
    for (; first < end; first += word_bits) {
      if (bits(first, y) != all_bits) return std::min(end, first + std::countr_one(bits(first, y)));
    }
    return end;
  }

  /// The last cell of row `y` up to `last` that is not set; -1 if there is none.
  [[nodiscard]] int previous_clear(int last, int y) const {
    while (bits(last - (word_bits - 1), y) == all_bits) last -= word_bits;
    return last - std::countl_one(bits(last - (word_bits - 1), y));
  }

  /// The first cell of row `y` from `first` on that is set, or `end`.
  [[nodiscard]] int next_set(int first, int end, int y) const {
    for (; first < end; first += word_bits) {
      if (bits(first, y) != 0) return std::min(end, first + std::countr_zero(bits(first, y)));
    }
    return end;
  }

  /// Sets `count` cells of row `y` from `first` on to `is_set(0)`, `is_set(1)` and so on.
  template <class IsSet>
  void assign(int first, int count, int y, IsSet is_set) {
    for (int done = 0; done < count;) {
      const int shift = (first + done) % word_bits;
      const int length = std::min(word_bits - shift, count - done);
      Word& word = row(y)[(first + done) / word_bits];
      word = (word & ~(low_bits(length) << shift)) |
             pack_bits(length, [&](int i) { return is_set(done + i); }) << shift;
      done += length;
    }
  }

  /// Makes the squares of 64 × 64 bits that meet an area of `source` its mirror image: x and y exchanged.
  void transpose_from(const BitPlane& source, Rect area);

 private:
  static constexpr int margin = 2;

  int width_;
  int height_;
  std::ptrdiff_t row_words_;
  std::ptrdiff_t origin_;
  ZeroedArray<Word> words_;
};

/// An area of the map, widened to the words that hold it.
constexpr Rect whole_words_of(Rect area) {
  const int left = area.x & -word_bits;
  return {left, area.y, words_for(right_of(area)) * word_bits - left, area.height};
}

inline void BitPlane::transpose_from(const BitPlane& source, Rect area) {
  for (int top = area.y & -word_bits; top < bottom_of(area); top += word_bits) {
    for (int left = area.x & -word_bits; left < right_of(area); left += word_bits) {
      std::array<Word, word_bits> square{};
      Word* lines = square.data();
      for (int i = 0; i < std::min(word_bits, source.height() - top); ++i)
        lines[i] = source.row(top + i)[left / word_bits];
      transpose(square);
      for (int i = 0; i < std::min(word_bits, source.width() - left); ++i)
        row(left + i)[top / word_bits] = lines[i];
    }
  }
}

}  // namespace taut::detail
