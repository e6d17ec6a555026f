#include "space.hpp"

#include <algorithm>
#include <cmath>

#include "taut/mask.hpp"

namespace taut::python {
namespace {

int whole_cells(double value) {
  constexpr double far_outside = 1 << 30;
  if (value != std::floor(value)) {
    throw std::invalid_argument(repr_of(nb::float_(value)) +
                                " is not a whole number of cells; for real positions pass units='plane', or "
                                "units='world' for meters");
  }
  return static_cast<int>(std::clamp(value, -far_outside, far_outside));
}

}  // namespace

double read_number(nb::handle value, std::string_view what) {
  const double number = PyFloat_AsDouble(value.ptr());
  if (number != -1 || PyErr_Occurred() == nullptr) return number;
  if (PyErr_ExceptionMatches(PyExc_TypeError) == 0) throw nb::python_error();
  PyErr_Clear();
  throw_type_error(std::string(what) + " must be a number, not " + repr_of(value));
}

Space Space::in_units(nb::handle name) const {
  const Space space{is_row_first, read_enum<Units>(name, "units"), frame, width, height};
  if (space.units == Units::world && !frame)
    throw std::invalid_argument("units='world' needs a grid with a frame: load a ROS map, or pass frame=");
  return space;
}

Endpoint Space::endpoint_at(double first, double second) const {
  if (units == Units::world) return frame.value_or(Frame()).endpoint({first, second});
  const Point point = is_row_first ? Point{second, first} : Point{first, second};
  return units == Units::plane ? Endpoint::at(point) : Endpoint{whole_cells(point.x), whole_cells(point.y)};
}

Endpoint Space::endpoint(nb::handle pair) const {
  const bool is_sequence = PySequence_Check(pair.ptr()) != 0;
  const nb::tuple parts = is_sequence ? nb::tuple(pair) : nb::tuple();
  const bool has_corner = parts.size() == 3 && units == Units::cells && nb::isinstance<nb::str>(parts[2]);
  if (parts.size() != 2 && !has_corner) {
    const bool says_row_first = is_row_first && units != Units::world;
    throw_type_error(std::string("a place must be a pair ") + (says_row_first ? "(row, col)" : "(x, y)") +
                     ", not " + repr_of(pair));
  }
  Endpoint endpoint =
      endpoint_at(read_number(parts[0], "a coordinate"), read_number(parts[1], "a coordinate"));
  if (has_corner) endpoint.corner = read_enum<Corner>(parts[2], "a corner");
  return endpoint;
}

std::vector<Endpoint> Space::endpoints(nb::handle pairs) const {
  std::vector<Endpoint> endpoints;
  InputArray<double> array;
  if (nb::try_cast(pairs, array) && array.is_valid() && array.ndim() == 2 && array.shape(1) == 2) {
    endpoints.reserve(array.shape(0));
    for (std::size_t i = 0; i < array.size(); i += 2)
      endpoints.push_back(endpoint_at(array.data()[i], array.data()[i + 1]));
  } else {
    for (const nb::handle pair : pairs) endpoints.push_back(endpoint(pair));
  }
  return endpoints;
}

std::vector<Cell> Space::cells(nb::handle pairs) const {
  std::vector<Cell> cells;
  for (const Endpoint& endpoint : endpoints(pairs)) cells.push_back(endpoint.cell());
  return cells;
}

std::vector<Cell> Space::cells_or_mask(nb::handle places) const {
  nb::ndarray<nb::ro, nb::device::cpu> array;
  if (!nb::try_cast(places, array, false) || !array.is_valid() || array.ndim() != 2) return cells(places);
  if (array.dtype() != nb::dtype<bool>()) {
    if (array.shape(1) == 2 || array.size() == 0) return cells(places);
    throw_type_error("avoid must be a list of places, or a boolean mask such as units != 0");
  }
  if (std::cmp_not_equal(array.shape(0), height) || std::cmp_not_equal(array.shape(1), width)) {
    throw std::invalid_argument("the mask has the shape " +
                                repr_of(nb::make_tuple(array.shape(0), array.shape(1))) +
                                ", but the grid has " + repr_of(nb::make_tuple(height, width)));
  }
  const auto mask = nb::cast<InputArray<bool>>(places);
  return cells_in_mask(width, {reinterpret_cast<const std::uint8_t*>(mask.data()), mask.size()});
}

double Space::to_cells(double distance) const {
  return units == Units::world && frame ? frame->to_cells(distance) : distance;
}

double Space::from_cells(double distance) const {
  return units == Units::world && frame ? frame->to_meters(distance) : distance;
}

std::pair<int, int> Space::write(Cell cell) const {
  return is_row_first ? std::pair{cell.y, cell.x} : std::pair{cell.x, cell.y};
}

Point Space::write(Point plane) const {
  if (units == Units::world && frame) return frame->to_world(plane);
  return is_row_first ? Point{plane.y, plane.x} : plane;
}

OutputArray Space::write(std::span<const Cell> cells) const {
  std::vector<std::int64_t> numbers(2 * cells.size());
  for (std::size_t i = 0; i < cells.size(); ++i)
    std::tie(numbers[2 * i], numbers[2 * i + 1]) = write(cells[i]);
  return to_array(std::move(numbers), {cells.size(), 2});
}

OutputArray Space::write(std::span<const Point> plane) const {
  std::vector<double> numbers(2 * plane.size());
  for (std::size_t i = 0; i < plane.size(); ++i) {
    const Point point = write(plane[i]);
    numbers[2 * i] = point.x;
    numbers[2 * i + 1] = point.y;
  }
  return to_array(std::move(numbers), {plane.size(), 2});
}

std::optional<FrameNumbers> Space::frame_numbers() const {
  if (!frame) return std::nullopt;
  return FrameNumbers{frame->resolution, frame->origin.x, frame->origin.y, frame->origin.yaw};
}

}  // namespace taut::python
