#include "search/field/field_tiles.hpp"

#include <numeric>
#include <utility>

namespace taut::detail {

void FieldTiles::reset(const FieldSnapshot& snapshot) {
  const Rect window = snapshot.window();
  scale_ = snapshot.scale();
  across_ = (window.width + side - 1) / side;
  tiles_.assign(cells_in({0, 0, across_, (window.height + side - 1) / side}), {});
  stale_.resize(tiles_.size());
  std::iota(stale_.rbegin(), stale_.rend(), 0);
  arrays_.reserve(cells_in(window), snapshot.moves());
  arrays_.area = window;
}

void FieldTiles::invalidate(Rect vertices) {
  const Rect under{vertices.x / scale_, vertices.y / scale_, vertices.width / scale_,
                   vertices.height / scale_};
  const Rect cells =
      overlap(grown(under, CellWriter::reach), {0, 0, arrays_.area.width, arrays_.area.height});
  for (int y = cells.y / side; y * side < bottom_of(cells); ++y) {
    for (int x = cells.x / side; x * side < right_of(cells); ++x) {
      const int tile = y * across_ + x;
      if (!std::exchange(tiles_[static_cast<std::size_t>(tile)].is_stale, true)) stale_.push_back(tile);
    }
  }
}

std::size_t FieldTiles::write_stale_tile(const Wavefront& wavefront) {
  const int tile = stale_.back();
  stale_.pop_back();
  const Rect cells = overlap({tile % across_ * side, tile / across_ * side, side, side},
                             {0, 0, arrays_.area.width, arrays_.area.height});
  tiles_[static_cast<std::size_t>(tile)] = {writer_.write(wavefront, cells, arrays_), false};
  return cells_in(cells);
}

Rect FieldTiles::reached() const {
  Rect all;
  for (const Tile& tile : tiles_) all = enclosing(all, tile.reached);
  return is_empty(all) ? Rect{} : Rect{arrays_.area.x + all.x, arrays_.area.y + all.y, all.width, all.height};
}

}  // namespace taut::detail
