#include "io/tiled/diamonds.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <climits>
#include <cstdlib>
#include <string>
#include <utility>

#include "io/map_formats.hpp"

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
  const char* const line = stagger.is_in_rows() ? "y" : "x";
  std::string first_half = fmt::format("({}+1)/2", line);
  std::string second_half = fmt::format("{}/2", line);
  if (stagger.is_pushed(0)) std::swap(first_half, second_half);
  const auto plus = [](int term) {
    return term == 0 ? "" : fmt::format(" {} {}", term < 0 ? '-' : '+', std::abs(term));
  };
  return fmt::format(
      "the diamonds are turned into squares: Tiled's tile x,y is in column {} + {}{} and row {} - {}{}, with "
      "halves rounded down",
      stagger.is_in_rows() ? "x" : "y", first_half, plus(-squares.x),
      stagger.is_in_rows() ? second_half : "y", stagger.is_in_rows() ? "x" : second_half, plus(-squares.y));
}

}  // namespace

void turn_diamonds(LoadedMap& map, const Stagger& stagger) {
  const Rect tiles{map.first_tile.x, map.first_tile.y, map.grid.width(), map.grid.height()};
  const Rect squares = squares_around(tiles, stagger);
  require_map_size(squares.width, squares.height);
  const auto fill_row = [&](int y, std::span<float> costs) {
    for (int x = 0; x < squares.width; ++x) {
      const Cell tile = stagger.tile_of({squares.x + x, squares.y + y});
      costs[x] = map.grid.cost({tile.x - tiles.x, tile.y - tiles.y});
    }
    return true;
  };
  map.grid = Grid::from_rows(squares.width, squares.height, fill_row).value();
  map.first_tile = stagger.tile_of({squares.x, squares.y});
  map.stagger = stagger.layout;
  map.notes.push_back(formula_of(stagger, squares));
}

}  // namespace detail::tiled

Cell cell_of_tile(const LoadedMap& map, Cell tile) {
  const detail::tiled::Stagger stagger{map.stagger};
  const Cell first = stagger ? stagger.square_of(map.first_tile) : map.first_tile;
  return shifted(stagger ? stagger.square_of(tile) : tile, {-first.x, -first.y});
}

Cell tile_of_cell(const LoadedMap& map, Cell cell) {
  const detail::tiled::Stagger stagger{map.stagger};
  return stagger ? stagger.tile_of(shifted(cell, stagger.square_of(map.first_tile)))
                 : shifted(cell, map.first_tile);
}

}  // namespace taut
