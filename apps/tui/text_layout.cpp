#include "text_layout.hpp"

#include <array>

#include "taut/maps/shape.hpp"

namespace taut::tui {

Cell TextLayout::pitch() const {
  if (is_in_rows()) return shows_sides ? Cell{4, 2} : Cell{2, 1};
  if (hex != HexLayout::none) return {shows_sides ? tile_width + 1 : 2, 2};
  return shows_sides ? Cell{tile_width + 1, 2} : Cell{tile_width, 1};
}

Cell TextLayout::margin() const { return shows_sides ? Cell{is_in_rows() ? 2 : 1, 1} : Cell{}; }

Cell TextLayout::push() const {
  if (hex == HexLayout::none) return {};
  return is_in_rows() ? Cell{pitch().x / 2, 0} : Cell{0, 1};
}

Cell TextLayout::push_of(Cell cell) const {
  const bool is_odd = (is_in_rows() ? cell.y : cell.x) % 2 != 0;
  return is_odd == (hex == HexLayout::odd_r || hex == HexLayout::odd_q) ? push() : Cell{};
}

Cell TextLayout::cells_in(Cell characters) const {
  return {(characters.x - margin().x - push().x) / pitch().x,
          (characters.y - margin().y - push().y) / pitch().y};
}

Cell TextLayout::characters_for(Rect cells) const {
  return {cells.width * pitch().x + margin().x + push().x, cells.height * pitch().y + margin().y + push().y};
}

Cell TextLayout::position_of(Cell cell, Cell first) const {
  return {(cell.x - first.x) * pitch().x + margin().x + push_of(cell).x,
          (cell.y - first.y) * pitch().y + margin().y + push_of(cell).y};
}

Cell TextLayout::cell_at(Cell position, Cell first) const {
  const auto cell_without = [&](Cell pushed) {
    return Cell{first.x + (position.x - margin().x - pushed.x) / pitch().x,
                first.y + (position.y - margin().y - pushed.y) / pitch().y};
  };
  return cell_without(push_of(cell_without({})));
}

TextLayout::SideGlyph TextLayout::wall_on(Compass side) const {
  const bool is_hex = hex != HexLayout::none;
  const std::string_view level = std::string_view(is_hex ? "__" : "--").substr(0, tile_width);
  const int right = is_in_rows() ? 1 : tile_width;
  const int up = is_in_rows() ? -1 : 0;
  const std::array<SideGlyph, 8> clockwise{{{{is_hex ? 2 : tile_width, 0}, "|"},
                                            {{right, 1}, "/"},
                                            {{0, 1}, level},
                                            {{-1, 1}, "\\"},
                                            {{is_hex ? -2 : -1, 0}, "|"},
                                            {{-1, up}, "/"},
                                            {{0, -1}, level},
                                            {{right, up}, "\\"}}};
  return clockwise.at(static_cast<std::size_t>(side));
}

std::vector<TextLayout::SideGlyph> TextLayout::sides_of(const Grid& grid, Cell cell) const {
  std::vector<SideGlyph> glyphs;
  if (!shows_sides) return glyphs;
  // By direction. A slanting side is crossed from one row, or column, into the next.
  const std::string_view arrows = is_in_rows() ? ">vvv<^^^" : ">>v<<<^>";
  for (const Compass side : taut::sides_of(hex)) {
    const Passage passage = grid.side(cell, side);
    if (passage == Passage::open) continue;
    SideGlyph& glyph = glyphs.emplace_back(wall_on(side));
    const std::size_t way = static_cast<std::size_t>(side) + (passage == Passage::in ? 4 : 0);
    if (passage != Passage::wall) glyph.text = arrows.substr(way % arrows.size(), 1);
  }
  return glyphs;
}

}  // namespace taut::tui
