// Conversions of many places at once. Axial coordinates are (q, r), and pixels (x, y), in either order of
// places.

#include <cmath>

#include "shared_grid.hpp"
#include "taut/hex.hpp"

namespace taut::python {
namespace {

HexLayout layout_of(const Space& space) {
  if (space.hex == HexLayout::none)
    throw std::invalid_argument("the grid is one of squares; give it a hex layout");
  return space.hex;
}

void require_hex_box(double width, double height) {
  if (!std::isfinite(width) || !std::isfinite(height) || width <= 0 || height <= 0)
    throw std::invalid_argument("a hex's width and height must be positive");
}

OutputArray cells_to_axial(const SharedGrid& self, nb::handle places) {
  const HexLayout layout = layout_of(self.space);
  std::vector<Cell> cells = self.space.cells(places);
  for (Cell& cell : cells) {
    const auto [q, r] = to_axial(layout, cell);
    cell = {q, r, cell.floor};
  }
  return self.space.plain().write(cells);
}

OutputArray cells_from_axial(const SharedGrid& self, nb::handle hexes) {
  const HexLayout layout = layout_of(self.space);
  std::vector<Cell> cells = self.space.plain().cells(hexes);
  for (Cell& cell : cells) {
    const Cell offset = from_axial(layout, {cell.x, cell.y});
    cell = {offset.x, offset.y, cell.floor};
  }
  return self.space.write(cells);
}

OutputArray places_to_pixels(const SharedGrid& self, nb::handle places, double width, double height,
                             nb::handle units) {
  const Space space = self.space.in_units(units);
  const HexLayout layout = layout_of(space);
  require_hex_box(width, height);
  std::vector<double> numbers;
  for (const Endpoint& end : space.endpoints(places)) {
    const Point point = end.position.value_or(space.center(end.cell()));
    space.plain().append(numbers, hex_to_pixels(layout, point, width, height), end.floor);
  }
  return to_rows(std::move(numbers), space.place_size());
}

OutputArray places_from_pixels(const SharedGrid& self, nb::handle pixels, double width, double height,
                               nb::handle units) {
  const Space space = self.space.in_units(units);
  const HexLayout layout = layout_of(space);
  require_hex_box(width, height);
  std::vector<std::int64_t> cells;
  std::vector<double> points;
  for (const Endpoint& pixel : space.plain(Units::plane).endpoints(pixels)) {
    const Point point = hex_from_pixels(layout, pixel.position.value_or(Point()), width, height);
    if (space.units == Units::cells) {
      const Cell cell = hex_at(layout, point);
      space.append(cells, {cell.x, cell.y, pixel.floor});
    } else {
      space.append(points, point, pixel.floor);
    }
  }
  return space.units == Units::cells ? to_rows(std::move(cells), space.place_size())
                                     : to_rows(std::move(points), space.place_size());
}

}  // namespace

void bind_hexes(nb::class_<SharedGrid>& grid) {
  grid.def("to_axial", cells_to_axial)
      .def("from_axial", cells_from_axial)
      .def("to_pixels", places_to_pixels)
      .def("from_pixels", places_from_pixels)
      .def("hex_distance", [](const SharedGrid& self, nb::handle from, nb::handle to) {
        return hex_distance(layout_of(self.space), self.space.cell(from), self.space.cell(to));
      });
}

}  // namespace taut::python
