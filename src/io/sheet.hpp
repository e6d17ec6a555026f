#pragma once

#include <optional>
#include <vector>

#include "taut/grid.hpp"

namespace taut::detail {

/// Where the floors of a grid lie in a picture: side by side in rows, whole cells apart.
class Sheet {
 public:
  explicit Sheet(const Grid& grid);

  /// In cells, rounded up.
  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }

  /// The top left of a floor's plane, and a point of that plane.
  [[nodiscard]] Cell origin(int floor) const;
  [[nodiscard]] Point place(Point point, int floor) const;
  [[nodiscard]] Point center(Cell cell) const;

  /// A point that has no entry in `floors` is on floor 0.
  [[nodiscard]] std::vector<Point> place_all(const std::vector<Point>& points,
                                             const std::vector<int>& floors) const;

  /// The corners of a cell, clockwise.
  [[nodiscard]] std::vector<Point> outline(Cell cell) const;

  /// The cell under a point of the sheet, if there is one.
  [[nodiscard]] std::optional<Cell> cell_at(Point point) const;

  /// Above each floor of several there is a band of this height for its number.
  [[nodiscard]] int heading() const { return gap_; }

 private:
  const Grid& grid_;
  int gap_ = 0;
  int columns_ = 1;
  Cell pitch_;
  int width_ = 0;
  int height_ = 0;
};

}  // namespace taut::detail
