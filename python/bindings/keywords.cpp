#include "keywords.hpp"

#include <algorithm>
#include <cmath>
#include <type_traits>

#include "taut/option_table.hpp"

namespace taut::python {
namespace {

std::vector<TerrainCost> read_terrain_costs(nb::handle mapping) {
  if (!nb::hasattr(mapping, "items"))
    throw_type_error("terrain_costs must map terrains to costs, as in {'T': 3}, not " + repr_of(mapping));
  std::vector<TerrainCost> costs;
  for (const nb::handle item : mapping.attr("items")())
    costs.push_back({read_terrain(item[0]), read_cost(item[1])});
  return costs;
}

UnitSize read_size(nb::handle size, std::string_view what) {
  const auto side = [&](nb::handle value) {
    return static_cast<int>(std::min<std::uint64_t>(read_count(value, what), Grid::max_side + 1));
  };
  const bool has_length = PyObject_Length(size.ptr()) >= 0;
  PyErr_Clear();
  if (!has_length) return {side(size), side(size)};
  if (nb::isinstance<nb::str>(size) || nb::len(size) != 2)
    throw_type_error("size must be a number of cells or a pair (width, height), not " + repr_of(size));
  const nb::tuple sides(size);
  return {side(sides[0]), side(sides[1])};
}

template <class Value>
Value read_option(const Option<Value>& option, nb::handle value, const Space& space) {
  if constexpr (std::is_same_v<Value, bool>) {
    return read_number(value, option.name) != 0;
  } else if constexpr (std::is_same_v<Value, double>) {
    const double number = read_number(value, option.name);
    return option.unit == OptionUnit::cells ? space.to_cells(number) : number;
  } else if constexpr (std::is_same_v<Value, std::uint64_t>) {
    return read_count(value, option.name);
  } else if constexpr (std::is_same_v<Value, UnitSize>) {
    return read_size(value, option.name);
  } else if constexpr (std::is_same_v<Value, std::vector<TerrainCost>>) {
    return read_terrain_costs(value);
  } else if constexpr (std::is_same_v<Value, std::vector<Cell>>) {
    return space.cells_or_mask(value);
  } else {
    return read_enum<Value>(value, option.name);
  }
}

template <class Value>
nb::object write_option(const Value& value, const Space& space) {
  if constexpr (std::is_enum_v<Value>) {
    return nb::cast(name(value));
  } else if constexpr (std::is_same_v<Value, UnitSize>) {
    return value.width == value.height ? nb::cast(value.width) : nb::make_tuple(value.width, value.height);
  } else if constexpr (std::is_same_v<Value, std::vector<TerrainCost>>) {
    nb::dict costs;
    for (const auto [terrain, cost] : value) costs[nb::int_(terrain)] = cost;
    return costs;
  } else if constexpr (std::is_same_v<Value, std::vector<Cell>>) {
    nb::list places;
    for (const Cell cell : value) {
      const Point center = space.write(Point{cell.x + 0.5, cell.y + 0.5});
      places.append(space.units == Units::cells ? nb::cast(space.write(cell))
                                                : nb::make_tuple(center.x, center.y));
    }
    return places;
  } else {
    return nb::cast(value);
  }
}

}  // namespace

nb::dict keywords_of(const Options& options, const Space& space) {
  const Options defaults;
  nb::dict keywords;
  for_each_option([&](const auto& option) {
    if (option.get(options) != option.get(defaults))
      keywords[nb::cast(option.name)] = write_option(option.get(options), space);
  });
  return keywords;
}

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
  if (name == "units") return;
  if (name == "within") {
    const nb::tuple distances = PySequence_Check(value.ptr()) != 0 ? nb::tuple(value) : nb::make_tuple(value);
    for (const nb::handle distance : distances) within.push_back(space.to_cells(read_number(distance, name)));
    return;
  }
  bool is_known = false;
  for_each_option([&](const auto& option) {
    if (is_known || option.name != name) return;
    is_known = true;
    option.set(options, read_option(option, value, space));
  });
  if (!is_known)
    throw_type_error("there is no option '" + std::string(name) + "'; help(taut.Options) lists them");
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
