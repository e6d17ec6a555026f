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
  const auto offset = map.space.frame.value_or(Frame()).offset_from(found.space.frame.value_or(Frame()));
  if (!offset)
    throw std::invalid_argument("the grid's frame has turned, or moved by part of a cell: search again");
  found.path = shifted(std::move(found.path), *offset);
  std::erase_if(found.agent.avoid, [&](Cell cell) { return !map.grid.contains(cell); });
  for (Cell& cell : found.agent.avoid) cell = shifted(cell, *offset);
  found.space.frame = map.space.frame;
  return found;
}

/// What `compute(grid, path, agent)` gives, and the path as it was passed.
template <class Compute>
auto on_grid(const Found& self, SharedGrid& map, Compute compute) {
  const Turn turn = map.read();
  Found found = in_current_frame(self, map);
  decltype(compute(map.grid, found.path, found.agent)) result{};
  Interruptible().run([&] { result = compute(map.grid, found.path, found.agent); });
  return std::pair{std::move(result), std::move(found)};
}

OutputArray cells_of(const Found& self, SharedGrid& map) {
  const std::vector<Cell> walk = on_grid(self, map, cells).first;
  if (self.path && walk.empty())
    throw std::invalid_argument("the grid has been edited, and now blocks this path");
  return self.space.write(walk);
}

OutputArray poses_of(const Found& self, double spacing) {
  std::vector<Point> points = self.path.points;
  const bool is_world = self.space.units == Units::world;
  for (Point& point : points) point = is_world ? self.space.write(point) : point;
  const bool swaps = self.space.is_row_first && !is_world;
  std::vector<double> numbers;
  for (const Pose pose : value_or_raise(poses_along(points, spacing)))
    numbers.insert(numbers.end(), {swaps ? pose.y : pose.x, swaps ? pose.x : pose.y, pose.yaw});
  const std::size_t count = numbers.size() / 3;
  return to_array(std::move(numbers), {count, 3});
}

/// Plain values in the grid's cells and (x, y) order, by name, so that later releases can read them.
nb::dict save_path(const Found& self) {
  const Path& path = self.path;
  Options options = self.agent;
  options.algorithm = path.algorithm;
  options.moves = path.moves;
  options.vertices = path.vertices;
  const Space plain;
  const nb::handle dict = reinterpret_cast<PyObject*>(&PyDict_Type);
  return nb::cast<nb::dict>(dict(
      "options"_a = keywords_of(options, plain), "units"_a = name(self.space.units),
      "status"_a = name(path.status), "flags"_a = std::array{path.optimal, path.snapped, path.indexed},
      "length"_a = path.length, "cost"_a = path.cost, "expansions"_a = path.expansions, "goal"_a = path.goal,
      "frame"_a = self.space.frame_numbers(), "points"_a = plain.write(path.points),
      "ends"_a = plain.write(std::array{path.first_cell, path.last_cell})));
}

Found restore_path(const nb::dict& saved, const SharedGrid& map) {
  const Options agent = Keywords(nb::cast<nb::dict>(saved["options"]), {}).options;
  Path path{.status = read_enum<Status>(saved["status"], "status"),
            .algorithm = agent.algorithm,
            .moves = agent.moves,
            .vertices = agent.vertices};
  std::tie(path.optimal, path.snapped, path.indexed) = nb::cast<std::tuple<bool, bool, bool>>(saved["flags"]);
  path.length = nb::cast<double>(saved["length"]);
  path.cost = nb::cast<double>(saved["cost"]);
  path.expansions = nb::cast<std::uint64_t>(saved["expansions"]);
  path.goal = nb::cast<std::size_t>(saved["goal"]);
  for (const Endpoint& point : Space{.units = Units::plane}.endpoints(saved["points"]))
    path.points.push_back(point.position.value_or(Point()));
  const std::vector<Cell> ends = Space().cells(saved["ends"]);
  path.first_cell = ends.at(0);
  path.last_cell = ends.at(1);
  Space space = map.space.in_units(saved["units"]);
  if (saved.contains("frame") && !saved["frame"].is_none())
    space.frame = to_frame(nb::cast<FrameNumbers>(saved["frame"]), map.grid.height());
  return {std::move(path), agent, space};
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
      .def("points", [](const Found& self) { return self.space.write(self.path.points); })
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
