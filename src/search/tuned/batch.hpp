#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

#include "grid/inlining.hpp"
#include "grid/layout.hpp"
#include "grid/prefetch.hpp"

// On speckled maps, on unequal costs and in Theta*, the processor cannot predict which steps improve a vertex
// or which entries are out of date, and mispredicted branches would take most of a search's time. Such
// searches expand a batch of vertices together, in passes. Each pass filters the work for the next one
// without a branch.

namespace taut::detail {

/// Few enough vertices for their data to stay in the L1 cache from one pass to the next.
inline constexpr std::size_t batch_size = 32;

/// A condition as 0 or 1. It is hidden from the optimizer, which would turn arithmetic on it back into a
/// branch.
class Flag {
 public:
  TAUT_INLINE Flag(bool holds) : bit_(holds ? 1 : 0) {
#ifdef __GNUC__
    asm("" : "+r"(bit_));
#endif
  }

  [[nodiscard]] TAUT_INLINE std::size_t bit() const { return bit_; }

  [[nodiscard]] TAUT_INLINE bool is_set() const { return bit_ != 0; }

  template <class Unsigned>
  [[nodiscard]] TAUT_INLINE Unsigned select(Unsigned if_set, Unsigned if_clear) const {
    return if_clear ^ ((if_set ^ if_clear) & (Unsigned{0} - static_cast<Unsigned>(bit_)));
  }

  TAUT_INLINE Flag operator!() const { return Flag(bit_ ^ 1U, {}); }
  TAUT_INLINE Flag operator&(Flag other) const { return Flag(bit_ & other.bit_, {}); }
  TAUT_INLINE Flag operator|(Flag other) const { return Flag(bit_ | other.bit_, {}); }

 private:
  Flag(std::size_t bit, std::nullptr_t /*raw*/) : bit_(bit) {}

  std::size_t bit_;
};

/// Filters items without a branch: each is written, and the end advances only if it is kept. The buffer must
/// have space for all that are written.
template <class Item>
class FilterBuffer {
 public:
  explicit FilterBuffer(Item* buffer) : begin_(buffer), end_(buffer) {}

  /// The place of the next item, which may be written in parts before `keep_if`.
  [[nodiscard]] TAUT_INLINE Item& next() const { return *end_; }
  TAUT_INLINE void keep_if(Flag is_wanted) { end_ += is_wanted.bit(); }

  TAUT_INLINE void add_if(Flag is_wanted, const Item& item) {
    next() = item;
    keep_if(is_wanted);
  }

  [[nodiscard]] TAUT_INLINE std::span<Item> items() const { return {begin_, end_}; }

 private:
  Item* begin_;
  Item* end_;
};

/// A step from a member of a batch: the member's place times 8, plus the direction.
enum class BatchEdge : std::uint8_t {};

constexpr std::size_t member_of(BatchEdge edge) { return static_cast<std::size_t>(edge) / direction_count; }
constexpr Direction direction_of(BatchEdge edge) { return static_cast<Direction>(edge) % direction_count; }

/// An item for each edge of a batch.
template <class Item>
using SuccessorBuffer = std::array<Item, batch_size * direction_count>;

/// Each set of directions as a list, with a byte for each.
struct DirectionLists {
  constexpr DirectionLists() {
    for (Directions set = 0; set <= all_directions; ++set) {
      for (Directions left = set; left != 0;)
        bytes[set] |= std::uint64_t{take_first(left)} << 8U * sizes[set]++;
    }
  }

  std::array<std::uint64_t, all_directions + 1> bytes{};
  std::array<std::uint8_t, all_directions + 1> sizes{};
};

inline constexpr DirectionLists direction_lists;

/// Lists the steps `directions(member)` of every member of a batch.
template <class Member, class DirectionsOf>
TAUT_INLINE std::span<const BatchEdge> list_edges(std::span<Member> batch, SuccessorBuffer<BatchEdge>& buffer,
                                                  DirectionsOf directions) {
  constexpr std::uint64_t next_member = 0x0808080808080808;
  BatchEdge* end = buffer.data();
  std::uint64_t places = 0;
  for (Member& member : batch) {
    const Directions set = directions(member);
    const std::uint64_t edges = direction_lists.bytes[set] + places;
    std::memcpy(end, &edges, sizeof edges);
    end += direction_lists.sizes[set];
    places += next_member;
  }
  return {buffer.data(), end};
}

/// The directions in which a test holds, among the orthogonal ones or all.
template <class Test>
TAUT_INLINE Directions directions_where(bool has_diagonals, Test test) {
  const auto pair = [&](Direction first, Direction second)
                        TAUT_INLINE_LAMBDA { return Flag(test(first)).bit() + 4 * Flag(test(second)).bit(); };
  std::size_t found = pair(east, south) + 16 * pair(west, north);
  if (has_diagonals) found += 2 * (pair(south_east, south_west) + 16 * pair(north_west, north_east));
  return static_cast<Directions>(found);
}

/// How many steps ahead of a vertex to prefetch, so that the data has arrived when the frontier does.
inline constexpr Id prefetch_steps = 4;

/// What each step adds to a packed vertex.
inline constexpr auto packed_steps = [] {
  std::array<std::uint32_t, direction_count> packed{};
  for (Direction d = 0; d < direction_count; ++d)
    packed[d] = static_cast<std::uint32_t>(step_y[d] * 65536 + step_x[d]);
  return packed;
}();

/// The vertex that a step leads to, which must be on the map.
TAUT_INLINE PackedVertex stepped(PackedVertex from, Direction direction) {
  from.bits += packed_steps[direction];
  return from;
}

}  // namespace taut::detail
