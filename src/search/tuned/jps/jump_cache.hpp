#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "grid/surface.hpp"
#include "search/tuned/batch.hpp"
#include "search/tuned/jps/jump_scan.hpp"

namespace taut::detail {

/// The successors of jump points, kept once they are found, so that expanding one again is a walk down a
/// short list. Jump points get small numbers, which keeps a search's memory together. An edit drops only the
/// lists that it may have changed.
///
/// It serves the moves whose jump points are all reached by orthogonal steps.
class JumpCache {
 public:
  /// The number of a jump point times 4, plus the direction of arrival / 2.
  using Arrival = std::uint32_t;

  struct List {
    Reach reach{};
    std::uint32_t first = 0;  // 0 while the list is not known
    std::uint32_t count = 0;
  };

  /// Drops what edits have outdated.
  void catch_up(const Surface& surface);

  /// Every number is below this until the next `catch_up`.
  [[nodiscard]] std::size_t capacity() const { return capacity_; }

  Arrival arrival(Vertex at, Direction direction);

  [[nodiscard]] const List& list(Arrival arrival) const { return lists_[arrival]; }
  [[nodiscard]] std::span<const Jump> jumps(const List& list) const {
    return {jumps_.data() + list.first, list.count};
  }

  TAUT_INLINE void prefetch(Arrival arrival) const { prefetch_element(lists_.data(), arrival); }

  /// A new list is its jumps, added one by one, and then `close_list`.
  void add_jump(Vertex at, std::int64_t cost, Direction direction) {
    jumps_.push_back({cost, PackedVertex(at), arrival(at, direction)});
  }
  void close_list(Arrival arrival, Vertex from, Reach reach, Directions primaries);

 private:
  /// The cells that a list's primary jumps start from and pass; none once the list is dropped.
  struct Span {
    std::uint16_t x, y, width, height;
    Arrival owner;
  };

  /// Lists that are found one after another lie near each other, so an edit passes over most groups whole.
  static constexpr std::size_t group_size = 32;

  void clear();
  void drop_lists_that_see(const Surface& surface, Rect area);
  void grow_table();
  std::uint32_t& slot_of(PackedVertex at);

  EditLog::Mark mark_;
  std::size_t capacity_ = 0;
  std::vector<PackedVertex> points_;
  std::vector<std::uint32_t> table_;  // open addressing: the number of a point plus 1
  std::vector<List> lists_;           // by arrival
  std::vector<Jump> jumps_;
  std::uint32_t closed_jumps_ = 0;
  std::size_t dropped_lists_ = 0;
  std::vector<Span> spans_;
  std::vector<Rect> groups_;  // each encloses `group_size` spans
};

}  // namespace taut::detail
