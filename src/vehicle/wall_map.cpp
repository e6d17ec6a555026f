#include "vehicle/wall_map.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace taut::detail::driving {
namespace {

constexpr int side = WallMap::tile_side;

/// A bit for each side in a tile, line by line.
using SideLines = std::array<std::uint32_t, side>;

/// The sides of one kind. `across` has the north side of each cell, row by row, and `down` its west side,
/// column by column.
struct Sides {
  SideLines across{};
  SideLines down{};
};

void append_runs(const Sides& sides, Cell origin, int barred, std::vector<SideRun>& runs) {
  for (const bool is_across : {true, false}) {
    int line = 0;
    for (std::uint32_t bits : is_across ? sides.across : sides.down) {
      while (bits != 0) {
        const int first = std::countr_zero(bits);
        const auto length = static_cast<std::uint8_t>(std::countr_one(bits >> first));
        bits &= ~0U << (first + length);
        runs.push_back({static_cast<std::uint16_t>(origin.x + (is_across ? first : line)),
                        static_cast<std::uint16_t>(origin.y + (is_across ? line : first)),
                        is_across ? length : std::uint8_t{}, is_across ? std::uint8_t{} : length,
                        static_cast<std::int8_t>(barred)});
      }
      ++line;
    }
  }
}

/// Bit i says whether cell (x + i, y) is free, for up to `side + 1` cells from -1 on.
std::uint32_t free_bits(const BitPlane& free, int x, int y) {
  if (y < 0 || y >= free.height()) return 0;
  return static_cast<std::uint32_t>(free.bits(x, y) & low_bits(std::min(side + 1, free.width() - x)));
}

int gap_between(int first, int last, int other_first, int other_last) {
  return std::max({0, first - other_last, other_first - last});
}

/// The squared distances from the grid points of a tile to the runs so far. They are whole numbers, held as
/// floats because every processor has a vector minimum for those.
struct SquaredDistances {
  void lower_to(const SideRun& run, Cell origin) {
    const int across = gap_between(run.x, run.x + run.width, origin.x, origin.x + side - 1);
    const int down = gap_between(run.y, run.y + run.height, origin.y, origin.y + side - 1);
    if (static_cast<float>(across * across + down * down) >= most) return;
    const auto squared_gap = [](int at, int first, int length) {
      const auto gap = static_cast<float>(gap_between(first, first + length, at, at));
      return gap * gap;
    };
    std::array<float, side> columns{};
    for (int x = 0; x < side; ++x)
      columns[static_cast<unsigned>(x)] = squared_gap(origin.x + x, run.x, run.width);
    for (int y = 0; y < side; ++y) {
      const float rows = squared_gap(origin.y + y, run.y, run.height);
      float* const row = squares.data() + static_cast<std::ptrdiff_t>(y) * side;
#pragma GCC unroll 1
      for (std::size_t x = 0; x < side; ++x) row[x] = std::min(row[x], columns[x] + rows);
    }
    is_most_stale = true;
  }

  void update_most() {
    if (!std::exchange(is_most_stale, false)) return;
    int highest = 0;
    for (const float square : squares) highest = std::max(highest, static_cast<int>(square));
    most = static_cast<float>(highest);
  }

  std::array<float, WallMap::tile_cells> squares{};
  float most = 0;  // no square is greater
  bool is_most_stale = true;
};

}  // namespace

bool WallMap::follow(const Surface& surface, const Structure& structure, int reach,
                     std::vector<Rect>& changed) {
  surface_ = &surface;
  structure_ = &structure;
  changed.clear();
  const auto forget = [&](Rect area, bool Tile::*flag) {
    const Rect tiles = tiles_under(area);
    for (int row = tiles.y; row < bottom_of(tiles); ++row) {
      for (int column = tiles.x; column < right_of(tiles); ++column)
        tiles_[tile_index(column, row)].*flag = false;
    }
  };
  const auto note = [&](Rect area) { changed.push_back(area); };
  const bool knows_cells = surface.edits().catch_up(surface_mark_, note);
  const bool knows_sides = structure.edits().catch_up(structure_mark_, note);
  if (knows_cells && knows_sides && reach == reach_) {
    for (Rect& area : changed) {
      forget(grown(area, 1), &Tile::has_runs);
      area = grown(area, reach + 2);
      forget(area, &Tile::has_distances);
    }
    return true;
  }
  reach_ = reach;
  size_ = {1.0 * surface.layout().width(), 1.0 * surface.layout().height()};
  columns_ = surface.layout().width() / side + 1;
  rows_ = surface.layout().height() / side + 1;
  tiles_.assign(cells_in(tile_bounds()), {});
  distances_.assign(1, 0);
  return false;
}

Rect WallMap::tiles_under(Point low, Point high) const {
  const auto tile = [](double at, int count) {
    return static_cast<int>(std::clamp(at / side, 0.0, count - 1.0));
  };
  const int column = tile(low.x, columns_);
  const int row = tile(low.y, rows_);
  return {column, row, tile(high.x, columns_) - column + 1, tile(high.y, rows_) - row + 1};
}

Rect WallMap::tiles_under(Rect area) const {
  return tiles_under({1.0 * area.x, 1.0 * area.y}, {1.0 * right_of(area), 1.0 * bottom_of(area)});
}

double WallMap::interpolated_clearance(Point point) {
  if (!contains(point)) return 0;
  const int x = static_cast<int>(point.x);
  const int y = static_cast<int>(point.y);
  const auto along_row = [&](int row) {
    const double left = clearance(x, row);
    return left + (point.x - x) * (clearance(x + 1, row) - left);
  };
  const double top = along_row(y);
  return top + (point.y - y) * (along_row(y + 1) - top);
}

void WallMap::trace_runs(int column, int row) {
  const Cell origin{column * side, row * side};
  Sides walls;
  Sides barred_onward;  // to the east or the south
  Sides barred_back;
  std::uint32_t above = free_bits(surface_->rows(), origin.x - 1, origin.y - 1);
  for (unsigned y = 0; y < side; ++y) {
    const std::uint32_t here = free_bits(surface_->rows(), origin.x - 1, origin.y + static_cast<int>(y));
    walls.across[y] = (above ^ here) >> 1U;
    for (std::uint32_t bits = (here ^ here >> 1U) & 0xffffU; bits != 0;)
      walls.down[take_first(bits)] |= 1U << y;
    for (std::uint32_t bits = structure_->has_closed_sides() ? here >> 1U : 0; bits != 0;) {
      const unsigned x = take_first(bits);
      const auto kind = [&](Direction direction) -> Sides* {
        const Passage passage =
            structure_->passage({origin.x + static_cast<int>(x), origin.y + static_cast<int>(y)}, direction);
        if (passage == Passage::open) return nullptr;
        return passage == Passage::wall ? &walls : passage == Passage::in ? &barred_back : &barred_onward;
      };
      if (Sides* const sides = kind(north)) sides->across[y] |= 1U << x;
      if (Sides* const sides = kind(west)) sides->down[x] |= 1U << y;
    }
    above = here;
  }
  Tile& tile = tiles_[tile_index(column, row)];
  tile.walls.clear();
  tile.one_way.clear();
  append_runs(walls, origin, 0, tile.walls);
  append_runs(barred_onward, origin, 1, tile.one_way);
  append_runs(barred_back, origin, -1, tile.one_way);
  tile.has_runs = true;
}

void WallMap::measure_distances(int column, int row) {
  const Cell origin{column * side, row * side};
  SquaredDistances nearest;
  float* square = nearest.squares.data();
  for (int y = 0; y < side; ++y) {
    const std::uint32_t free = free_bits(surface_->rows(), origin.x, origin.y + y);
    for (unsigned x = 0; x < side; ++x)
      *square++ = (free >> x & 1U) != 0 ? static_cast<float>(reach_ * reach_) : 0;
  }
  nearest.update_most();
  // Rings of tiles, from the inside out, until no run of the next can be nearer than one already seen.
  for (int ring = 0, gap = 0; static_cast<float>(gap * gap) < nearest.most; gap = side * ring++) {
    const Rect tiles = overlap(grown({column, row, 1, 1}, ring), tile_bounds());
    for (int y = tiles.y; y < bottom_of(tiles); ++y) {
      const bool is_whole_row = std::abs(y - row) == ring;
      for (int x = column - ring; x <= column + ring; x += is_whole_row ? 1 : 2 * ring) {
        if (!holds(tiles, {x, y})) continue;
        for (const SideRun& run : runs(x, y).walls) nearest.lower_to(run, origin);
      }
    }
    nearest.update_most();
  }
  Tile& tile = tiles_[tile_index(column, row)];
  if (tile.first_distance == 0) {
    distances_.resize(distances_.size() + tile_cells);
    tile.first_distance = static_cast<std::uint32_t>(distances_.size() - tile_cells);
  }
  std::uint16_t* distance = &distances_[tile.first_distance];
  for (const float squared : nearest.squares)
    *distance++ = static_cast<std::uint16_t>(static_cast<int>(std::sqrt(squared) * float{1 / precision}));
  tile.has_distances = true;
}

}  // namespace taut::detail::driving
