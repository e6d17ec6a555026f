#include "support/world/world_map.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>

#include "support/plane.hpp"
#include "taut/names.hpp"

namespace taut::test::world {
namespace {

const double hex_line_gap = std::sqrt(3.0) / 2;

char mark_of(float cost) {
  if (cost == blocked) return '#';
  if (cost == 1) return '.';
  return cost < 1 ? 'h' : static_cast<char>('0' + static_cast<int>(cost));
}

void draw_floor(const WorldMap& map, int floor, std::ostream& text) {
  const auto has_any = [&](auto member) {
    return std::any_of(map.contents.begin(), map.contents.end(), [&](auto& in) { return in.*member != 0; });
  };
  const bool has_heights = has_any(&WorldMap::Contents::height);
  const bool has_terrains = has_any(&WorldMap::Contents::terrain);
  text << "floor " << floor << (has_terrains ? ", terrains" : "") << (has_heights ? ", heights" : "") << '\n';
  for (int y = 0; y < map.height; ++y) {
    text << "  ";
    for (int x = 0; x < map.width; ++x) text << mark_of(map[{x, y, floor}].cost);
    text << "   ";
    for (int x = 0; x < map.width && has_terrains; ++x) text << (map[{x, y, floor}].terrain == 0 ? '.' : 'T');
    for (int x = 0; x < map.width && has_heights; ++x) text << ' ' << map[{x, y, floor}].height;
    text << '\n';
  }
}

}  // namespace

std::string text_of(Cell cell) {
  return std::to_string(cell.x) + ',' + std::to_string(cell.y) +
         (cell.floor == 0 ? "" : ',' + std::to_string(cell.floor));
}

bool WorldMap::contains(Cell cell) const {
  return std::min({cell.x, cell.y, cell.floor}) >= 0 && cell.x < width && cell.y < height &&
         cell.floor < floors;
}

bool WorldMap::has(Passage passage) const {
  return std::any_of(contents.begin(), contents.end(), [&](const Contents& in) {
    return std::find(in.sides.begin(), in.sides.end(), passage) != in.sides.end();
  });
}

bool WorldMap::has_closed_sides() const {
  return std::any_of(contents.begin(), contents.end(),
                     [](const Contents& in) { return in.sides != Contents().sides; });
}

bool WorldMap::is_flat() const {
  return floors == 1 && !is_hex() && wrap == Wrap::none && !has_closed_sides() &&
         std::none_of(links.begin(), links.end(), [](const Link& link) { return link.is_enabled; });
}

bool WorldMap::has_fitting_seams() const {
  return !is_hex() || (has_rows() ? !wraps_y() || height % 2 == 0 : !wraps_x() || width % 2 == 0);
}

const std::vector<Compass>& WorldMap::sides() const {
  using enum Compass;
  static const std::vector of_square{e, s, w, n};
  static const std::vector in_row{e, se, sw, w, nw, ne};
  static const std::vector in_column{se, s, sw, nw, n, ne};
  if (!is_hex()) return of_square;
  return has_rows() ? in_row : in_column;
}

Point WorldMap::stride(Compass side) const {
  constexpr std::array<Point, 8> ways{{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
  const Point way = ways.at(static_cast<std::size_t>(side));
  if (!is_hex() || way.x == 0 || way.y == 0) return way;
  return has_rows() ? Point{way.x / 2, way.y * hex_line_gap} : Point{way.x * hex_line_gap, way.y / 2};
}

Point WorldMap::center(Cell cell) const {
  if (!is_hex()) return {cell.x + 0.5, cell.y + 0.5};
  const int line = has_rows() ? cell.y : cell.x;
  const bool is_pushed = (line % 2 != 0) == (hex == HexLayout::odd_r || hex == HexLayout::odd_q);
  const double along = (has_rows() ? cell.x : cell.y) + (is_pushed ? 1 : 0.5);
  const double across = (line + 2.0 / 3) * hex_line_gap;
  return has_rows() ? Point{along, across} : Point{across, along};
}

Cell WorldMap::cell_at(Point point, int floor) const {
  const Cell guess{static_cast<int>(std::floor(point.x / (has_rows() ? 1 : hex_line_gap))),
                   static_cast<int>(std::floor(point.y / (has_rows() && is_hex() ? hex_line_gap : 1))),
                   floor};
  Cell best = guess;
  for (int i = 0; i < 4 && is_hex(); ++i) {
    const Cell other{guess.x - i % 2, guess.y - i / 2, floor};
    if (distance(center(other), point) < distance(center(best), point)) best = other;
  }
  return best;
}

Cell WorldMap::beside(Cell cell, Compass side) const {
  const Point from = center(cell);
  const Point way = stride(side);
  return cell_at({from.x + way.x, from.y + way.y}, cell.floor);
}

std::optional<Cell> WorldMap::neighbor(Cell cell, Compass side) const {
  Cell next = beside(cell, side);
  if (wraps_x()) next.x = (next.x + width) % width;
  if (wraps_y()) next.y = (next.y + height) % height;
  return contains(next) ? std::optional(next) : std::nullopt;
}

double WorldMap::gap(Cell a, Cell b) const {
  double least = impassable;
  for (int x = -int{wraps_x()}; x <= int{wraps_x()}; ++x) {
    for (int y = -int{wraps_y()}; y <= int{wraps_y()}; ++y)
      least = std::min(least, distance(center(a), center({b.x + x * width, b.y + y * height})));
  }
  return least;
}

bool WorldMap::can_leave(Cell cell, Compass side) const {
  const Passage passage = (*this)[cell].sides.at(static_cast<std::size_t>(side));
  return passage == Passage::open || passage == Passage::out;
}

void WorldMap::set_side(Cell cell, Compass side, Passage passage) {
  constexpr std::array from_beyond{Passage::open, Passage::out, Passage::in, Passage::wall};
  (*this)[cell].sides.at(static_cast<std::size_t>(side)) = passage;
  if (const std::optional<Cell> other = neighbor(cell, side))
    (*this)[*other].sides.at(static_cast<std::size_t>(opposite(side))) = from_beyond.at(std::size_t(passage));
}

Grid WorldMap::to_grid() const {
  Grid grid(width, height, floors);
  grid.set_hex(hex);
  grid.set_wrap(wrap);
  for (int i = 0; i < size(); ++i) {
    const Cell at = cell(i);
    const Contents& in = contents[i];
    if (in.cost != 1 || in.terrain != 0) grid.fill({at.x, at.y, 1, 1}, in.cost, in.terrain, at.floor);
    if (in.height != 0) grid.set_height(at, in.height);
    for (const Compass side : sides()) {
      if (in.sides[std::size_t(side)] != Passage::open) grid.set_side(at, side, in.sides[std::size_t(side)]);
    }
  }
  for (const Link& link : links) grid.add_link(link);
  return grid;
}

std::string WorldMap::drawing() const {
  std::ostringstream text;
  text << width << 'x' << height << 'x' << floors << ", hex " << name(hex) << ", wrap " << name(wrap) << '\n';
  for (int floor = 0; floor < floors && std::max(width, height) <= 40; ++floor)
    draw_floor(*this, floor, text);
  std::string walls;
  std::string one_ways;
  for (int i = 0; i < size(); ++i) {
    for (const Compass side : sides()) {
      const Passage passage = contents[i].sides[std::size_t(side)];
      if (passage == Passage::out || (passage == Passage::wall && side < Compass::w))
        (passage == Passage::out ? one_ways : walls) +=
            ' ' + text_of(cell(i)) + ':' + std::string(name(side));
    }
  }
  if (!walls.empty()) text << "walls" << walls.substr(0, 1500) << '\n';
  if (!one_ways.empty()) text << "one way" << one_ways.substr(0, 1500) << '\n';
  for (const Link& link : links) {
    text << "link " << &link - links.data() << ": " << text_of(link.from)
         << (link.is_one_way ? " -> " : " <-> ") << text_of(link.to) << ", cost " << link.cost
         << (link.is_enabled ? "\n" : ", off\n");
  }
  return text.str();
}

}  // namespace taut::test::world
