#include "grid/erosion.hpp"

#include <algorithm>
#include <cstddef>

namespace taut::detail {

Rect Erosion::update(const BitPlane& free, Rect changed, BitPlane& fits) {
  const Rect bounds{0, 0, free.width(), free.height()};
  const auto [top, bottom] =
      std::minmax_element(shape_.begin(), shape_.end(), [](Bar a, Bar b) { return a.row < b.row; });
  const int reach = shape_.front().last - shape_.front().first;
  const Rect area = overlap({changed.x - shape_.front().last, changed.y - bottom->row, changed.width + reach,
                             changed.height + bottom->row - top->row},
                            bounds);

  // Whole words are written. More are read, since whatever lies past the ends of `words_` counts as blocked.
  const int first_written = area.x / word_bits;
  const int end_written = words_for(right_of(area));
  const int first_read = std::max(0, first_written - words_for(reach));
  const int end_read = std::min(words_for(bounds.width), end_written + words_for(reach));
  for (int y = area.y; y < bottom_of(area); ++y) {
    const bool is_inside = y + top->row >= 0 && y + bottom->row < bounds.height;
    words_.assign(static_cast<std::size_t>(end_read - first_read), is_inside ? all_bits : 0);
    if (is_inside) erode_row(free, first_read, y);
    std::copy_n(words_.begin() + (first_written - first_read), end_written - first_written,
                fits.row(y) + first_written);
  }
  return area;
}

/// As in Horner's rule, each bar is eroded along with all the later ones, and so only by what it adds to
/// them.
void Erosion::erode_row(const BitPlane& free, int first_word, int y) {
  for (std::size_t i = 0; i < shape_.size(); ++i) {
    const Word* const cells = free.row(y + shape_[i].row) + first_word;
    for (std::size_t word = 0; word < words_.size(); ++word) words_[word] &= cells[word];
    const Bar next = i + 1 < shape_.size() ? shape_[i + 1] : Bar{};
    erode_sideways(next.first - shape_[i].first, shape_[i].last - next.last);
  }
}

/// Keeps the bits that have so many set bits to their left, and so many to their right.
void Erosion::erode_sideways(int leftward, int rightward) {
  for (; leftward > 0; --leftward) {
    Word carry = 0;
    for (Word& word : words_) word &= word << 1U | std::exchange(carry, word >> 63U);
  }
  for (; rightward > 0; --rightward) {
    for (std::size_t i = 0; i < words_.size(); ++i)
      words_[i] &= words_[i] >> 1U | (i + 1 < words_.size() ? words_[i + 1] << 63U : 0);
  }
}

}  // namespace taut::detail
