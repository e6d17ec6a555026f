#pragma once

#include <cstddef>
#include <cstdint>

#include "geometry/route.hpp"
#include "grid/inlining.hpp"
#include "grid/layout.hpp"
#include "search/tuned/batch.hpp"

namespace taut::detail {

/// The best known way to each vertex, in eight bytes: its g, and the direction of its last step.
///
/// A node holds `top_ - 8 * rank + direction`, so a lower g is a greater value. Nothing is cleared between
/// searches: each raises `top_` so far that all older values read as unseen.
template <class Storage>
class NodeTable {
 public:
  /// A g, or a number below 2^56 that is ordered as g is.
  using Rank = std::uint64_t;

  /// Starts a search whose ranks stay below `most`. Paged storage starts a new table, which takes any rank,
  /// since costs may rise under a sliced search.
  void begin(std::size_t size, Rank most) {
    floor_ = top_ + direction_count;
    top_ = floor_ + most * direction_count;
    if (nodes_.size() == size && top_ < last_top && Storage::is_dense) return;
    nodes_ = {};
    nodes_ = typename Storage::template Array<std::uint64_t>(size);
    floor_ = 1;
    top_ = first_top;
  }

  void warm_up(std::size_t size) {
    begin(size, 0);
    nodes_.commit();
  }

  [[nodiscard]] TAUT_INLINE bool has(Id id, Rank rank) {
    return nodes_[id] - value_of(rank) < direction_count;
  }

  /// Whether a rank is lower than that of the vertex which is `offset` from `id`.
  [[nodiscard]] TAUT_INLINE bool is_improved_by(Rank rank, Id id, std::ptrdiff_t offset = 0) {
    return nodes_[id + static_cast<std::size_t>(offset)] + rank * direction_count < top_;
  }

  [[nodiscard]] bool is_seen(Id id) { return nodes_[id] >= floor_; }
  [[nodiscard]] Direction arrival(Id id) { return static_cast<Direction>(nodes_[id] % direction_count); }

  TAUT_INLINE void prefetch(Id id) {
    if constexpr (Storage::is_dense) prefetch_element(nodes_.data(), id);
  }

  TAUT_INLINE void set(Id id, Rank rank, Direction arrival) { nodes_[id] = value_of(rank) + arrival; }

  /// The same if it improves the vertex, and without a branch. Says whether it did.
  TAUT_INLINE Flag improve(Id id, Rank rank, Direction arrival) {
    const std::uint64_t value = value_of(rank);
    std::uint64_t& node = nodes_[id];
    const Flag is_better = node < value;
    node = is_better.select(value + arrival, node);
    return is_better;
  }

  /// Gives the vertices along a line from `id` the ranks `rank + step`, `rank + 2 * step` and so on, while
  /// that improves them and `may_leave` holds for the vertex before. Gives their number, which is `most` at
  /// most.
  template <class MayLeave>
  TAUT_INLINE std::uint64_t improve_along(const Layout& layout, Id id, Direction direction, Rank rank,
                                          Rank step, std::uint64_t most, MayLeave may_leave) {
    const Id offset = layout.offset(direction);
    std::uint64_t value = value_of(rank);
    std::uint64_t count = 0;
    for (; count != most && may_leave(id); ++count) {
      value -= step * direction_count;
      std::uint64_t& node = nodes_[id += offset];
      if (node >= value) break;
      node = value + direction;
    }
    return count;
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
  static constexpr std::uint64_t first_top = std::uint64_t{1} << 60U;
  static constexpr std::uint64_t last_top = std::uint64_t{1} << 63U;

  [[nodiscard]] TAUT_INLINE std::uint64_t value_of(Rank rank) const { return top_ - rank * direction_count; }

  typename Storage::template Array<std::uint64_t> nodes_;
  std::uint64_t top_ = 0;
  std::uint64_t floor_ = 0;  // above every value of earlier searches
};

}  // namespace taut::detail
