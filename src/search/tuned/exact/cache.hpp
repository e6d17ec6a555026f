#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "grid/zeroed_array.hpp"
#include "search/tuned/batch.hpp"
#include "search/tuned/exact/edges.hpp"

namespace taut::detail {

/// Keeps the edges of each wrap, without dead ends, until an edit touches the cells that they were read from.
/// It changes no answer, and starts again when it is full.
class EdgeCache {
 public:
  /// 64 MB of edges, and as much again for what is kept about each corner.
  static constexpr std::size_t most_edges = std::size_t{1} << 22U;
  static constexpr std::size_t most_corners = std::size_t{1} << 19U;

  /// Catches up with the map, between searches. It may clear the ids.
  void follow(const Surface& surface, CornerIds& ids);

  /// Finds edges ahead of need, with an effort in proportion to the map.
  void fill(const Surface& surface, EdgeFinder& finder);

  /// Says whether the edges up to the tilt `most` are cached. If so it gives them by tilt, perhaps with more.
  TAUT_INLINE bool find(CornerWrap wrap, Tilt most, std::span<const Edge>& edges) {
    if (wrap.index() >= lists_.size()) return false;
    const List& list = lists_[wrap.index()];
    if (list.valid_at != version_ && !revalidate(wrap.index())) [[unlikely]] {
      return false;
    }
    edges = {edges_.data() + list.first, list.count};
    return most <= list.most;
  }

  /// The same by a scan. Unless the horizon cuts that short, the edges are kept.
  std::span<const Edge> scan(CornerWrap wrap, Tilt most, EdgeFinder& finder, Horizon& horizon);

  /// Has the processor load a wrap's edges while it waits in the open list.
  TAUT_INLINE void prefetch(CornerWrap wrap) const {
    if (wrap.index() < lists_.size()) prefetch_element(edges_.data(), lists_[wrap.index()].first);
  }

 private:
  static constexpr int tile_bits = 4;
  static constexpr std::uint32_t never = 0;

  struct List {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
    std::uint32_t valid_at = never;
    Tilt most = 0;
  };

  /// The first and the last tile of a rectangle.
  struct Tiles {
    PackedVertex low;
    PackedVertex high;
  };

  [[nodiscard]] Tiles tiles_of(Rect area) const;
  [[nodiscard]] std::uint32_t* tile_row(int y) { return edited_at_.data() + y * tiles_across_; }
  bool revalidate(std::size_t index);
  void drop_edges();

  std::vector<List> lists_;  // by `CornerWrap::index`
  std::vector<Tiles> tiles_read_;
  std::vector<Edge> edges_;

  EditLog::Mark mark_;
  Rect bounds_;
  std::ptrdiff_t tiles_across_ = 0;
  ZeroedArray<std::uint32_t> edited_at_;  // for each tile, the version of its last edit
  std::uint32_t version_ = never + 1;
};

}  // namespace taut::detail
