#pragma once

#include <array>
#include <cmath>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "common.hpp"
#include "taut/frame.hpp"
#include "taut/maps/queries.hpp"
#include "taut/structure.hpp"

namespace taut {

template <>
inline constexpr auto names<Units> = std::to_array<std::string_view>({"cells", "plane", "world"});

namespace python {

/// A frame as Python has it: the resolution, and the origin's x, y and yaw.
using FrameNumbers = std::array<double, 4>;

inline Frame to_frame(const FrameNumbers& numbers, int height) {
  return {numbers[0], {numbers[1], numbers[2], numbers[3]}, height};
}

/// How the caller writes places and distances.
///
/// A place is (x, y, floor), or in the order of an array's axes (floor, row, col). Places that are read may
/// leave out floor 0, and those that are written have a floor only if the grid has several.
struct Space {
  bool is_row_first = false;  ///< Meters are always (x, y).
  Units units = Units::cells;
  std::optional<Frame> frame;  ///< Never empty under `Units::world`.
  int width = 0;               ///< The grid's size, which a mask must have.
  int height = 0;
  int floors = 1;
  HexLayout hex = HexLayout::none;

  [[nodiscard]] Space in_units(nb::handle name) const;

  /// The same grid in (x, y) order, without its frame.
  [[nodiscard]] Space plain(Units plain_units = Units::cells) const {
    return {false, plain_units, std::nullopt, width, height, floors, hex};
  }

  [[nodiscard]] Endpoint endpoint(nb::handle place) const;
  [[nodiscard]] Cell cell(nb::handle place) const { return endpoint(place).cell(); }
  [[nodiscard]] std::vector<Endpoint> endpoints(nb::handle places) const;
  [[nodiscard]] std::vector<Cell> cells(nb::handle places) const;

  /// The cells of a boolean array of the grid's shape; nothing for any other value.
  [[nodiscard]] std::optional<std::vector<Cell>> mask(nb::handle value) const;
  [[nodiscard]] std::vector<Cell> cells_or_mask(nb::handle places, std::string_view what) const;
  [[nodiscard]] double to_cells(double distance) const;

  /// That of an array over the grid, or over some of its rows and columns.
  [[nodiscard]] Shape shape() const { return shape(height, width); }
  [[nodiscard]] Shape shape(int rows, int columns) const;
  void require_shape(const Shape& given, std::string_view what) const;

  /// The cell in such an array's column `x`, counting rows through all floors.
  [[nodiscard]] Cell cell_in_row(int x, int row) const { return {x, row % height, row / height}; }

  [[nodiscard]] Point center(Cell cell) const;

  /// How many numbers a place is written with.
  [[nodiscard]] std::size_t place_size() const { return floors > 1 ? 3 : 2; }

  [[nodiscard]] nb::tuple write(Cell cell) const;
  [[nodiscard]] nb::tuple write(Point plane, int floor) const;
  [[nodiscard]] OutputArray write(std::span<const Cell> cells) const;
  [[nodiscard]] OutputArray write(std::span<const Point> plane, std::span<const int> their_floors = {}) const;
  void append(std::vector<std::int64_t>& numbers, Cell cell) const;
  void append(std::vector<double>& numbers, Point plane, int floor) const;

  /// The cell, or in real units its center.
  [[nodiscard]] nb::tuple write_place(Cell cell) const;
  [[nodiscard]] OutputArray write_places(std::span<const Cell> cells) const;

  /// A point's two coordinates, in the caller's order and units.
  [[nodiscard]] Point along_axes(Point plane) const;
  [[nodiscard]] double from_cells(double distance) const;

  [[nodiscard]] std::optional<FrameNumbers> frame_numbers() const;

 private:
  [[nodiscard]] bool are_places_reversed() const { return is_row_first && units != Units::world; }
  [[nodiscard]] Endpoint endpoint_at(std::span<const double> numbers) const;
  [[noreturn]] void reject_place(nb::handle place) const;
};

std::vector<Query> read_pairs(const Space& space, nb::handle start_places, nb::handle goal_places);

/// Any real number, NumPy's too.
double read_number(nb::handle value, std::string_view what);

/// A number that is too large becomes infinite, for the core to refuse.
inline float to_float(double number) {
  return std::abs(number) > std::numeric_limits<float>::max() ? blocked : static_cast<float>(number);
}

/// An argument that is one number for all of some items, or one for each.
class OneOrEach {
 public:
  OneOrEach() = default;
  OneOrEach(nb::handle value, std::string_view what);

  [[nodiscard]] std::size_t size() const { return numbers_.size(); }

  /// That of item `index` of `count`, or `otherwise` if none was given.
  [[nodiscard]] double at(std::size_t index, std::size_t count, std::string_view item,
                          double otherwise = 0) const;

 private:
  std::vector<double> numbers_;
  std::string_view what_;  // static
};

}  // namespace python
}  // namespace taut
