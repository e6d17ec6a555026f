#pragma once

#include <bit>
#include <cstdint>
#include <limits>
#include <memory>
#include <utility>
#include <vector>

#include "grid/zeroed_array.hpp"
#include "search/general/strict_open_list.hpp"
#include "search/tuned/tiles/tile.hpp"

namespace taut::detail {

/// The share of itself by which an interpolated g may exceed the cost of the best single steps.
inline constexpr double interpolation_error = 0x1p-13;

/// A best-first search that expands a tile at a time. A tile is open while a neighbor has lowered the g of
/// its border, and its f is the least among those vertices. A vertex's g is final once no open tile has a
/// lower f. It takes memory only for the tiles that it comes to.
class TileFlood {
 public:
  static constexpr double unreached = std::numeric_limits<double>::infinity();

  /// The vertices that the expansion of a tile improved, counted from its first.
  struct Gains {
    void for_each(auto visit) const {
      for (int y = 0; y < tile_side; ++y) {
        for (std::uint32_t row = vertices[y]; row != 0; row &= row - 1)
          visit(Vertex{origin.x + std::countr_zero(row), origin.y + y});
      }
    }

    Vertex origin;
    TileBits vertices{};
  };

  /// Forgets the last search. Call `bind` next, and again after each edit.
  ///
  /// A greedy search, whose heuristic is a consistent one times a weight, opens no tile for a vertex whose f
  /// was already below that of an expanded tile. Such a g is within the weight of the least.
  void begin(const Layout& layout, bool is_greedy = false);
  void bind(const TileSteps& steps) { steps_ = steps; }

  /// Gives a vertex a lower g than it has.
  void add_source(Vertex at, double f = 0, double g = 0);

  /// That of the next tile; `unreached` if none is open.
  [[nodiscard]] double least_f();

  /// Expands the tile that `least_f` has just found. `heuristic(Vertex)` is asked about borders of tiles.
  template <class Heuristic>
  Gains expand(const Heuristic& heuristic);

  /// Other tiles may hold a better path than the first one found.
  static bool prune_at(double /*cost*/) { return true; }

  /// Of a vertex on the map.
  [[nodiscard]] double g(Vertex at) const {
    const auto x = static_cast<unsigned>(at.x);
    const auto y = static_cast<unsigned>(at.y);
    const std::uint32_t slot = slots_[y / tile_pitch * columns_ + x / tile_pitch];
    return slot == 0 ? unreached : tiles_[slot - 1]->g[y % tile_pitch][x % tile_pitch];
  }

  [[nodiscard]] const TileSteps& steps() const { return steps_; }

 private:
  struct Tile {
    TileValues g;
    Vertex origin;
    double f = unreached;  // unless it is open
    Directions sweeps = 0;
  };

  struct OpenTile {
    double g;
    Tile* tile;
  };

  /// Null outside the map.
  Tile* tile_at(Vertex origin);
  void open(Tile& tile, Directions sweeps, double g, double f);
  Tile& relax_next(Gains& gains);

  /// Gives the improved vertices on one side or corner of a tile to the neighbor there.
  template <class Heuristic>
  void share(const Tile& tile, Direction side, std::uint32_t vertices, const Heuristic& heuristic);

  TileSteps steps_;
  bool is_greedy_ = false;
  double closed_f_ = -1;
  Rect bounds_;
  std::size_t columns_ = 0;
  ZeroedArray<std::uint32_t, Use::patchy> slots_;  // by tile: 1 + its place in `tiles_`, or 0
  std::vector<std::unique_ptr<Tile>> tiles_;
  std::size_t tile_count_ = 0;  // the rest of `tiles_` is spare
  StrictOpenList<OpenTile> open_;
};

template <class Heuristic>
TileFlood::Gains TileFlood::expand(const Heuristic& heuristic) {
  Gains gains;
  const Tile& tile = relax_next(gains);
  std::uint32_t left = 0;
  std::uint32_t right = 0;
  for (unsigned y = 0; y < tile_side; ++y) {
    left |= (gains.vertices[y] & 1U) << y;
    right |= (gains.vertices[y] >> tile_pitch) << y;
  }
  const std::uint32_t top = gains.vertices.front();
  const std::uint32_t bottom = gains.vertices.back();
  const std::array<std::uint32_t, direction_count> by_side{
      right, bottom >> tile_pitch, bottom, bottom & 1U, left, top & 1U, top, top >> tile_pitch};
  for (Direction side = 0; side < direction_count; ++side) {
    if (by_side[side] != 0) share(tile, side, by_side[side], heuristic);
  }
  return gains;
}

template <class Heuristic>
void TileFlood::share(const Tile& tile, Direction side, std::uint32_t vertices, const Heuristic& heuristic) {
  Tile* const neighbor = tile_at(tile.origin.step(side, tile_pitch));
  if (neighbor == nullptr) return;
  const int dx = step_x[side];
  const int dy = step_y[side];
  const Vertex first{dx > 0 ? tile_pitch : 0, dy > 0 ? tile_pitch : 0};
  const Direction along = dx == 0 ? east : south;
  double least_f = unreached;
  double most_g = 0;
  for (; vertices != 0; vertices &= vertices - 1) {
    const auto [x, y] = first.step(along, std::countr_zero(vertices));
    const double g = tile.g[y][x];
    const double old_g = std::exchange(neighbor->g[y - dy * tile_pitch][x - dx * tile_pitch], g);
    const double h = heuristic(Vertex{tile.origin.x + x, tile.origin.y + y});
    least_f = std::min(least_f, old_g + h <= closed_f_ ? unreached : g + h);
    most_g = std::max(most_g, g);
  }
  // The steps along a shared side are relaxed already.
  open(*neighbor, is_diagonal(side) ? only(turned(side, -1)) | only(turned(side, 1)) : only(side), most_g,
       least_f);
}

}  // namespace taut::detail
