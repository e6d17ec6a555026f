#include "keywords.hpp"

#include <algorithm>
#include <cmath>

namespace taut::python {
namespace {

bool read_flag(nb::handle value, std::string_view what) { return read_number(value, what) != 0; }

std::vector<TerrainCost> read_terrain_costs(nb::handle mapping) {
  if (!nb::hasattr(mapping, "items"))
    throw_type_error("terrain_costs must map terrains to costs, as in {'T': 3}, not " + repr_of(mapping));
  std::vector<TerrainCost> costs;
  for (const nb::handle item : mapping.attr("items")())
    costs.push_back({read_terrain(item[0]), read_cost(item[1])});
  return costs;
}

}  // namespace

std::uint8_t read_terrain(nb::handle value) {
  double number = -1;
  if (!nb::isinstance<nb::str>(value)) {
    number = read_number(value, "a terrain");
  } else if (nb::len(value) == 1) {
    number = PyUnicode_ReadChar(value.ptr(), 0);
  }
  if (number >= 0 && number <= UINT8_MAX && number == std::floor(number))
    return static_cast<std::uint8_t>(number);
  throw std::invalid_argument("a terrain must be one letter or a number from 0 to 255, not " +
                              repr_of(value));
}

float read_cost(nb::handle value) {
  const double cost = read_number(value, "a cost");
  if (cost == blocked ||
      (cost <= std::numeric_limits<float>::max() && cost > 0 && static_cast<float>(cost) > 0))
    return static_cast<float>(cost);
  throw std::invalid_argument("a cost must be a positive 32-bit float, or math.inf for a wall, not " +
                              repr_of(value));
}

std::uint64_t read_count(nb::handle value, std::string_view what) {
  if (value.is_none()) return unlimited;
  const double count = read_number(value, what);
  if (count < 0 || count != std::floor(count))
    throw std::invalid_argument(std::string(what) + " must be a whole number, 0 or more, not " +
                                repr_of(value));
  return count < 0x1p64 ? static_cast<std::uint64_t>(count) : unlimited;
}

Keywords::Keywords(const nb::dict& given, const Space& grid_space, Options defaults)
    : space(grid_space), options(std::move(defaults)) {
  if (given.empty()) return;
  // The units come first, since other options are written in them.
  for (const auto [name, value] : given) {
    if (nb::cast<std::string_view>(name) == "units") space = space.in_units(value);
  }
  for (const auto [name, value] : given) read(nb::cast<std::string_view>(name), value);
}

void Keywords::read(std::string_view name, nb::handle value) {
  if (name == "moves") {
    options.moves = read_enum<Moves>(value, name);
  } else if (name == "algorithm") {
    options.algorithm = read_enum<Algorithm>(value, name);
  } else if (name == "vertices") {
    options.vertices = read_enum<Vertices>(value, name);
  } else if (name == "heuristic") {
    options.heuristic = read_enum<Heuristic>(value, name);
  } else if (name == "weight") {
    options.weight = read_number(value, name);
  } else if (name == "textbook") {
    options.textbook = read_flag(value, name);
  } else if (name == "max_expansions") {
    options.max_expansions = read_count(value, name);
  } else if (name == "nearest") {
    options.nearest = read_flag(value, name);
  } else if (name == "snap") {
    options.snap = read_flag(value, name);
  } else if (name == "within") {
    const nb::tuple distances = PySequence_Check(value.ptr()) != 0 ? nb::tuple(value) : nb::make_tuple(value);
    for (const nb::handle distance : distances) within.push_back(space.to_cells(read_number(distance, name)));
  } else if (name != "units") {
    read_agent(name, value);
  }
}

void Keywords::read_agent(std::string_view name, nb::handle value) {
  if (name == "radius") {
    options.radius = space.to_cells(read_number(value, name));
  } else if (name == "size") {
    options.size = static_cast<int>(std::min<std::uint64_t>(read_count(value, name), Grid::max_side + 1));
  } else if (name == "wall_cost") {
    options.wall_cost = read_number(value, name);
  } else if (name == "wall_range") {
    options.wall_range = space.to_cells(read_number(value, name));
  } else if (name == "terrain_costs") {
    options.costs = read_terrain_costs(value);
  } else if (name == "avoid") {
    options.avoid = space.cells(value);
  } else {
    throw_type_error("there is no option '" + std::string(name) + "'; help(taut.Options) lists them");
  }
}

double Keywords::within_of(std::size_t index, std::size_t count) const {
  if (within.size() <= 1) return within.empty() ? 0 : within.front();
  if (within.size() != count)
    throw std::invalid_argument("within must be one distance, or one for each goal");
  return within[index];
}

std::vector<Goal> Keywords::goals(nb::handle places, bool is_single) const {
  const std::vector<Endpoint> ends =
      is_single ? std::vector{space.endpoint(places)} : space.endpoints(places);
  std::vector<Goal> goals;
  goals.reserve(ends.size());
  for (const Endpoint& end : ends) goals.push_back({end, within_of(goals.size(), ends.size())});
  return goals;
}

}  // namespace taut::python
