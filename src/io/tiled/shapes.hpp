#pragma once

#include <cstdint>
#include <vector>

#include "io/tiled/document.hpp"
#include "taut/coordinates.hpp"

namespace taut::detail::tiled {

/// A polygon, or a line through some points.
struct Outline {
  std::vector<Point> points;
  bool is_closed = true;
};

Outline rectangle(double width, double height);

/// The shape of an object that is not a tile, in the pixels of what holds it. A point or a text has none.
Outline outline_of(Node object);

/// Turns an outline by the object's rotation, and moves it to the object's position.
void place_as(Node object, Outline& outline);

/// One letter a cell, `.` or `@`.
class Walls {
 public:
  Walls(int width, int height);

  void block(Cell cell) { letters_[static_cast<std::size_t>(cell.y) * width_ + cell.x] = '@'; }

  /// Blocks every cell that the outline, given in cells, reaches into.
  void block(const Outline& outline);

  [[nodiscard]] const std::vector<std::uint8_t>& letters() const { return letters_; }

 private:
  void block_along(Point from, Point to);
  void block_inside(const std::vector<Point>& polygon);
  void block_between(int y, double left, double right);
  void spend(std::int64_t steps);

  int width_;
  int height_;
  std::int64_t steps_left_;  // Few bytes can describe very many large shapes.
  std::vector<std::uint8_t> letters_;
};

}  // namespace taut::detail::tiled
