#pragma once

#include <utility>
#include <vector>

#include "grid/bit_plane.hpp"
#include "grid/rect.hpp"

namespace taut::detail {

/// Finds the places where a shape covers only free cells, 64 places at a time.
class Erosion {
 public:
  /// The cells of a shape in one row, as offsets from its place. They include column 0.
  struct Bar {
    int row = 0;
    int first = 0;
    int last = 0;
  };

  /// Each bar must lie within the columns of the one before.
  explicit Erosion(std::vector<Bar> shape) : shape_(std::move(shape)) {}

  /// Follows a change of the cells in `changed`, and gives the area of `fits` that may have changed.
  Rect update(const BitPlane& free, Rect changed, BitPlane& fits);

 private:
  void erode_row(const BitPlane& free, int first_word, int y);
  void erode_sideways(int leftward, int rightward);

  std::vector<Bar> shape_;
  std::vector<Word> words_;
};

}  // namespace taut::detail
