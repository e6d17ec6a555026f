#pragma once

#include <string_view>
#include <vector>

#include "taut/grid.hpp"

namespace taut::tui {

/// Where the cells of a map go among characters. Hexes are pushed by half a pitch, and where sides are shown
/// there is room for them between the cells.
struct TextLayout {
  /// A closed side, some columns and rows away from its cell's first character.
  struct SideGlyph {
    Cell offset;
    std::string_view text;
  };

  HexLayout hex = HexLayout::none;
  bool shows_sides = false;
  int tile_width = 1;  ///< The characters of one cell: 1 or 2.

  /// How many cells fit into so many columns and rows, and how many of those a rectangle of cells takes.
  [[nodiscard]] Cell cells_in(Cell characters) const;
  [[nodiscard]] Cell characters_for(Rect cells) const;

  /// The first character of a cell, in a view whose top left cell is `first`; and back.
  [[nodiscard]] Cell position_of(Cell cell, Cell first) const;
  [[nodiscard]] Cell cell_at(Cell position, Cell first) const;

  /// A thin wall is a line, and a one-way side is an arrow.
  [[nodiscard]] std::vector<SideGlyph> sides_of(const Grid& grid, Cell cell) const;

 private:
  [[nodiscard]] bool is_in_rows() const { return hex == HexLayout::odd_r || hex == HexLayout::even_r; }
  [[nodiscard]] Cell pitch() const;
  [[nodiscard]] Cell margin() const;
  [[nodiscard]] Cell push() const;
  [[nodiscard]] Cell push_of(Cell cell) const;
  [[nodiscard]] SideGlyph wall_on(Compass side) const;
};

}  // namespace taut::tui
