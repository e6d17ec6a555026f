#include "grid/stale_tiles.hpp"

#include <algorithm>

namespace taut::detail {

StaleTiles::StaleTiles(Rect bounds)
    : bounds_(bounds),
      across_((bounds.width - 1) / tile_width + 1),
      tiles_(cells_in({0, 0, across_, (bounds.height - 1) / tile_height + 1})),
      blank_count_(tiles_.size()) {}

void StaleTiles::add(Rect area) {
  for_tiles_in(area, [&](std::size_t index) {
    Tile& tile = tiles_[index];
    if (!tile.is_derived) return;
    if (!tile.is_listed) edited_.push_back(index);
    const Rect whole = area_of(index);
    const Rect stale = enclosing(stale_area_of(index), overlap(area, whole));
    edited_count_ += cells_in(stale) - std::size_t{tile.width} * tile.height;
    const auto byte = [](int value) { return static_cast<std::uint8_t>(value); };
    tile = {
        byte(stale.x - whole.x), byte(stale.y - whole.y), byte(stale.width), byte(stale.height), true, true};
  });
}

void StaleTiles::clear() {
  std::fill_n(tiles_.data(), tiles_.size(), Tile{.is_derived = true});
  edited_.clear();
  blank_count_ = edited_count_ = 0;
}

Rect StaleTiles::area_of(std::size_t tile) const {
  const auto index = static_cast<int>(tile);
  return overlap({index % across_ * tile_width, index / across_ * tile_height, tile_width, tile_height},
                 bounds_);
}

Rect StaleTiles::stale_area_of(std::size_t tile) const {
  const Rect whole = area_of(tile);
  const Tile& stale = tiles_[tile];
  return stale.is_derived ? Rect{whole.x + stale.x, whole.y + stale.y, stale.width, stale.height} : whole;
}

}  // namespace taut::detail
