#pragma once

#include <optional>

#include "taut/coordinates.hpp"
#include "text_layout.hpp"

namespace taut::tui {

/// Which part of the map the panes show, and where on the screen. A tile is one or two characters, and
/// stands for a square of `scale` × `scale` cells.
class Viewport {
 public:
  /// Divides an area of the screen among the panes of a map.
  void arrange(Rect area, int panes, Rect map, TextLayout layout);

  [[nodiscard]] Rect pane(int index) const;
  [[nodiscard]] int scale() const { return scale_; }
  [[nodiscard]] int tile_width() const;

  /// Hexes and sides show only at full size.
  [[nodiscard]] TextLayout layout() const;

  /// The cells that a pane has room for. It may reach past the map.
  [[nodiscard]] Rect window() const;
  [[nodiscard]] bool shows_whole_map() const;

  /// The column and row of a cell's tile, if it is in view.
  [[nodiscard]] std::optional<Cell> position_of(Cell cell, int pane_index) const;

  /// The top-left cell of the tile at a column and row of any pane.
  [[nodiscard]] std::optional<Cell> cell_at(Cell position) const;

  void scroll_by(Cell tiles);
  void center_on(Cell cell);

  /// Scrolls no more than it takes to show the cell and a margin around it.
  void reveal(Cell cell);

  /// Halves the picture, or goes back to full size once the whole map shows.
  void zoom_out() { scale_ = shows_whole_map() ? 1 : 2 * scale_; }

 private:
  [[nodiscard]] Cell size_in_tiles() const;

  Rect area_;
  int panes_ = 1;
  Rect map_;
  TextLayout layout_;
  int scale_ = 1;
  Cell first_tile_;
};

[[nodiscard]] inline bool holds(Rect area, Cell cell) {
  return cell.x >= area.x && cell.y >= area.y && cell.x < area.x + area.width &&
         cell.y < area.y + area.height;
}

}  // namespace taut::tui
