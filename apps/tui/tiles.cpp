#include "tiles.hpp"

#include <algorithm>
#include <cmath>

namespace taut::tui {
namespace {

/// Blank at cost 1. Otherwise a digit, or whether the cost is below 1 or above 9.
Tile ground_tile(float cost) {
  if (cost == 1) return {"  ", Ink::ground};
  constexpr std::string_view glyphs = "< 1 2 3 4 5 6 7 8 9 > ";
  const auto level = cost < 1 ? 0 : static_cast<std::size_t>(std::lround(std::min(cost, 10.0F)));
  return {glyphs.substr(2 * level, 2), Ink::costly};
}

/// The tile for a square of cells, judged by at most 8 × 8 of them.
Tile tile_at(const Grid& grid, const Animation& animation, Cell corner, int scale) {
  const int stride = std::max(1, scale / 8);
  Mark mark = Mark::none;
  float cost = blocked;
  int excess_of_walls = 0;
  for (int y = corner.y; y < std::min(corner.y + scale, grid.height()); y += stride) {
    for (int x = corner.x; x < std::min(corner.x + scale, grid.width()); x += stride) {
      const bool is_free = grid.is_free({x, y});
      excess_of_walls += is_free ? -1 : 1;
      cost = std::min(cost, grid.cost({x, y}));
      if (is_free) mark = std::max(mark, animation.mark({x, y}));
    }
  }
  if (mark == Mark::open) return open_tile;
  if (mark == Mark::none && excess_of_walls > 0) return wall_tile;
  Tile tile = ground_tile(cost);
  if (mark == Mark::none) return tile;
  const Tile marked = mark == Mark::checked ? checked_tile : scanned_tile;
  return {cost == 1 ? marked.glyph : tile.glyph, marked.ink};
}

}  // namespace

void draw_tiles(const Scene& scene, int pane) {
  const Viewport& view = scene.viewport();
  const Grid& grid = scene.grid();
  const Animation& animation = *scene.panes().at(pane).animation;
  const auto put = [&](Cell cell, const Tile& tile) {
    if (const auto at = view.position_of(cell, pane))
      Terminal::write(*at, tile.glyph, tile.ink, at->x + view.tile_width());
  };

  const Rect window = view.window();
  for (int y = window.y; y < std::min(window.y + window.height, grid.height()); y += view.scale()) {
    for (int x = window.x; x < std::min(window.x + window.width, grid.width()); x += view.scale()) {
      put({x, y}, tile_at(grid, animation, {x, y}, view.scale()));
    }
  }
  for (const Cell cell : scene.agent().avoid) put(cell, avoided_tile);
  for (const Cell cell : animation.walk()) put(cell, path_tile);
  if (animation.path().moves == Moves::any) {
    for (const Point point : animation.path().points) put(animation.cell_at(point), turn_tile);
  }

  const Cell cursor = scene.cursor();
  const std::string_view brackets = view.tile_width() == 1 ? "+" : "[]";
  put(cursor, {grid.is_free(cursor) ? brackets : wall_tile.glyph, Ink::cursor});
  for (auto [cell, tile] :
       {std::pair{scene.trip().start, start_tile}, std::pair{scene.trip().goal, goal_tile}}) {
    if (cell == cursor) tile.ink = Ink::cursor;
    put(cell, tile);
  }
}

}  // namespace taut::tui
