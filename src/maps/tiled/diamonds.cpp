#include "maps/tiled/diamonds.hpp"

#include <algorithm>
#include <climits>
#include <cstdlib>
#include <string>
#include <utility>

#include "taut/frame.hpp"
#include "taut/maps/reading.hpp"

namespace taut {
namespace detail::tiled {
namespace {

/// The squares around a rectangle of tiles. Each coordinate of a square is monotonic in those of its tile.
Rect squares_around(Rect tiles, const Stagger& stagger) {
  Cell low{INT_MAX, INT_MAX};
  Cell high{INT_MIN, INT_MIN};
  for (const int y : {0, tiles.height - 1}) {
    for (const int x : {0, tiles.width - 1}) {
      const Cell square = stagger.square_of({tiles.x + x, tiles.y + y});
      low = {std::min(low.x, square.x), std::min(low.y, square.y)};
      high = {std::max(high.x, square.x), std::max(high.y, square.y)};
    }
  }
  return {low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
}

/// `Stagger::square_of` for a person.
std::string formula_of(const Stagger& stagger, Rect squares) {
  const bool in_rows = stagger.is_in_rows();
  std::string first_half = in_rows ? "(y+1)/2" : "(x+1)/2";
  std::string second_half = in_rows ? "y/2" : "x/2";
  if (stagger.is_pushed(0)) std::swap(first_half, second_half);
  const auto plus = [](int term) {
    return term == 0 ? "" : std::string(term < 0 ? " - " : " + ").append(std::to_string(std::abs(term)));
  };
  const std::string column = (in_rows ? "x + " : "y + ") + first_half + plus(-squares.x);
  const std::string row = (in_rows ? second_half + " - x" : "y - " + second_half) + plus(-squares.y);
  return "the diamonds are turned into squares: Tiled's tile x,y is in column " + column + " and row " + row +
         ", with halves rounded down";
}

}  // namespace

Result<TiledMap> turn_diamonds(const TiledMap& map, const Stagger& stagger) {
  const Cell first = map.placement.first_tile;
  const Rect tiles{first.x, first.y, map.grid.width(), map.grid.height()};
  const Rect squares = squares_around(tiles, stagger);
  if (auto error = reading::check_map_size(squares.width, squares.height)) return *error;
  const auto fill_row = [&](int y, std::span<float> costs) {
    for (int x = 0; x < squares.width; ++x) {
      const Cell tile = stagger.tile_of({squares.x + x, squares.y + y});
      costs[x] = map.grid.cost({tile.x - tiles.x, tile.y - tiles.y});
    }
    return true;
  };
  return TiledMap{*Grid::from_rows(squares.width, squares.height, fill_row),
                  {stagger.tile_of({squares.x, squares.y}), stagger.layout},
                  {formula_of(stagger, squares)}};
}

}  // namespace detail::tiled

Cell TiledPlacement::cell_of_tile(Cell tile) const {
  const detail::tiled::Stagger diamonds{stagger};
  const Cell first = diamonds ? diamonds.square_of(first_tile) : first_tile;
  return shifted(diamonds ? diamonds.square_of(tile) : tile, {-first.x, -first.y});
}

Cell TiledPlacement::tile_of_cell(Cell cell) const {
  const detail::tiled::Stagger diamonds{stagger};
  return diamonds ? diamonds.tile_of(shifted(cell, diamonds.square_of(first_tile)))
                  : shifted(cell, first_tile);
}

}  // namespace taut
