#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <limits>
#include <utility>

#include "search/tuned/tiles/tile.hpp"

// Vector registers of `Lanes` doubles. Every operation is one that IEEE 754 rounds exactly,
// so the results are the same for any number of lanes. Compilers without vector types get one lane.

#ifdef __GNUC__
#define TAUT_VECTOR_INLINE [[gnu::always_inline]] inline
#define TAUT_VECTOR_LAMBDA __attribute__((always_inline))
#define TAUT_UNROLLED _Pragma("GCC unroll 24")
#else
#define TAUT_VECTOR_INLINE TAUT_INLINE
#define TAUT_VECTOR_LAMBDA
#define TAUT_UNROLLED
#endif

namespace taut::detail {

template <int Lanes>
struct VectorTypes {
  using Doubles = double;
  using Integers = std::int64_t;
};

#ifndef __GNUC__
inline constexpr int portable_lanes = 1;
#else
inline constexpr int portable_lanes = 2;

template <>
struct VectorTypes<2> {
  using Doubles [[gnu::vector_size(16)]] = double;
  using Integers [[gnu::vector_size(16)]] = std::int64_t;
};

template <>
struct VectorTypes<4> {
  using Doubles [[gnu::vector_size(32)]] = double;
  using Integers [[gnu::vector_size(32)]] = std::int64_t;
};

template <>
struct VectorTypes<8> {
  using Doubles [[gnu::vector_size(64)]] = double;
  using Integers [[gnu::vector_size(64)]] = std::int64_t;
};
#endif

/// `Lanes` neighbors in a row.
template <int Lanes>
struct Vector {
  using Doubles = typename VectorTypes<Lanes>::Doubles;
  using Integers = typename VectorTypes<Lanes>::Integers;
  using EachLane = std::make_integer_sequence<int, Lanes>;

  TAUT_VECTOR_INLINE static Vector all(double value) { return {Doubles{} + value}; }
  TAUT_VECTOR_INLINE static Vector infinite() { return all(std::numeric_limits<double>::infinity()); }

  TAUT_VECTOR_INLINE static Vector load(const double* from) {
    Vector loaded;
    std::memcpy(&loaded.lanes, from, sizeof(Doubles));
    return loaded;
  }
  TAUT_VECTOR_INLINE void store(double* to) const { std::memcpy(to, &lanes, sizeof lanes); }

  TAUT_VECTOR_INLINE Vector operator+(const Vector& other) const { return {lanes + other.lanes}; }
  TAUT_VECTOR_INLINE Vector operator-(const Vector& other) const { return {lanes - other.lanes}; }
  TAUT_VECTOR_INLINE Vector operator*(double factor) const { return {lanes * factor}; }

  /// These keep their own value where the other is no number.
  [[nodiscard]] TAUT_VECTOR_INLINE Vector min(const Vector& other) const {
    return {other.lanes < lanes ? other.lanes : lanes};
  }
  [[nodiscard]] TAUT_VECTOR_INLINE Vector max(const Vector& other) const {
    return {other.lanes > lanes ? other.lanes : lanes};
  }

  /// `if_less` in the lanes that are less than the other's, and `otherwise` in the rest.
  [[nodiscard]] TAUT_VECTOR_INLINE Vector where_less(const Vector& other, const Vector& if_less,
                                                     const Vector& otherwise) const {
    return {lanes < other.lanes ? if_less.lanes : otherwise.lanes};
  }

  /// Infinite in each lane whose byte lacks a bit.
  [[nodiscard]] TAUT_VECTOR_INLINE Vector if_set(const std::uint8_t* bytes, unsigned bit) const {
    return masked(bytes, bit, EachLane());
  }

  /// The lanes from `First` on of this vector followed by the next.
  template <int First>
  [[nodiscard]] TAUT_VECTOR_INLINE Vector joined(const Vector& next) const {
    return shuffled(
        next, [](int lane) { return First + lane; }, EachLane());
  }

  /// Lane i is lane `Source()(i)` of this vector followed by the next.
  template <class Source, int... Lane>
  [[nodiscard]] TAUT_VECTOR_INLINE Vector shuffled(const Vector& next, Source /*source*/,
                                                   std::integer_sequence<int, Lane...> /*each*/) const {
#ifdef __GNUC__
    if constexpr (Lanes > 1) return {__builtin_shufflevector(lanes, next.lanes, Source()(Lane)...)};
#endif
    return Source()(0) == 0 ? *this : next;
  }

  /// Of the lanes. The order of the sum depends on their number, so they must be whole.
  template <int Half = Lanes / 2>
  [[nodiscard]] TAUT_VECTOR_INLINE double sum() const {
    if constexpr (Half == 0) {
      return first();
    } else {
      return (*this + joined<Half>(*this)).template sum<Half / 2>();
    }
  }

  template <int Half = Lanes / 2>
  [[nodiscard]] TAUT_VECTOR_INLINE double greatest() const {
    if constexpr (Half == 0) {
      return first();
    } else {
      return max(joined<Half>(*this)).template greatest<Half / 2>();
    }
  }

  Doubles lanes;

 private:
  [[nodiscard]] TAUT_VECTOR_INLINE double first() const {
    double lane = 0;
    std::memcpy(&lane, &lanes, sizeof lane);
    return lane;
  }

  template <int... Lane>
  [[nodiscard]] TAUT_VECTOR_INLINE Vector masked(const std::uint8_t* bytes, unsigned bit,
                                                 std::integer_sequence<int, Lane...> /*each*/) const {
    std::int64_t word = 0;
    std::memcpy(&word, bytes, sizeof word);
    const Integers bits = (Integers{} + word) & Integers{std::int64_t{1} << (8 * Lane + bit)...};
    return {bits != 0 ? lanes : infinite().lanes};
  }
};

/// Exchanges the blocks of `Size` lanes that lie off the diagonal of a square, and then smaller ones.
template <int Lanes, int Size = Lanes / 2>
TAUT_VECTOR_INLINE void transpose_square(std::array<Vector<Lanes>, Lanes>& rows) {
  if constexpr (Size > 0) {
    const typename Vector<Lanes>::EachLane each;
    const auto upper = [](int lane) { return (lane & Size) == 0 ? lane : Lanes + lane - Size; };
    const auto lower = [](int lane) { return (lane & Size) == 0 ? lane + Size : Lanes + lane; };
    TAUT_UNROLLED for (int i = 0; i < Lanes; ++i) {
      if ((i & Size) != 0) continue;
      const Vector<Lanes> first = rows[i];
      rows[i] = first.shuffled(rows[i + Size], upper, each);
      rows[i + Size] = first.shuffled(rows[i + Size], lower, each);
    }
    transpose_square<Lanes, Size / 2>(rows);
  }
}

template <int Lanes>
TAUT_VECTOR_INLINE void transpose_tile(const TileValues& from, TileValues& to) {
  for (int y = 0; y < tile_side; y += Lanes) {
    for (int x = 0; x < tile_side; x += Lanes) {
      std::array<Vector<Lanes>, Lanes> square;
      TAUT_UNROLLED for (int i = 0; i < Lanes; ++i) square[i] = Vector<Lanes>::load(&from[y + i][x]);
      transpose_square<Lanes>(square);
      TAUT_UNROLLED for (int i = 0; i < Lanes; ++i) square[i].store(&to[x + i][y]);
    }
  }
}

}  // namespace taut::detail
