#include "taut/maps/shape.hpp"

#include <algorithm>
#include <string>

#include "grid/grid_state.hpp"
#include "taut/hex.hpp"
#include "taut/implied.hpp"

namespace taut {

std::vector<Compass> sides_of(HexLayout layout) {
  std::vector<Compass> sides;
  for (detail::Directions left = detail::Lattice{.hex = layout}.sides(); left != 0;)
    sides.push_back(static_cast<Compass>(detail::take_first(left)));
  return sides;
}

std::optional<MapError> reshape(Grid& grid, HexLayout hex, Wrap wrap) {
  if (hex != grid.hex() && grid.state().structure.has_closed_sides())
    return MapError{"the map has thin walls or one-way sides, so its cells cannot change their shape"};
  const detail::Lattice shape{grid.width(), grid.height(), 1, hex, wrap};
  const bool in_rows = detail::is_in_rows(hex);
  const int lines = in_rows ? shape.height : shape.width;
  if (shape.is_hex() && (in_rows ? shape.wraps_y() : shape.wraps_x()) && lines % 2 != 0) {
    return MapError{std::string("these hexes wrap only across an even number of ") +
                    (in_rows ? "rows" : "columns") + ", and the map has " + std::to_string(lines)};
  }
  if (hex != grid.hex()) grid.set_wrap(Wrap::none);
  grid.set_hex(hex);
  grid.set_wrap(wrap);
  return std::nullopt;
}

Point position_on(const Grid& grid, Endpoint endpoint, Vertices vertices) {
  if (grid.hex() == HexLayout::none) return plane_position(endpoint, vertices);
  return endpoint.position.value_or(hex_center(grid.hex(), endpoint.cell()));
}

std::optional<Cell> cell_on(const Grid& grid, Endpoint endpoint) {
  Cell cell = endpoint.cell();
  if (endpoint.position && grid.hex() != HexLayout::none) {
    cell = hex_at(grid.hex(), *endpoint.position);
    cell.floor = endpoint.floor;
  } else if (endpoint.position) {
    const auto [x, y] = *endpoint.position;
    if (!(x >= 0 && y >= 0 && x <= grid.width() && y <= grid.height())) return std::nullopt;
    cell = {std::clamp(cell.x, 0, grid.width() - 1), std::clamp(cell.y, 0, grid.height() - 1), cell.floor};
  }
  return grid.contains(cell) ? std::optional(cell) : std::nullopt;
}

Point plane_extent(const Grid& grid) {
  const Point size{static_cast<double>(grid.width()), static_cast<double>(grid.height())};
  if (grid.hex() == HexLayout::none) return size;
  const auto across = [](double lines) { return (lines + 1.0 / 3) * detail::hex_line_pitch; };
  return detail::is_in_rows(grid.hex()) ? Point{size.x + 0.5, across(size.y)}
                                        : Point{across(size.x), size.y + 0.5};
}

SideEnds ends_of_side(HexLayout layout, Cell cell, Compass side) {
  // A side is halfway between two centers, and at right angles to the line that joins them.
  const detail::Lattice lattice{.hex = layout};
  const detail::Vertex next = lattice.beside({cell.x, cell.y}, static_cast<detail::Direction>(side));
  const Point own = lattice.center(cell);
  const Point other = lattice.center({next.x, next.y});
  const double half = lattice.is_hex() ? detail::hex_line_pitch / 3 : 0.5;
  const Point middle{(own.x + other.x) / 2, (own.y + other.y) / 2};
  const Point arm{(own.y - other.y) * half, (other.x - own.x) * half};
  return {{middle.x - arm.x, middle.y - arm.y}, {middle.x + arm.x, middle.y + arm.y}};
}

}  // namespace taut
