#include <algorithm>

#include "interruptible.hpp"
#include "keywords.hpp"
#include "shared_grid.hpp"
#include "taut/covered.hpp"
#include "taut/generate.hpp"
#include "taut/geometry.hpp"
#include "taut/maps.hpp"

namespace taut::python {
namespace {

std::size_t cell_count(const Grid& grid) {
  return static_cast<std::size_t>(grid.width()) * grid.height() * grid.floors();
}

std::vector<float> costs_of(const Grid& grid, const Options& agent = {}) {
  std::vector<float> costs(cell_count(grid));
  copy_costs(grid, costs, agent);
  return costs;
}

OutputArray agent_costs(SharedGrid& self, const nb::dict& given) {
  const Turn turn = self.read();
  const Keywords keywords(given, self.space);
  std::vector<float> costs;
  Interruptible().run([&] { costs = costs_of(self.grid, keywords.options); });
  return to_array(std::move(costs), self.space.shape());
}

/// Gives the cells their terrains, and leaves their costs as they are.
void restore_terrain(SharedGrid& self, const InputArray<std::uint8_t>& terrain) {
  const Turn turn = self.edit();
  const int width = self.grid.width();
  if (terrain.size() != cell_count(self.grid))
    throw std::invalid_argument("there must be one terrain for each cell");
  for (int number = 0; number < self.grid.height() * self.grid.floors(); ++number) {
    const std::uint8_t* const row = terrain.data() + static_cast<std::size_t>(number) * width;
    const Cell first = self.space.cell_in_row(0, number);
    for (int x = 0, end = 0; x < width; x = end) {
      const float cost = self.grid.cost({x, first.y, first.floor});
      while (end < width && row[end] == row[x] && self.grid.cost({end, first.y, first.floor}) == cost) ++end;
      self.grid.fill({x, first.y, end - x, 1}, cost, row[x], first.floor);
    }
  }
}

/// For each: x, its row as counted through all floors, its cost and its terrain.
OutputArray covered_rows(SharedGrid& self) {
  const Turn turn = self.read();
  std::vector<float> rows;
  for (const auto& [cell, cost, terrain] : covered_cells(self.grid)) {
    const int row = cell.floor * self.grid.height() + cell.y;
    rows.insert(rows.end(),
                {static_cast<float>(cell.x), static_cast<float>(row), cost, static_cast<float>(terrain)});
  }
  return to_rows(std::move(rows), 4);
}

void restore_covered_rows(SharedGrid& self, const InputArray<float>& rows) {
  const Turn turn = self.edit();
  for (std::size_t i = 0; i + 3 < rows.size(); i += 4) {
    const float* const row = rows.data() + i;
    const Endpoint at = Endpoint::at({row[0], row[1]});
    restore_covered(self.grid,
                    {self.space.cell_in_row(at.x, at.y), row[2], read_terrain(nb::float_(row[3]))});
  }
}

void place_grid(SharedGrid& self, bool is_row_first, const std::optional<FrameNumbers>& frame) {
  self.space.is_row_first = is_row_first;
  if (frame) self.space.frame = to_frame(*frame, self.grid.height());
}

std::pair<OutputArray, OutputArray> draw_trips(SharedGrid& self, nb::handle count, std::uint64_t seed) {
  const std::uint64_t wanted = read_count(count, "count");
  const Turn turn = self.read();
  std::vector<Cell> starts;
  std::vector<Cell> goals;
  for (const Trip& trip : random_trips(self.grid, wanted, seed)) {
    starts.push_back(trip.start);
    goals.push_back(trip.goal);
  }
  return {self.space.write(starts), self.space.write(goals)};
}

bool has_line_of_sight(SharedGrid& self, nb::handle from, nb::handle to, const nb::dict& given) {
  const Turn turn = self.read();
  const Keywords keywords(given, self.space);
  std::array ends{keywords.space.endpoint(from), keywords.space.endpoint(to)};
  for (Endpoint& end : ends) {
    const bool is_bare = end.corner == Corner::none && !end.position;
    if (is_bare && keywords.options.vertices == Vertices::corners) end.corner = Corner::nw;
  }
  return line_of_sight(self.grid, ends[0], ends[1], keywords.options);
}

void bind_grid_reading(nb::class_<SharedGrid>& grid) {
  grid.def("shape",
           [](const SharedGrid& self) {
             const Space& space = self.space;
             return space.floors > 1 ? nb::make_tuple(space.floors, space.height, space.width)
                                     : nb::make_tuple(space.height, space.width);
           })
      .def("frame", [](const SharedGrid& self) { return self.space.frame_numbers(); })
      .def("copy",
           [](SharedGrid& self) {
             const Turn turn = self.read();
             return share(self.grid, self.space.frame);
           })
      .def("state",
           [](SharedGrid& self) {
             const Turn turn = self.read();
             return std::pair{self.grid.version(), self.grid.is_uniform()};
           })
      .def("cost",
           [](SharedGrid& self, nb::handle place, nb::handle units) {
             const Turn turn = self.read();
             return self.grid.cost(self.space.in_units(units).cell(place));
           })
      .def("cell_at",
           [](const SharedGrid& self, nb::handle place, nb::handle units) {
             const Cell cell = self.space.in_units(units).cell(place);
             return self.grid.contains(cell) ? nb::object(self.space.write(cell)) : nb::none();
           })
      .def("center_of",
           [](const SharedGrid& self, nb::handle place, nb::handle units) {
             const Cell cell = self.space.cell(place);
             return self.space.in_units(units).write(self.space.center(cell), cell.floor);
           })
      .def("costs",
           [](SharedGrid& self) {
             const Turn turn = self.read();
             return to_array(costs_of(self.grid), self.space.shape());
           })
      .def("terrain",
           [](SharedGrid& self) {
             const Turn turn = self.read();
             std::vector<std::uint8_t> terrain(cell_count(self.grid));
             copy_terrain(self.grid, terrain);
             return to_array(std::move(terrain), self.space.shape());
           })
      .def("text",
           [](SharedGrid& self, bool is_movingai) {
             const Turn turn = self.read();
             return value_or_raise(is_movingai ? format_movingai(self.grid) : format_drawing(self.grid));
           })
      .def("covered", covered_rows)
      .def("agent_costs", agent_costs)
      .def("random_trips", draw_trips)
      .def("line_of_sight", has_line_of_sight);
}

void bind_grid_editing(nb::class_<SharedGrid>& grid) {
  grid.def("place", place_grid, nb::arg(), nb::arg().none())
      .def("restore_terrain", restore_terrain)
      .def("restore_covered", restore_covered_rows)
      .def("unblock",
           [](SharedGrid& self, std::array<int, 4> area, int floor) {
             const Turn turn = self.edit();
             self.grid.unblock({area[0], area[1], area[2], area[3]}, floor);
           })
      .def("set_blocked",
           [](SharedGrid& self, nb::handle place, bool is_blocked, nb::handle units) {
             const Turn turn = self.edit();
             self.grid.set_blocked(self.space.in_units(units).cell(place), is_blocked);
           })
      .def("set_cost",
           [](SharedGrid& self, nb::handle place, nb::handle value, nb::handle units) {
             const float cost = read_cost(value);
             const Turn turn = self.edit();
             self.grid.set_cost(self.space.in_units(units).cell(place), cost);
           })
      .def("fill",
           [](SharedGrid& self, std::array<int, 4> area, int floor, nb::handle value, nb::handle kind) {
             const float cost = read_cost(value);
             const std::uint8_t terrain = read_terrain(kind);
             const Turn turn = self.edit();
             self.grid.fill({area[0], area[1], area[2], area[3]}, cost, terrain, floor);
           })
      .def(
          "assign",
          [](SharedGrid& self, const SharedGrid& unshared, const std::optional<FrameNumbers>& frame) {
            const std::vector<float> costs = costs_of(unshared.grid);
            const Turn turn = self.edit();
            self.grid.assign(costs);
            place_grid(self, self.space.is_row_first, frame);
          },
          nb::arg(), nb::arg().none());
}

}  // namespace

void bind_grid(nb::module_& module) {
  nb::class_<SharedGrid> grid(module, "Grid");
  bind_grid_reading(grid);
  bind_grid_editing(grid);
  bind_structure(module, grid);
  bind_hexes(grid);
  bind_drawing(grid);
}

}  // namespace taut::python
