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

std::size_t cell_count(const Grid& grid) { return static_cast<std::size_t>(grid.width()) * grid.height(); }

template <class T>
OutputArray map_array(const Grid& grid, std::vector<T> values) {
  return to_array(std::move(values),
                  {static_cast<std::size_t>(grid.height()), static_cast<std::size_t>(grid.width())});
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
  return map_array(self.grid, std::move(costs));
}

/// Gives the cells their terrains, and leaves their costs as they are.
void restore_terrain(SharedGrid& self, const InputArray<std::uint8_t>& terrain) {
  const Turn turn = self.edit();
  const int width = self.grid.width();
  if (terrain.size() != cell_count(self.grid))
    throw std::invalid_argument("there must be one terrain for each cell");
  for (int y = 0; y < self.grid.height(); ++y) {
    const std::uint8_t* const row = terrain.data() + static_cast<std::size_t>(y) * width;
    for (int x = 0, end = 0; x < width; x = end) {
      const float cost = self.grid.cost({x, y});
      while (end < width && row[end] == row[x] && self.grid.cost({end, y}) == cost) ++end;
      self.grid.fill({x, y, end - x, 1}, cost, row[x]);
    }
  }
}

/// A row of x, y, cost and terrain for each.
OutputArray covered_rows(SharedGrid& self) {
  const Turn turn = self.read();
  std::vector<float> rows;
  for (const auto& [cell, cost, terrain] : covered_cells(self.grid))
    rows.insert(rows.end(),
                {static_cast<float>(cell.x), static_cast<float>(cell.y), cost, static_cast<float>(terrain)});
  const std::size_t count = rows.size() / 4;
  return to_array(std::move(rows), {count, 4});
}

void restore_covered_rows(SharedGrid& self, const InputArray<float>& rows) {
  const Turn turn = self.edit();
  for (std::size_t i = 0; i + 3 < rows.size(); i += 4) {
    const float* const row = rows.data() + i;
    restore_covered(self.grid,
                    {Endpoint::at({row[0], row[1]}).cell(), row[2], read_terrain(nb::float_(row[3]))});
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
             return std::pair{self.grid.height(), self.grid.width()};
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
             return self.grid.contains(cell) ? std::optional(self.space.write(cell)) : std::nullopt;
           })
      .def("center_of",
           [](const SharedGrid& self, nb::handle place, nb::handle units) {
             const Cell cell = self.space.cell(place);
             const Point center = self.space.in_units(units).write(Point{cell.x + 0.5, cell.y + 0.5});
             return std::pair{center.x, center.y};
           })
      .def("costs",
           [](SharedGrid& self) {
             const Turn turn = self.read();
             return map_array(self.grid, costs_of(self.grid));
           })
      .def("terrain",
           [](SharedGrid& self) {
             const Turn turn = self.read();
             std::vector<std::uint8_t> terrain(cell_count(self.grid));
             copy_terrain(self.grid, terrain);
             return map_array(self.grid, std::move(terrain));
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
           [](SharedGrid& self, std::array<int, 4> area) {
             const Turn turn = self.edit();
             self.grid.unblock({area[0], area[1], area[2], area[3]});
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
           [](SharedGrid& self, std::array<int, 4> area, nb::handle value, nb::handle kind) {
             const float cost = read_cost(value);
             const std::uint8_t terrain = read_terrain(kind);
             const Turn turn = self.edit();
             self.grid.fill({area[0], area[1], area[2], area[3]}, cost, terrain);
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
}

}  // namespace taut::python
