#include <functional>

#include "found.hpp"
#include "interruptible.hpp"
#include "keywords.hpp"
#include "shared_grid.hpp"
#include "taut/geometry.hpp"

namespace taut::python {
namespace {

using namespace nb::literals;

/// A path in world units keeps its place in the world when the frame moves. Call it during a turn.
Found in_current_frame(Found found, const SharedGrid& map) {
  if (!map.has_moved_from(found.space)) return found;
  if (found.space.hex != map.space.hex)
    throw std::invalid_argument("the grid's hex layout has changed: search again");
  const auto offset = map.space.frame.value_or(Frame()).offset_from(found.space.frame.value_or(Frame()));
  if (!offset)
    throw std::invalid_argument("the grid's frame has turned, or moved by part of a cell: search again");
  found.path = shifted(std::move(found.path), *offset);
  Options agent = *found.agent;
  const auto shift = [&](auto& items, auto cell_of) {
    std::erase_if(items, [&](auto& item) { return !map.grid.contains(std::invoke(cell_of, item)); });
    for (auto& item : items) {
      Cell& cell = std::invoke(cell_of, item);
      cell = shifted(cell, *offset);
    }
  };
  shift(agent.avoid, std::identity());
  shift(agent.stop, std::identity());
  shift(agent.extra_costs, &CellCost::cell);
  found.agent = keep(std::move(agent));
  found.space.frame = map.space.frame;
  return found;
}

/// What `compute(grid, path, agent)` gives, and the path as it was passed.
template <class Compute>
auto on_grid(const Found& self, SharedGrid& map, Compute compute) {
  const Turn turn = map.read();
  Found found = in_current_frame(self, map);
  decltype(compute(map.grid, found.path, *found.agent)) result{};
  Interruptible().run([&] { result = compute(map.grid, found.path, *found.agent); });
  return std::pair{std::move(result), std::move(found)};
}

OutputArray cells_of(const Found& self, SharedGrid& map) {
  const std::vector<Cell> walk = on_grid(self, map, cells).first;
  if (self.path && walk.empty())
    throw std::invalid_argument("the grid has been edited, and now blocks this path");
  return self.space.write(walk);
}

std::optional<std::size_t> first_blocked_of(const Found& self, SharedGrid& map, nb::handle place) {
  const Turn turn = map.read();
  const Found found = in_current_frame(self, map);
  const Path& path = found.path;
  if (!path)
    throw std::invalid_argument("there is no path to walk; its status is " + std::string(name(path.status)));
  const Endpoint now = place.is_none() ? Endpoint::at(path.points.front(), path.first_cell.floor)
                                       : found.space.endpoint(place);
  std::optional<std::size_t> segment;
  Interruptible().run([&] { segment = first_blocked(map.grid, path, now, *found.agent); });
  return segment;
}

OutputArray link_rows(const Found& self) {
  std::vector<std::int64_t> numbers;
  for (const auto [segment, link] : self.path.links)
    numbers.insert(numbers.end(), {static_cast<std::int64_t>(segment), static_cast<std::int64_t>(link)});
  return to_rows(std::move(numbers), 2);
}

/// Padded with zeros to `count` numbers.
template <class Number>
OutputArray integer_array(const std::vector<Number>& given, std::size_t count) {
  std::vector<std::int64_t> numbers(given.begin(), given.end());
  numbers.resize(count);
  return to_array(std::move(numbers), std::array{count});
}

OutputArray poses_of(const Found& self, double spacing) {
  const bool is_world = self.space.units == Units::world;
  const Path path = is_world ? self.space.frame.value_or(Frame()).to_world(self.path) : self.path;
  const bool swaps = self.space.is_row_first && !is_world;
  const auto [poses, floors] = value_or_raise(poses_along_path(path, spacing));
  std::vector<double> numbers;
  for (std::size_t i = 0; i < poses.size(); ++i) {
    const auto [x, y, yaw] = poses[i];
    numbers.insert(numbers.end(), {swaps ? y : x, swaps ? x : y, yaw});
    if (self.space.floors > 1) numbers.push_back(floors.at(i));
  }
  return to_rows(std::move(numbers), self.space.place_size() + 1);
}

/// Plain values in the grid's cells and (x, y) order, by name, so that later releases can read them.
nb::dict save_path(const Found& self) {
  const Path& path = self.path;
  Options options = *self.agent;
  options.algorithm = path.algorithm;
  options.moves = path.moves;
  options.vertices = path.vertices;
  const Space plain = self.space.plain();
  const nb::handle dict = reinterpret_cast<PyObject*>(&PyDict_Type);
  return nb::cast<nb::dict>(dict(
      "options"_a = keywords_of(options, plain), "units"_a = name(self.space.units),
      "status"_a = name(path.status), "flags"_a = std::array{path.optimal, path.snapped, path.indexed},
      "length"_a = path.length, "cost"_a = path.cost, "expansions"_a = path.expansions, "goal"_a = path.goal,
      "frame"_a = self.space.frame_numbers(), "points"_a = plain.write(path.points, path.floors),
      "links"_a = link_rows(self), "wraps"_a = path.wraps, "hex"_a = name(self.space.hex),
      "ends"_a = plain.write(std::array{path.first_cell, path.last_cell})));
}

Found restore_path(const nb::dict& saved, const SharedGrid& map) {
  const Space plain = map.space.plain();
  const Options agent = Keywords(nb::cast<nb::dict>(saved["options"]), plain).options;
  Path path{.status = read_enum<Status>(saved["status"], "status"),
            .algorithm = agent.algorithm,
            .moves = agent.moves,
            .vertices = agent.vertices};
  std::tie(path.optimal, path.snapped, path.indexed) = nb::cast<std::tuple<bool, bool, bool>>(saved["flags"]);
  path.length = nb::cast<double>(saved["length"]);
  path.cost = nb::cast<double>(saved["cost"]);
  path.expansions = nb::cast<std::uint64_t>(saved["expansions"]);
  path.goal = nb::cast<std::size_t>(saved["goal"]);
  for (const Endpoint& point : plain.plain(Units::plane).endpoints(saved["points"])) {
    path.points.push_back(point.position.value_or(Point()));
    if (plain.floors > 1) path.floors.push_back(point.floor);
  }
  const std::vector<Cell> ends = plain.cells(saved["ends"]);
  path.first_cell = ends.at(0);
  path.last_cell = ends.at(1);
  Space space = map.space.in_units(saved["units"]);
  if (saved.contains("frame") && !saved["frame"].is_none())
    space.frame = to_frame(nb::cast<FrameNumbers>(saved["frame"]), map.grid.height());
  if (saved.contains("links")) {
    for (const nb::handle row : saved["links"].attr("tolist")())
      path.links.push_back({nb::cast<std::size_t>(row[0]), nb::cast<std::size_t>(row[1])});
    path.wraps = nb::cast<std::vector<std::size_t>>(saved["wraps"]);
    space.hex = read_enum<HexLayout>(saved["hex"], "hex");
  }
  return {std::move(path), keep(agent), space};
}

}  // namespace

void bind_path(nb::module_& module) {
  nb::class_<Found>(module, "Path")
      .def("holds_path", [](const Found& self) { return static_cast<bool>(self.path); })
      .def("status", [](const Found& self) { return name(self.path.status); })
      .def("method",
           [](const Found& self) {
             return std::tuple{name(self.path.algorithm), name(self.path.moves), name(self.path.vertices)};
           })
      .def("flags",
           [](const Found& self) {
             return std::tuple{self.path.optimal, self.path.snapped, self.path.indexed};
           })
      .def("length", [](const Found& self) { return distance_of(self.path, self.path.length, self.space); })
      .def("cost", [](const Found& self) { return distance_of(self.path, self.path.cost, self.space); })
      .def("expansions", [](const Found& self) { return self.path.expansions; })
      .def("goal", [](const Found& self) { return self.path.goal; })
      .def("ends",
           [](const Found& self) {
             return std::pair{self.space.write(self.path.first_cell), self.space.write(self.path.last_cell)};
           })
      .def("points", [](const Found& self) { return self.space.write(self.path.points, self.path.floors); })
      .def("floors",
           [](const Found& self) { return integer_array(self.path.floors, self.path.points.size()); })
      .def("links", link_rows)
      .def("wraps", [](const Found& self) { return integer_array(self.path.wraps, self.path.wraps.size()); })
      .def("first_blocked", first_blocked_of, nb::arg(), nb::arg().none())
      .def("plane_xy",
           [](const Found& self, SharedGrid& map) {
             const Turn turn = map.read();
             return Space().write(in_current_frame(self, map).path.points);
           })
      .def("cells", cells_of)
      .def("poses", poses_of)
      .def("is_clear", [](const Found& self, SharedGrid& map) { return on_grid(self, map, is_clear).first; })
      .def("smooth",
           [](const Found& self, SharedGrid& map) {
             auto [path, rough] = on_grid(self, map, smooth);
             return checked(std::move(path), std::move(rough.agent), rough.space);
           })
      .def("save", save_path);
  module.def("restore_path", restore_path);
}

}  // namespace taut::python
