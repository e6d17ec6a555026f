#pragma once

#include <array>
#include <cmath>
#include <compare>
#include <cstddef>
#include <cstdint>

#include "grid/bits.hpp"

namespace taut::detail {

/// A cost that loses nothing in a sum, however far apart the costs of a map's cells are. In a double, steps
/// of cost 1 vanish after a cell of cost 1e20, and every way on from there seems as good as any other.
///
/// It is a fixed-point number in two's complement, with room for the least float and for 2^64 of the
/// greatest.
class WideCost {
 public:
  WideCost() = default;

  /// Digits below the least float are dropped.
  explicit WideCost(double value) {
    int exponent = 0;
    const auto digits = static_cast<std::uint64_t>(std::ldexp(std::frexp(std::abs(value), &exponent), 53));
    const int lowest_bit = exponent - 53 + fraction_bits;
    for (std::size_t i = 0; i < word_count; ++i) {
      const int shift = lowest_bit - word_bits * static_cast<int>(word_count - 1 - i);
      if (std::abs(shift) < word_bits) words_[i] = shift >= 0 ? digits << shift : digits >> -shift;
    }
    if (value < 0) *this = -*this;
  }

  explicit operator double() const {
    const bool is_negative = *this < WideCost();
    const WideCost magnitude = is_negative ? -*this : *this;
    double sum = 0;
    for (const std::uint64_t word : magnitude.words_) sum = sum * 0x1p64 + static_cast<double>(word);
    return std::ldexp(is_negative ? -sum : sum, -fraction_bits);
  }

  WideCost operator-() const {
    WideCost inverted;
    for (std::size_t i = 0; i < word_count; ++i) inverted.words_[i] = ~words_[i];
    return inverted.plus(WideCost(), 1);
  }

  WideCost operator+(const WideCost& other) const { return plus(other, 0); }

  bool operator==(const WideCost&) const = default;

  std::strong_ordering operator<=>(const WideCost& other) const {
    if (words_[0] != other.words_[0])
      return static_cast<std::int64_t>(words_[0]) <=> static_cast<std::int64_t>(other.words_[0]);
    for (std::size_t i = 1; i < word_count; ++i) {
      if (words_[i] != other.words_[i]) return words_[i] <=> other.words_[i];
    }
    return std::strong_ordering::equal;
  }

 private:
  static constexpr std::size_t word_count = 6;
  static constexpr int fraction_bits = 160;

  [[nodiscard]] WideCost plus(const WideCost& other, std::uint64_t carry) const {
    WideCost sum;
    for (std::size_t i = word_count; i-- != 0;) {
      const std::uint64_t partial = words_[i] + carry;
      sum.words_[i] = partial + other.words_[i];
      carry = partial < carry || sum.words_[i] < partial ? 1 : 0;
    }
    return sum;
  }

  std::array<std::uint64_t, word_count> words_{};  // the highest first
};

/// In a path that costs more than this many of its cheapest steps, the tuned searches may have lost some.
inline constexpr double most_steps_in_a_double = 0x1p32;

}  // namespace taut::detail
