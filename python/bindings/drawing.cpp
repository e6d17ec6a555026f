// Where the parts of a grid lie in the plane, for pictures. All is in (x, y) order.

#include "shared_grid.hpp"
#include "taut/maps/shape.hpp"

namespace taut::python {
namespace {

OutputArray centers_of(const SharedGrid& self, nb::handle cells) {
  std::vector<Point> centers;
  for (const Cell cell : Space().cells(cells)) centers.push_back(self.space.center(cell));
  return Space().write(centers);
}

OutputArray cells_holding(const SharedGrid& self, nb::handle points) {
  return Space().write(Space{.units = Units::plane, .hex = self.space.hex}.cells(points));
}

/// A row for each closed side: its two ends clockwise, its floor and its passage.
OutputArray side_lines(SharedGrid& self) {
  const Turn turn = self.read();
  std::vector<double> rows;
  for (const auto& [at, side, passage] : self.grid.closed_sides()) {
    const auto [from, to] = ends_of_side(self.grid.hex(), at, side);
    rows.insert(rows.end(),
                {from.x, from.y, to.x, to.y, static_cast<double>(at.floor), static_cast<double>(passage)});
  }
  return to_rows(std::move(rows), 6);
}

}  // namespace

void bind_drawing(nb::class_<SharedGrid>& grid) {
  grid.def("centers_of", centers_of)
      .def("cells_holding", cells_holding)
      .def("side_lines", side_lines)
      .def("extent", [](SharedGrid& self) {
        const Turn turn = self.read();
        const Point corner = plane_extent(self.grid);
        return std::pair{corner.x, corner.y};
      });
}

}  // namespace taut::python
