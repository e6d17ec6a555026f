// What a grid has besides its cells. Tables of sides and links are in (x, y, floor) order.

#include <algorithm>
#include <cmath>

#include "keywords.hpp"
#include "shared_grid.hpp"

namespace taut::python {
namespace {

constexpr std::size_t side_columns = 5;
constexpr std::size_t link_columns = 9;

Cell cell_inside(const SharedGrid& self, nb::handle place) {
  const Cell cell = self.space.cell(place);
  if (!self.grid.contains(cell)) throw std::invalid_argument(repr_of(place) + " is outside the grid");
  return cell;
}

NewGrid stack_floors(const nb::list& parts) {
  std::vector<Grid> floors;
  for (const nb::handle part : parts) floors.push_back(nb::cast<SharedGrid&>(part).snapshot());
  return share(Grid::from_floors(floors));
}

void set_sides(SharedGrid& self, nb::handle places, bool is_single, nb::handle side_name,
               nb::handle passage_name) {
  const std::vector<Cell> cells =
      is_single ? std::vector{self.space.cell(places)} : self.space.cells_or_mask(places, "places");
  const auto side = read_enum<Compass>(side_name, "side");
  const auto passage = read_enum<Passage>(passage_name, "passage");
  for (const Cell cell : cells) {
    if (!self.grid.contains(cell))
      throw std::invalid_argument(repr_of(self.space.write(cell)) + " is outside the grid");
  }
  const Turn turn = self.edit();
  for (const Cell cell : cells) self.grid.set_side(cell, side, passage);
}

/// A row of the cell, the side and the passage for each.
OutputArray side_rows(SharedGrid& self) {
  const Turn turn = self.read();
  std::vector<std::int16_t> rows;
  for (const auto& [at, side, passage] : self.grid.closed_sides()) {
    for (const int number : {at.x, at.y, at.floor, static_cast<int>(side), static_cast<int>(passage)})
      rows.push_back(static_cast<std::int16_t>(number));
  }
  return to_rows(std::move(rows), side_columns);
}

void restore_side_rows(SharedGrid& self, const InputArray<std::int16_t>& rows) {
  const Turn turn = self.edit();
  for (std::size_t i = 0; i + side_columns <= rows.size(); i += side_columns) {
    const std::int16_t* const row = rows.data() + i;
    self.grid.set_side({row[0], row[1], row[2]}, static_cast<Compass>(row[3]), static_cast<Passage>(row[4]));
  }
}

/// A row of both cells, the cost and the two flags for each.
OutputArray grid_link_rows(SharedGrid& self) {
  const Turn turn = self.read();
  std::vector<double> rows;
  for (const auto& [from, to, cost, is_one_way, is_enabled] : self.grid.links()) {
    for (const int number : {from.x, from.y, from.floor, to.x, to.y, to.floor}) rows.push_back(number);
    rows.insert(rows.end(), {cost, is_one_way ? 1.0 : 0.0, is_enabled ? 1.0 : 0.0});
  }
  return to_rows(std::move(rows), link_columns);
}

/// Adds all or none, and gives the number of the first and that after the last.
std::pair<std::size_t, std::size_t> add_links(SharedGrid& self, nb::handle start_places,
                                              nb::handle end_places, nb::handle cost, nb::handle one_way,
                                              nb::handle enabled) {
  const std::vector<Cell> starts = self.space.cells(start_places);
  const std::vector<Cell> ends = self.space.cells(end_places);
  const std::size_t count = starts.size();
  if (ends.size() != count)
    throw std::invalid_argument("there are " + std::to_string(count) + " starts but " +
                                std::to_string(ends.size()) + " ends");
  const OneOrEach costs(cost, "cost");
  const OneOrEach are_one_way(one_way, "one_way");
  const OneOrEach are_enabled(enabled, "enabled");

  const Turn turn = self.edit();
  const std::size_t first = self.grid.links().size();
  try {
    for (std::size_t i = 0; i < count; ++i) {
      self.grid.add_link({starts[i], ends[i], costs.at(i, count, "link"),
                          are_one_way.at(i, count, "link") != 0, are_enabled.at(i, count, "link") != 0});
    }
  } catch (...) {
    while (self.grid.links().size() > first) self.grid.remove_link(self.grid.links().size() - 1);
    throw;
  }
  return {first, first + count};
}

/// Runs `edit(number)` in a turn.
template <class Edit>
void edit_link(SharedGrid& self, nb::handle link, Edit edit) {
  const std::uint64_t number = read_count(link, "a link's number");
  const Turn turn = self.edit();
  edit(static_cast<std::size_t>(std::min<std::uint64_t>(number, self.grid.links().size())));
}

void bind_layout(nb::class_<SharedGrid>& grid) {
  grid.def("layout",
           [](SharedGrid& self) {
             const Turn turn = self.read();
             return std::tuple{name(self.grid.hex()), name(self.grid.wrap()), self.grid.is_flat()};
           })
      .def("floor",
           [](SharedGrid& self, int number) {
             const Turn turn = self.read();
             return share(self.grid.floor(number), self.space.frame);
           })
      .def(
          "set_hex",
          [](SharedGrid& self, nb::handle value) {
            const auto layout = read_optional_enum<HexLayout>(value, "hex");
            const Turn turn = self.edit();
            self.grid.set_hex(layout);
            self.space.hex = layout;
          },
          nb::arg().none())
      .def(
          "set_wrap",
          [](SharedGrid& self, nb::handle value) {
            const auto wrap = read_optional_enum<Wrap>(value, "wrap");
            const Turn turn = self.edit();
            self.grid.set_wrap(wrap);
          },
          nb::arg().none())
      .def("neighbor", [](SharedGrid& self, nb::handle place, nb::handle side) {
        const Turn turn = self.read();
        const auto next = self.grid.neighbor(self.space.cell(place), read_enum<Compass>(side, "side"));
        return next ? nb::object(self.space.write(*next)) : nb::none();
      });
}

void bind_sides(nb::class_<SharedGrid>& grid) {
  grid.def("side",
           [](SharedGrid& self, nb::handle place, nb::handle side) {
             const Turn turn = self.read();
             return name(self.grid.side(cell_inside(self, place), read_enum<Compass>(side, "side")));
           })
      .def("set_sides", set_sides)
      .def("closed_sides", side_rows)
      .def("restore_sides", restore_side_rows);
}

void bind_links(nb::class_<SharedGrid>& grid) {
  grid.def("links", grid_link_rows)
      .def("add_links", add_links)
      .def("set_link",
           [](SharedGrid& self, nb::handle number, nb::handle start, nb::handle end, double cost,
              bool is_one_way, bool is_enabled) {
             const Link link{self.space.cell(start), self.space.cell(end), cost, is_one_way, is_enabled};
             edit_link(self, number, [&](std::size_t place) { self.grid.set_link(place, link); });
           })
      .def("enable_link",
           [](SharedGrid& self, nb::handle number, bool is_enabled) {
             edit_link(self, number, [&](std::size_t place) { self.grid.enable_link(place, is_enabled); });
           })
      .def("remove_link", [](SharedGrid& self, nb::handle number) {
        edit_link(self, number, [&](std::size_t place) { self.grid.remove_link(place); });
      });
}

void bind_heights(nb::class_<SharedGrid>& grid) {
  grid.def("heights",
           [](SharedGrid& self) {
             const Turn turn = self.read();
             std::vector<float> heights = self.grid.heights();
             return heights.empty() ? std::nullopt
                                    : std::optional(to_array(std::move(heights), self.space.shape()));
           })
      .def("height_at",
           [](SharedGrid& self, nb::handle place) {
             const Turn turn = self.read();
             return self.grid.height_at(cell_inside(self, place));
           })
      .def("set_height",
           [](SharedGrid& self, nb::handle place, nb::handle value) {
             const Cell cell = self.space.cell(place);
             const float height = to_float(read_number(value, "a height"));
             const Turn turn = self.edit();
             self.grid.set_height(cell, height);
           })
      .def("assign_heights", [](SharedGrid& self, const InputArray<float>& heights) {
        self.space.require_shape(shape_of(heights), "heights");
        const Turn turn = self.edit();
        self.grid.assign_heights(values_of(heights));
      });
}

}  // namespace

void bind_structure(nb::module_& module, nb::class_<SharedGrid>& grid) {
  bind_layout(grid);
  bind_sides(grid);
  bind_links(grid);
  bind_heights(grid);
  module.def("stack_floors", stack_floors);
  module.attr("SIDES") = names<Compass>;
  module.attr("PASSAGES") = names<Passage>;
}

}  // namespace taut::python
