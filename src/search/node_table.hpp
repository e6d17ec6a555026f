#pragma once

#include <algorithm>
#include <cstdint>

#include "geometry/route.hpp"
#include "grid/inlining.hpp"
#include "grid/layout.hpp"

namespace taut::detail {

/// The best known way to each vertex, in eight bytes: its g, and the direction of its last step.
///
/// Nothing is cleared between searches. Each search stores its values above all earlier ones and subtracts
/// its base on reading, so an old value wraps around and reads as a huge g.
template <class Mode>
class NodeTable {
 public:
  /// A g, or a number below 2^56 that is ordered as g is.
  using Rank = std::uint64_t;

  void begin(const Layout& layout) { begin(layout.size()); }
  void begin(std::size_t size) {
    base_ += ceiling_ + direction_count;
    ceiling_ = 0;
    if (nodes_.size() != size || base_ >= half_range || !Mode::is_direct) {
      nodes_ = {};
      nodes_ = typename Mode::template Array<std::uint64_t>(size);
      base_ = direction_count;
    }
  }

  void warm_up(const Layout& layout) { warm_up(layout.size()); }
  void warm_up(std::size_t size) {
    begin(size);
    nodes_.commit();
  }

  [[nodiscard]] TAUT_INLINE Rank rank(Id id) { return (nodes_[id] - base_) / direction_count; }
  [[nodiscard]] bool is_seen(Id id) { return nodes_[id] >= base_; }
  [[nodiscard]] Direction arrival(Id id) { return static_cast<Direction>(nodes_[id] % direction_count); }

  TAUT_INLINE void prefetch(Id id) {
    if constexpr (Mode::is_direct) TAUT_PREFETCH(&nodes_[id]);
  }

  TAUT_INLINE void set(Id id, Rank rank, Direction arrival) {
    ceiling_ |= rank * direction_count;
    nodes_[id] = base_ + rank * direction_count + arrival;
  }

  /// Adds the vertices from `last` back to `first` to a route, by the arrival of each.
  void trace_back(const Layout& layout, Vertex last, Vertex first, Route& route) {
    const Id first_id = layout.id(first);
    Id id = layout.id(last);
    do {
      route.add(last);
      const Direction direction = arrival(id);
      const Id offset = layout.offset(direction);
      int count = 0;
      do {
        id -= offset;
        ++count;
      } while (id != first_id && arrival(id) == direction);
      last = last.step(direction, -count);
    } while (id != first_id);
    route.add(first);
  }

 private:
  static constexpr std::uint64_t half_range = std::uint64_t{1} << 62U;

  typename Mode::template Array<std::uint64_t> nodes_;
  std::uint64_t base_ = 0;
  std::uint64_t ceiling_ = 0;  // at least the greatest value of this search, less the base
};

}  // namespace taut::detail
