#include "tiles.hpp"

#include <algorithm>
#include <cmath>
#include <string>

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
      const bool is_free = grid.is_free({x, y, corner.floor});
      excess_of_walls += is_free ? -1 : 1;
      cost = std::min(cost, grid.cost({x, y, corner.floor}));
      if (is_free) mark = std::max(mark, animation.mark({x, y, corner.floor}));
    }
  }
  if (mark == Mark::open) return open_tile;
  if (mark == Mark::none && excess_of_walls > 0) return wall_tile;
  Tile tile = ground_tile(cost);
  if (mark == Mark::none) return tile;
  const Tile marked = mark == Mark::checked ? checked_tile : scanned_tile;
  return {cost == 1 ? marked.glyph : tile.glyph, marked.ink};
}

/// Shades the room between the tiles, so that empty ones show, and draws the closed sides there.
void draw_sides(const Scene& scene, int pane) {
  const Viewport& view = scene.viewport();
  const TextLayout layout = view.layout();
  if (layout.hex == HexLayout::none && !layout.shows_sides) return;
  Rect cells = view.window();
  cells.width = std::min(cells.width, scene.grid().width() - cells.x);
  cells.height = std::min(cells.height, scene.grid().height() - cells.y);
  const Rect area = view.pane(pane);
  const Cell size = layout.characters_for(cells);
  for (int row = 0; row < std::min(size.y, area.height); ++row)
    Terminal::write({area.x, area.y + row}, std::string(size.x, ' '), Ink::side, area.x + area.width);
  for (int i = 0; i < cells.width * cells.height; ++i) {
    const Cell cell{cells.x + i % cells.width, cells.y + i / cells.width, scene.floor()};
    const Cell at = view.position_of(cell, pane).value_or(Cell{});
    for (const auto& [offset, text] : layout.sides_of(scene.grid(), cell))
      Terminal::write({at.x + offset.x, at.y + offset.y}, text, Ink::side, area.x + area.width);
  }
}

/// Calls `put(cell, tile)` with each end of a link, in the path's ink if the path takes it.
template <class Put>
void draw_links(const Grid& grid, const Path& path, Put put) {
  for (const Link& link : grid.links()) {
    for (const Cell end : {link.from, link.to}) {
      if (grid.is_free(end)) put(end, {link_tile.glyph, link.is_enabled ? link_tile.ink : Ink::costly});
    }
  }
  for (const TakenLink taken : path.links) {
    const Link& link = grid.links()[taken.link];
    for (const Cell end : {link.from, link.to}) put(end, {link_tile.glyph, path_tile.ink});
  }
}

}  // namespace

void draw_tiles(const Scene& scene, int pane) {
  const Viewport& view = scene.viewport();
  const Grid& grid = scene.grid();
  const Animation& animation = *scene.panes().at(pane).animation;
  const auto put = [&](Cell cell, const Tile& tile) {
    if (const auto at = view.position_of(cell, pane); at && cell.floor == scene.floor())
      Terminal::write(*at, tile.glyph, tile.ink, at->x + view.tile_width());
  };

  draw_sides(scene, pane);
  const Rect window = view.window();
  for (int y = window.y; y < std::min(window.y + window.height, grid.height()); y += view.scale()) {
    for (int x = window.x; x < std::min(window.x + window.width, grid.width()); x += view.scale()) {
      put({x, y, scene.floor()}, tile_at(grid, animation, {x, y, scene.floor()}, view.scale()));
    }
  }
  for (const Cell cell : scene.agent().avoid) put(cell, avoided_tile);
  for (const Cell cell : scene.agent().stop) put(cell, stop_tile);
  for (const Cell cell : animation.walk()) put(cell, path_tile);
  const Path& path = animation.path();
  for (std::size_t i = 0; path.moves == Moves::any && i < path.points.size(); ++i)
    put(animation.cell_at(path.points[i], path.floors.empty() ? 0 : path.floors[i]), turn_tile);
  draw_links(grid, path, put);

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
