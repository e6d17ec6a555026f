#include "search/tuned/exact/cache.hpp"

#include <algorithm>
#include <limits>

namespace taut::detail {

void EdgeCache::follow(const Surface& surface, CornerIds& ids) {
  bool is_usable = ids.size() <= most_corners;
  if (!surface.edits().is_at(mark_)) {
    is_usable &= ++version_ != std::numeric_limits<std::uint32_t>::max();
    is_usable &= surface.edits().catch_up(mark_, [&](Rect area) {
      const Vertex low = tiles_of(area).low.unpack();
      const Vertex high = tiles_of(area).high.unpack();
      for (int y = low.y; y <= high.y; ++y)
        std::fill(tile_row(y) + low.x, tile_row(y) + high.x + 1, version_);
    });
  }
  if (is_usable) return;
  ids.clear();
  drop_edges();
  bounds_ = surface.layout().bounds();
  const Vertex last = tiles_of(bounds_).high.unpack();
  tiles_across_ = last.x + 1;
  edited_at_ = ZeroedArray<std::uint32_t>(static_cast<std::size_t>(tiles_across_ * (last.y + 1)));
  version_ = never + 1;
}

void EdgeCache::fill(const Surface& surface, EdgeFinder& finder) {
  std::size_t corner_count = 0;
  for_each_convex_corner(surface.rows(), [&](ConvexCorner) { ++corner_count; });
  if (corner_count > most_corners / 2) return;

  // Corners are numbered first, in the map's order, so that neighbors lie close together in memory.
  std::vector<CornerWrap> wraps;
  for_each_convex_corner(surface.rows(), [&](ConvexCorner corner) {
    for (const unsigned side : {0U, 1U})
      wraps.emplace_back(finder.ids().id(corner.at), Bend(corner.wall, side));
  });
  // If scans take more cones than this on average, the edges would not fit in the cache.
  constexpr std::int64_t effort_per_wrap = 200;
  std::int64_t effort = 1000 * effort_per_wrap;
  for (const CornerWrap wrap : wraps) {
    Horizon horizon(effort + effort_per_wrap);
    if (std::span<const Edge> known; !find(wrap, upright, known)) scan(wrap, upright, finder, horizon);
    effort = horizon.effort_left();
    if (horizon.is_spent() || edges_.size() > most_edges / 2) return;
  }
}

std::span<const Edge> EdgeCache::scan(CornerWrap wrap, Tilt most, EdgeFinder& finder, Horizon& horizon) {
  // The first scan goes only up to the arrival tilt, which is enough for most wraps. A second covers all
  // tilts.
  if (wrap.index() < lists_.size() && lists_[wrap.index()].valid_at == version_) most = upright;
  const std::span<const Edge> found = finder.from_wrap(wrap, {0, most}, false, horizon);
  if (horizon.has_cut()) return found;
  if (edges_.size() + found.size() > most_edges) drop_edges();
  lists_.resize(2 * finder.ids().size());
  tiles_read_.resize(lists_.size());
  lists_[wrap.index()] = {static_cast<std::uint32_t>(edges_.size()), static_cast<std::uint32_t>(found.size()),
                          version_, most};
  tiles_read_[wrap.index()] = tiles_of(finder.area_read());
  if (edges_.size() + found.size() > edges_.capacity())
    edges_.reserve(std::bit_ceil(edges_.size() + found.size()));
  edges_.insert(edges_.end(), found.begin(), found.end());
  return found;
}

EdgeCache::Tiles EdgeCache::tiles_of(Rect area) const {
  const Rect cells = overlap(area, bounds_);
  return {PackedVertex({cells.x >> tile_bits, cells.y >> tile_bits}),
          PackedVertex({(right_of(cells) - 1) >> tile_bits, (bottom_of(cells) - 1) >> tile_bits})};
}

/// Says whether a list from before the latest edits still holds.
bool EdgeCache::revalidate(std::size_t index) {
  List& list = lists_[index];
  if (list.valid_at == never) return false;
  const Vertex low = tiles_read_[index].low.unpack();
  const Vertex high = tiles_read_[index].high.unpack();
  bool is_stale = false;
  for (int y = low.y; y <= high.y && !is_stale; ++y) {
    const std::uint32_t* row = tile_row(y);
    for (int x = low.x; x <= high.x; ++x) is_stale |= row[x] > list.valid_at;
  }
  list.valid_at = is_stale ? never : version_;
  return !is_stale;
}

void EdgeCache::drop_edges() {
  lists_.clear();
  edges_.clear();
}

}  // namespace taut::detail
