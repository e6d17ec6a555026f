#include "viewport.hpp"

#include <algorithm>

namespace taut::tui {

void Viewport::arrange(Rect area, int panes, Rect map, TextLayout layout) {
  area_ = area;
  panes_ = panes;
  map_ = map;
  layout_ = layout;
  scroll_by({0, 0});
}

Rect Viewport::pane(int index) const {
  const int pitch = (area_.width + 1) / panes_;
  return {area_.x + index * pitch, area_.y, pitch - 1, area_.height};
}

int Viewport::tile_width() const {
  // Two characters make a square. Side by side, narrow tiles keep as much of the map in view as before.
  return panes_ > 1 && 2 * map_.width > pane(0).width * scale_ ? 1 : 2;
}

TextLayout Viewport::layout() const {
  TextLayout layout = scale_ == 1 ? layout_ : TextLayout{};
  layout.tile_width = tile_width();
  return layout;
}

Cell Viewport::size_in_tiles() const {
  const Cell size = layout().cells_in({pane(0).width, area_.height});
  return {std::max(1, size.x), std::max(1, size.y)};
}

Rect Viewport::window() const {
  const Cell size = size_in_tiles();
  return {first_tile_.x * scale_, first_tile_.y * scale_, size.x * scale_, size.y * scale_};
}

bool Viewport::shows_whole_map() const {
  return window().width >= map_.width && window().height >= map_.height;
}

std::optional<Cell> Viewport::position_of(Cell cell, int pane_index) const {
  if (!holds(window(), cell)) return std::nullopt;
  const Rect area = pane(pane_index);
  const Cell position = layout().position_of({cell.x / scale_, cell.y / scale_}, first_tile_);
  return Cell{area.x + position.x, area.y + position.y};
}

std::optional<Cell> Viewport::cell_at(Cell position) const {
  for (int index = 0; index < panes_; ++index) {
    const Rect area = pane(index);
    const Cell tile = layout().cell_at({position.x - area.x, position.y - area.y}, first_tile_);
    const Cell cell{tile.x * scale_, tile.y * scale_};
    if (holds(area, position) && holds(window(), cell) && holds(map_, cell)) return cell;
  }
  return std::nullopt;
}

void Viewport::scroll_by(Cell tiles) {
  const auto limited = [&](int first, int cells, int room) {
    return std::clamp(first, 0, std::max(0, (cells + scale_ - 1) / scale_ - room));
  };
  const Cell size = size_in_tiles();
  first_tile_ = {limited(first_tile_.x + tiles.x, map_.width, size.x),
                 limited(first_tile_.y + tiles.y, map_.height, size.y)};
}

void Viewport::center_on(Cell cell) {
  const Cell size = size_in_tiles();
  first_tile_ = {0, 0};
  scroll_by({cell.x / scale_ - size.x / 2, cell.y / scale_ - size.y / 2});
}

void Viewport::reveal(Cell cell) {
  const auto overhang = [](int offset, int room) {
    const int margin = std::min(2, (room - 1) / 2);
    return offset - std::clamp(offset, margin, room - 1 - margin);
  };
  const Cell size = size_in_tiles();
  scroll_by(
      {overhang(cell.x / scale_ - first_tile_.x, size.x), overhang(cell.y / scale_ - first_tile_.y, size.y)});
}

}  // namespace taut::tui
