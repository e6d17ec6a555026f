#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cfloat>
#include <cstddef>
#include <cstdint>
#include <cstring>

namespace taut::detail {

static_assert(std::endian::native == std::endian::little, "bit planes are read at byte offsets");

// The same paths on every platform need doubles that round alike.
static_assert(FLT_EVAL_METHOD == 0, "on 32-bit x86, compile with -msse2 -mfpmath=sse");
#ifdef __FAST_MATH__
#error "compile Taut with -fno-fast-math"
#endif

/// 64 cells of a row, the westmost in the lowest bit.
using Word = std::uint64_t;

inline constexpr int word_bits = 64;
inline constexpr Word all_bits = ~Word{0};

/// How many bits of a `window` are sure to be valid.
inline constexpr int window_bits = 56;

/// The lowest `count` bits, for a count from 0 to 64.
constexpr Word low_bits(int count) { return count >= word_bits ? all_bits : (Word{1} << count) - 1; }

constexpr int words_for(int bits) { return (bits + word_bits - 1) / word_bits; }

inline std::uint64_t bits_of(double value) {
  std::uint64_t bits = 0;
  std::memcpy(&bits, &value, sizeof bits);
  return bits;
}

/// The bits from `index` on, in one load. Those past `window_bits` may read as zero.
inline Word window(const Word* words, std::ptrdiff_t index) {
  Word word = 0;
  std::memcpy(&word, reinterpret_cast<const unsigned char*>(words) + (index >> 3), sizeof word);
  return word >> (index & 7);
}

/// The word whose lowest `count` bits are `is_set(0)`, `is_set(1)` and so on. Going through bytes lets the
/// compiler vectorize the tests.
template <class IsSet>
Word pack_bits(int count, IsSet is_set) {
  std::array<std::uint8_t, word_bits> bytes{};
  std::uint8_t* const flags = bytes.data();
  count = std::min(count, word_bits);
  for (int i = 0; i < count; ++i) flags[i] = is_set(i) ? 1 : 0;
  Word packed = 0;
  for (int first = 0; first < count; first += 8) {
    Word eight = 0;
    std::memcpy(&eight, flags + first, sizeof eight);
    packed |= (eight * 0x0102040810204080) >> 56U << first;
  }
  return packed;
}

/// Swaps the bits under `mask` with those `distance` above them.
constexpr Word swap_bits(Word word, Word mask, unsigned distance) {
  const Word differing = ((word >> distance) ^ word) & mask;
  return word ^ differing ^ (differing << distance);
}

/// Masks of the lower half of every group of 2, 4, ... 64 bits.
inline constexpr std::array<Word, 6> lower_halves{0x5555555555555555, 0x3333333333333333, 0x0f0f0f0f0f0f0f0f,
                                                  0x00ff00ff00ff00ff, 0x0000ffff0000ffff, 0x00000000ffffffff};

constexpr Word reversed(Word word) {
  for (unsigned level = 0; level < lower_halves.size(); ++level) {
    word = swap_bits(word, lower_halves[level], 1U << level);
  }
  return word;
}

/// Transposes the squares that N words make side by side, each of N × N fields of `FieldBits` bits.
template <std::size_t FieldBits = 1, std::size_t N, std::size_t Half = N / 2>
constexpr void transpose(std::array<Word, N>& rows) {
  constexpr std::size_t distance = Half * FieldBits;
  constexpr Word mask = lower_halves[std::countr_zero(distance)];
  for (std::size_t group = 0; group < N; group += 2 * Half) {
    for (std::size_t row = group; row < group + Half; ++row) {
      const Word differing = ((rows[row] >> distance) ^ rows[row + Half]) & mask;
      rows[row] ^= differing << distance;
      rows[row + Half] ^= differing;
    }
  }
  if constexpr (Half > 1) transpose<FieldBits, N, Half / 2>(rows);
}

}  // namespace taut::detail
