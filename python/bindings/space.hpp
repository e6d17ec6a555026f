#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "common.hpp"
#include "taut/frame.hpp"
#include "taut/maps/queries.hpp"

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
struct Space {
  bool is_row_first = false;  ///< Meters are always (x, y).
  Units units = Units::cells;
  std::optional<Frame> frame;  ///< Never empty under `Units::world`.
  int width = 0;               ///< The grid's size, which a mask must have.
  int height = 0;

  [[nodiscard]] Space in_units(nb::handle name) const;

  [[nodiscard]] Endpoint endpoint(nb::handle pair) const;
  [[nodiscard]] Cell cell(nb::handle pair) const { return endpoint(pair).cell(); }
  [[nodiscard]] std::vector<Endpoint> endpoints(nb::handle pairs) const;
  [[nodiscard]] std::vector<Cell> cells(nb::handle pairs) const;

  /// Pairs, or a boolean array of the grid's shape.
  [[nodiscard]] std::vector<Cell> cells_or_mask(nb::handle places) const;
  [[nodiscard]] double to_cells(double distance) const;

  [[nodiscard]] std::pair<int, int> write(Cell cell) const;
  [[nodiscard]] Point write(Point plane) const;
  [[nodiscard]] OutputArray write(std::span<const Cell> cells) const;
  [[nodiscard]] OutputArray write(std::span<const Point> plane) const;
  [[nodiscard]] double from_cells(double distance) const;

  [[nodiscard]] std::optional<FrameNumbers> frame_numbers() const;

 private:
  [[nodiscard]] Endpoint endpoint_at(double first, double second) const;
};

/// Any real number, NumPy's too.
double read_number(nb::handle value, std::string_view what);

}  // namespace python
}  // namespace taut
