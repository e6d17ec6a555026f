#pragma once

#include <vector>

#include "grid/bit_plane.hpp"
#include "grid/rect.hpp"

namespace taut::detail {

/// Morphological erosion: finds the places where a shape covers only free cells, 64 places at a time.
class Erosion {
 public:
  /// The cells of a shape in one row, as offsets from its place. They include column 0.
  struct Bar {
    int row = 0;
    int first = 0;
    int last = 0;
  };

  /// Each bar must lie within the columns of the one before.
  explicit Erosion(std::vector<Bar> shape);

  /// The places at which the shape covers a cell of the area. They may reach past the map.
  [[nodiscard]] Rect places_covering(Rect cells) const {
    return {cells.x - (right_of(box_) - 1), cells.y - (bottom_of(box_) - 1), cells.width + box_.width - 1,
            cells.height + box_.height - 1};
  }

  /// The cells that the shape covers from some place of the area. They may reach past the map.
  [[nodiscard]] Rect cells_covered_from(Rect places) const {
    return {places.x + box_.x, places.y + box_.y, places.width + box_.width - 1,
            places.height + box_.height - 1};
  }

  /// Writes the whole words of `fits` that hold an area of the map.
  void erode(const BitPlane& free, Rect places, BitPlane& fits);

  /// Follows a change of the cells in `changed`, and gives the area of `fits` that may have changed.
  Rect update(const BitPlane& free, Rect changed, BitPlane& fits) {
    const Rect places = overlap(places_covering(changed), free.bounds());
    erode(free, places, fits);
    return places;
  }

 private:
  void erode_row(const BitPlane& free, int first_word, int y);
  void erode_sideways(int leftward, int rightward);

  std::vector<Bar> shape_;
  Rect box_;  // around the shape
  std::vector<Word> words_;
};

}  // namespace taut::detail
