#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "taut/coordinates.hpp"
#include "taut/grid.hpp"

namespace taut::test {

/// A plain table of costs, so that the reference relies on nothing that `Grid` does.
class Map {
 public:
  Map(int width, int height, float cost = 1);
  explicit Map(const Grid& grid);

  /// Rows are split by '/'. '#' is blocked, a digit is a cost, 'r' costs 0.25, 'h' 0.5 and any other mark 1.
  explicit Map(std::string_view drawing);

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] const std::vector<float>& costs() const { return costs_; }

  [[nodiscard]] bool contains(Cell cell) const {
    return cell.x >= 0 && cell.y >= 0 && cell.x < width_ && cell.y < height_;
  }
  [[nodiscard]] float cost(Cell cell) const {
    return contains(cell) ? costs_[cell.y * width_ + cell.x] : blocked;
  }
  [[nodiscard]] bool is_free(Cell cell) const { return cost(cell) != blocked; }
  void set(Cell cell, float cost) { costs_[cell.y * width_ + cell.x] = cost; }

  /// Whether its cells are the places of an agent with a size, which pays for the dearer of two that it is
  /// between.
  [[nodiscard]] bool is_for_rectangle() const { return is_for_rectangle_; }
  void set_for_rectangle(bool is_for_rectangle) { is_for_rectangle_ = is_for_rectangle; }

  [[nodiscard]] bool is_uniform() const;
  [[nodiscard]] Map transposed() const;
  [[nodiscard]] Grid to_grid() const { return Grid::from_costs(width_, height_, costs_); }
  [[nodiscard]] std::string drawing() const;

 private:
  int width_;
  int height_;
  std::vector<float> costs_;
  bool is_for_rectangle_ = false;
};

/// The cell of a drawing that holds this mark, such as 'S'.
[[nodiscard]] Endpoint find_mark(std::string_view drawing, char mark);

[[nodiscard]] Endpoint transposed(Endpoint endpoint);

}  // namespace taut::test
