#include "space.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "taut/hex.hpp"
#include "taut/mask.hpp"

namespace taut::python {
namespace {

int whole_cells(double value) {
  constexpr double far_outside = 1 << 28;
  if (value != std::floor(value)) {
    throw std::invalid_argument(repr_of(nb::float_(value)) +
                                " is not a whole number of cells; for real positions pass units='plane', or "
                                "units='world' for meters");
  }
  return static_cast<int>(std::clamp(value, -far_outside, far_outside));
}

/// The numbers of a place as they are written. The floor is left out if there are only two.
template <class Number>
std::array<Number, 3> with_floor(Number first, Number second, int floor, bool is_floor_first) {
  const auto number = static_cast<Number>(floor);
  return is_floor_first ? std::array{number, first, second} : std::array{first, second, number};
}

std::array<std::int64_t, 3> numbers_of(Cell cell, const Space& space) {
  if (space.is_row_first) std::swap(cell.x, cell.y);
  return with_floor<std::int64_t>(cell.x, cell.y, cell.floor, space.is_row_first && space.floors > 1);
}

std::string text_of(const Shape& shape) { return repr_of(nb::tuple(nb::cast(shape))); }

}  // namespace

double read_number(nb::handle value, std::string_view what) {
  const double number = PyFloat_AsDouble(value.ptr());
  if (number != -1 || PyErr_Occurred() == nullptr) return number;
  if (PyErr_ExceptionMatches(PyExc_TypeError) == 0) throw nb::python_error();
  PyErr_Clear();
  throw_type_error(std::string(what) + " must be a number, not " + repr_of(value));
}

std::vector<Query> read_pairs(const Space& space, nb::handle start_places, nb::handle goal_places) {
  const std::vector<Endpoint> starts = space.endpoints(start_places);
  const std::vector<Endpoint> goals = space.endpoints(goal_places);
  if (starts.size() != goals.size()) {
    throw std::invalid_argument("there are " + std::to_string(starts.size()) + " starts but " +
                                std::to_string(goals.size()) + " goals");
  }
  std::vector<Query> queries(starts.size());
  for (std::size_t i = 0; i < queries.size(); ++i) queries[i] = {starts[i], goals[i]};
  return queries;
}

OneOrEach::OneOrEach(nb::handle value, std::string_view what) : what_(what) {
  InputArray<double> array;
  if (may_be_array(value) && nb::try_cast(value, array) && array.is_valid() && array.ndim() <= 1) {
    numbers_.assign(array.data(), array.data() + array.size());
  } else if (PySequence_Check(value.ptr()) != 0) {
    for (const nb::handle number : value) numbers_.push_back(read_number(number, what));
  } else {
    numbers_.push_back(read_number(value, what));
  }
}

double OneOrEach::at(std::size_t index, std::size_t count, std::string_view item, double otherwise) const {
  if (numbers_.size() <= 1) return numbers_.empty() ? otherwise : numbers_.front();
  if (numbers_.size() != count)
    throw std::invalid_argument(std::string(what_) + " must be one value, or one for each " +
                                std::string(item));
  return numbers_[index];
}

Space Space::in_units(nb::handle name) const {
  Space space = *this;
  space.units = read_enum<Units>(name, "units");
  if (space.units == Units::world && !frame)
    throw std::invalid_argument("units='world' needs a grid with a frame: load a ROS map, or pass frame=");
  return space;
}

void Space::reject_place(nb::handle place) const {
  std::string form = are_places_reversed() ? "a pair (row, col)" : "a pair (x, y)";
  if (floors > 1) form += are_places_reversed() ? " or (floor, row, col)" : " or (x, y, floor)";
  throw_type_error("a place must be " + form + ", not " + repr_of(place));
}

Endpoint Space::endpoint_at(std::span<const double> numbers) const {
  int floor = 0;
  if (numbers.size() == 3) {
    const double given = are_places_reversed() ? numbers.front() : numbers.back();
    // On one floor, any other third number is more likely a yaw or a height.
    if (floors == 1 && given != 0) reject_place(nb::make_tuple(numbers[0], numbers[1], numbers[2]));
    if (given != std::floor(given))
      throw std::invalid_argument("a floor must be a whole number, not " + repr_of(nb::float_(given)));
    floor = whole_cells(given);
    if (are_places_reversed()) numbers = numbers.subspan(1);
  }
  const Point point = are_places_reversed() ? Point{numbers[1], numbers[0]} : Point{numbers[0], numbers[1]};
  if (units == Units::cells) return Cell{whole_cells(point.x), whole_cells(point.y), floor};
  Endpoint end =
      units == Units::plane ? Endpoint::at(point, floor) : frame.value_or(Frame()).endpoint(point, floor);
  if (hex != HexLayout::none) {
    const Cell holder = hex_at(hex, end.position.value_or(point));
    end.x = holder.x;
    end.y = holder.y;
  }
  return end;
}

Endpoint Space::endpoint(nb::handle place) const {
  const bool is_sequence = PySequence_Check(place.ptr()) != 0;
  const nb::tuple parts = is_sequence ? nb::tuple(place) : nb::tuple();
  std::size_t count = parts.size();
  const bool has_corner = count > 2 && nb::isinstance<nb::str>(parts[count - 1]);
  if (has_corner && units != Units::cells) reject_place(place);
  if (has_corner) --count;
  std::array<double, 3> numbers{};
  if (count < 2 || count > numbers.size()) reject_place(place);
  for (std::size_t i = 0; i < count; ++i) numbers[i] = read_number(parts[i], "a coordinate");
  Endpoint endpoint = endpoint_at({numbers.data(), count});
  if (has_corner) endpoint.corner = read_enum<Corner>(parts[count], "a corner");
  return endpoint;
}

std::vector<Endpoint> Space::endpoints(nb::handle places) const {
  std::vector<Endpoint> endpoints;
  InputArray<double> array;
  if (may_be_array(places) && nb::try_cast(places, array) && array.is_valid() && array.ndim() == 2 &&
      (array.shape(1) == 2 || array.shape(1) == 3)) {
    endpoints.reserve(array.shape(0));
    for (std::size_t i = 0; i < array.size(); i += array.shape(1))
      endpoints.push_back(endpoint_at(values_of(array).subspan(i, array.shape(1))));
  } else {
    for (const nb::handle place : places) endpoints.push_back(endpoint(place));
  }
  return endpoints;
}

std::vector<Cell> Space::cells(nb::handle places) const {
  std::vector<Cell> cells;
  for (const Endpoint& endpoint : endpoints(places)) cells.push_back(endpoint.cell());
  return cells;
}

std::optional<std::vector<Cell>> Space::mask(nb::handle value) const {
  nb::ndarray<nb::ro, nb::device::cpu> array;
  if (!may_be_array(value) || !nb::try_cast(value, array, false) || !array.is_valid() || array.ndim() < 2 ||
      array.dtype() != nb::dtype<bool>())
    return std::nullopt;
  require_shape(shape_of(array), "the mask");
  const auto marks = nb::cast<InputArray<bool>>(value);
  std::vector<Cell> cells =
      cells_in_mask(width, {reinterpret_cast<const std::uint8_t*>(marks.data()), marks.size()});
  for (Cell& cell : cells) cell = cell_in_row(cell.x, cell.y);
  return cells;
}

std::vector<Cell> Space::cells_or_mask(nb::handle places, std::string_view what) const {
  if (std::optional<std::vector<Cell>> marked = mask(places)) return *std::move(marked);
  nb::ndarray<nb::ro, nb::device::cpu> array;
  if (may_be_array(places) && nb::try_cast(places, array, false) && array.is_valid() && array.size() != 0 &&
      (array.ndim() > 2 || (array.ndim() == 2 && array.shape(1) != 2 && array.shape(1) != place_size())))
    throw_type_error(std::string(what) + " must be a list of places, or a boolean mask such as array != 0");
  return cells(places);
}

Shape Space::shape(int rows, int columns) const {
  Shape sides{static_cast<std::size_t>(rows), static_cast<std::size_t>(columns)};
  if (floors > 1) sides.insert(sides.begin(), static_cast<std::size_t>(floors));
  return sides;
}

void Space::require_shape(const Shape& given, std::string_view what) const {
  const bool is_single_floor = floors == 1 && given.size() == 3 && given.front() == 1;
  if (Shape(given.begin() + (is_single_floor ? 1 : 0), given.end()) == shape()) return;
  throw std::invalid_argument(std::string(what) + " has the shape " + text_of(given) + ", but the grid has " +
                              text_of(shape()));
}

Point Space::center(Cell cell) const {
  return hex == HexLayout::none ? Point{cell.x + 0.5, cell.y + 0.5} : hex_center(hex, cell);
}

double Space::to_cells(double distance) const {
  return units == Units::world && frame ? frame->to_cells(distance) : distance;
}

double Space::from_cells(double distance) const {
  return units == Units::world && frame ? frame->to_meters(distance) : distance;
}

Point Space::along_axes(Point plane) const {
  if (units == Units::world && frame) return frame->to_world(plane);
  return is_row_first ? Point{plane.y, plane.x} : plane;
}

nb::tuple Space::write(Cell cell) const {
  const auto [first, second, third] = numbers_of(cell, *this);
  return floors > 1 ? nb::make_tuple(first, second, third) : nb::make_tuple(first, second);
}

nb::tuple Space::write(Point plane, int floor) const {
  const auto [first, second] = along_axes(plane);
  if (floors == 1) return nb::make_tuple(first, second);
  return are_places_reversed() ? nb::make_tuple(floor, first, second) : nb::make_tuple(first, second, floor);
}

nb::tuple Space::write_place(Cell cell) const {
  return units == Units::cells ? write(cell) : write(center(cell), cell.floor);
}

OutputArray Space::write_places(std::span<const Cell> cells) const {
  if (units == Units::cells) return write(cells);
  std::vector<double> numbers;
  for (const Cell cell : cells) append(numbers, center(cell), cell.floor);
  return to_rows(std::move(numbers), place_size());
}

void Space::append(std::vector<std::int64_t>& numbers, Cell cell) const {
  std::copy_n(numbers_of(cell, *this).begin(), place_size(), std::back_inserter(numbers));
}

void Space::append(std::vector<double>& numbers, Point plane, int floor) const {
  const auto [first, second] = along_axes(plane);
  std::copy_n(with_floor(first, second, floor, are_places_reversed() && floors > 1).begin(), place_size(),
              std::back_inserter(numbers));
}

OutputArray Space::write(std::span<const Cell> cells) const {
  std::vector<std::int64_t> numbers;
  numbers.reserve(cells.size() * place_size());
  for (const Cell cell : cells) append(numbers, cell);
  return to_rows(std::move(numbers), place_size());
}

OutputArray Space::write(std::span<const Point> plane, std::span<const int> their_floors) const {
  std::vector<double> numbers;
  numbers.reserve(plane.size() * place_size());
  for (std::size_t i = 0; i < plane.size(); ++i)
    append(numbers, plane[i], i < their_floors.size() ? their_floors[i] : 0);
  return to_rows(std::move(numbers), place_size());
}

std::optional<FrameNumbers> Space::frame_numbers() const {
  if (!frame) return std::nullopt;
  return FrameNumbers{frame->resolution, frame->origin.x, frame->origin.y, frame->origin.yaw};
}

}  // namespace taut::python
