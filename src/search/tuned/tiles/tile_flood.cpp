#include "search/tuned/tiles/tile_flood.hpp"

#include <algorithm>
#include <utility>

#include "search/goal_distance.hpp"

namespace taut::detail {

void TileFlood::begin(const Layout& layout, bool is_greedy) {
  is_greedy_ = is_greedy;
  closed_f_ = -1;
  for (; tile_count_ != 0; --tile_count_) {
    const Vertex origin = tiles_[tile_count_ - 1]->origin;
    slots_[origin.y / tile_pitch * columns_ + origin.x / tile_pitch] = 0;
  }
  open_.clear();
  if (bounds_ == layout.bounds()) return;
  bounds_ = {};
  columns_ = tiles_along(layout.width());
  slots_ = ZeroedArray<std::uint32_t, Use::patchy>(columns_ * tiles_along(layout.height()));
  bounds_ = layout.bounds();
}

TileFlood::Tile* TileFlood::tile_at(Vertex origin) {
  if (!holds(bounds_, {origin.x, origin.y})) return nullptr;
  std::uint32_t& slot = slots_[origin.y / tile_pitch * columns_ + origin.x / tile_pitch];
  if (slot == 0) {
    if (tile_count_ == tiles_.size()) tiles_.push_back(std::make_unique<Tile>());
    Tile& tile = *tiles_[tile_count_++];
    for (auto& row : tile.g) row.fill(unreached);
    tile.origin = origin;
    tile.f = unreached;
    tile.sweeps = 0;
    slot = static_cast<std::uint32_t>(tile_count_);
  }
  return tiles_[slot - 1].get();
}

void TileFlood::add_source(Vertex at, double f, double g) {
  for (int top = tile_of(at).y; at.y - top < tile_side; top -= tile_pitch) {
    for (int left = tile_of(at).x; at.x - left < tile_side; left -= tile_pitch) {
      Tile* const tile = tile_at({left, top});
      if (tile == nullptr) continue;
      tile->g[at.y - top][at.x - left] = g;
      open(*tile, orthogonals, g, f);
    }
  }
}

void TileFlood::open(Tile& tile, Directions sweeps, double g, double f) {
  tile.sweeps |= sweeps;
  if (f >= tile.f) return;
  tile.f = f;
  open_.push(f, {g, &tile});
}

double TileFlood::least_f() {
  for (OpenTile stale{}; !open_.empty(); open_.pop(stale)) {
    if (open_.least_f() == open_.top().tile->f) return open_.least_f();
  }
  return unreached;
}

TileFlood::Tile& TileFlood::relax_next(Gains& gains) {
  OpenTile next{};
  open_.pop(next);
  Tile& tile = *next.tile;
  // Equally dear paths can differ by rounding, and interpolation can gain a little forever.
  const double least_step = straight_step * double{steps_.least_cost};
  const double tolerance = std::max(std::min(next.g * 0x1p-48, least_step / 4),
                                    steps_.interpolates ? least_step * interpolation_error / 2 : 0);
  if (is_greedy_) closed_f_ = std::max(closed_f_, tile.f);
  tile.f = unreached;
  gains = {tile.origin, relax_tile(steps_, tile.origin, std::exchange(tile.sweeps, 0), tolerance, tile.g)};
  return tile;
}

}  // namespace taut::detail
