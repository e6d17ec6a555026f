#include "keywords.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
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

bool has_length(nb::handle value) {
  if (nb::isinstance<nb::int_>(value) || nb::isinstance<nb::float_>(value)) return false;
  const bool has = PyObject_Length(value.ptr()) >= 0;
  PyErr_Clear();
  return has;
}

template <class Number>
std::vector<CellCost> nonzero_costs(const InputArray<Number>& array, const Space& space,
                                    std::string_view what) {
  space.require_shape(shape_of(array), what);
  std::vector<CellCost> costs;
  const std::vector<Number> zeros(space.width);
  for (int number = 0; number < space.height * space.floors; ++number) {
    const Number* const row = array.data() + number * zeros.size();
    // Most rows are empty, and this passes over them several times as fast as the loop.
    if (std::memcmp(row, zeros.data(), zeros.size() * sizeof(Number)) == 0) continue;
    for (Cell cell = space.cell_in_row(0, number); cell.x < space.width; ++cell.x) {
      if (row[cell.x] != 0) costs.push_back({cell, to_float(row[cell.x])});
    }
  }
  return costs;
}

std::vector<CellCost> read_cell_costs(nb::handle value, const Space& space, std::string_view what) {
  if (nb::hasattr(value, "items")) {
    std::vector<CellCost> costs;
    for (const nb::handle item : value.attr("items")())
      costs.push_back({space.cell(item[0]), to_float(read_number(item[1], "an extra cost"))});
    return costs;
  }
  if (!nb::hasattr(value, "filled")) {
    InputArray<float> floats;
    if (nb::try_cast(value, floats, false) && floats.is_valid()) return nonzero_costs(floats, space, what);
    InputArray<double> doubles;
    if (nb::try_cast(value, doubles) && doubles.is_valid()) return nonzero_costs(doubles, space, what);
  }
  throw_type_error(std::string(what) + " must map places to costs, or be a plain array of the grid's shape");
}

Diagonal read_diagonal(nb::handle value, std::string_view what) {
  // Other libraries switch diagonal steps on with this.
  if (nb::isinstance<nb::bool_>(value))
    throw_type_error(
        "diagonal is the length of a diagonal step; to allow or forbid those, pass moves=8 or 4");
  if (!nb::isinstance<nb::str>(value)) return read_number(value, what);
  if (nb::cast<std::string_view>(value) == "alternating") return alternating;
  throw std::invalid_argument("diagonal must be a length or 'alternating', not " + repr_of(value));
}

template <class Value>
constexpr bool is_up_down = std::is_same_v<Value, StepLimit> || std::is_same_v<Value, ClimbCost>;

double read_amount(const OptionFacts& option, nb::handle value, const Space& space) {
  const double number = read_number(value, option.name);
  return option.unit == OptionUnit::cells ? space.to_cells(number) : number;
}

template <class Value>
Value read_up_down(const OptionFacts& option, nb::handle value, const Space& space) {
  if (!has_length(value)) return Value(read_amount(option, value, space));
  if (nb::isinstance<nb::str>(value) || nb::len(value) != 2)
    throw_type_error(std::string(option.name) + " must be a number or a pair (up, down), not " +
                     repr_of(value));
  const nb::tuple pair(value);
  return Value(read_amount(option, pair[0], space), read_amount(option, pair[1], space));
}

UnitSize read_size(nb::handle size, std::string_view what) {
  const auto side = [&](nb::handle value) {
    return static_cast<int>(std::min<std::uint64_t>(read_count(value, what), Grid::max_side + 1));
  };
  if (!has_length(size)) return {side(size), side(size)};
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
    return read_amount(option, value, space);
  } else if constexpr (std::is_same_v<Value, std::uint64_t>) {
    return read_count(value, option.name);
  } else if constexpr (std::is_same_v<Value, UnitSize>) {
    return read_size(value, option.name);
  } else if constexpr (std::is_same_v<Value, std::vector<TerrainCost>>) {
    return read_terrain_costs(value);
  } else if constexpr (std::is_same_v<Value, std::vector<Cell>>) {
    return space.cells_or_mask(value, option.name);
  } else if constexpr (std::is_same_v<Value, std::vector<CellCost>>) {
    return read_cell_costs(value, space, option.name);
  } else if constexpr (std::is_same_v<Value, Diagonal>) {
    return read_diagonal(value, option.name);
  } else if constexpr (is_up_down<Value>) {
    return read_up_down<Value>(option, value, space);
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
    for (const Cell cell : value) places.append(space.write_place(cell));
    return places;
  } else if constexpr (std::is_same_v<Value, std::vector<CellCost>>) {
    nb::dict costs;
    for (const auto [cell, cost] : value) {
      const nb::tuple place = space.write_place(cell);
      costs[place] = cost + (costs.contains(place) ? nb::cast<float>(costs[place]) : 0);
    }
    return costs;
  } else if constexpr (std::is_same_v<Value, Diagonal>) {
    return value.alternates ? nb::cast("alternating") : nb::cast(value.length);
  } else if constexpr (is_up_down<Value>) {
    return value == Value(value.up) ? nb::cast(value.up) : nb::make_tuple(value.up, value.down);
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
  bool is_known = false;
  for_each_option([&](const auto& option) {
    if (is_known || option.name != name) return;
    is_known = true;
    option.set(options, read_option(option, value, space));
  });
  if (!is_known && !goal_keywords.read(name, value))
    throw_type_error("there is no option '" + std::string(name) + "'; help(taut.Options) lists them");
}

std::vector<Goal> read_goals(nb::handle places, bool is_single, const Space& space,
                             const GoalKeywords& keywords) {
  if (is_single) return {keywords.goal(space.endpoint(places), space)};
  const std::optional<std::vector<Cell>> marked = space.mask(places);
  const std::vector<Endpoint> ends =
      marked ? std::vector<Endpoint>(marked->begin(), marked->end()) : space.endpoints(places);
  std::vector<Goal> goals;
  goals.reserve(ends.size());
  for (const Endpoint& end : ends) goals.push_back(keywords.goal(end, space, goals.size(), ends.size()));
  return goals;
}

}  // namespace taut::python
