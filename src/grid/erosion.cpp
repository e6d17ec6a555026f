#include "grid/erosion.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace taut::detail {

Erosion::Erosion(std::vector<Bar> shape) : shape_(std::move(shape)) {
  for (const Bar bar : shape_) box_ = enclosing(box_, {bar.first, bar.row, bar.last - bar.first + 1, 1});
}

void Erosion::erode(const BitPlane& free, Rect places, BitPlane& fits) {
  // More words are read than written, since whatever lies past the ends of `words_` counts as blocked.
  const int first_written = places.x / word_bits;
  const int end_written = words_for(right_of(places));
  const int first_read = std::max(0, first_written - words_for(box_.width - 1));
  const int end_read = std::min(words_for(free.width()), end_written + words_for(box_.width - 1));
  for (int y = places.y; y < bottom_of(places); ++y) {
    const bool is_inside = y + box_.y >= 0 && y + bottom_of(box_) <= free.height();
    words_.assign(static_cast<std::size_t>(end_read - first_read), is_inside ? all_bits : 0);
    if (is_inside) erode_row(free, first_read, y);
    std::copy_n(words_.begin() + (first_written - first_read), end_written - first_written,
                fits.row(y) + first_written);
  }
}

/// As in Horner's rule: after each bar's row is included, the result is eroded sideways by only the columns
/// that the bar has beyond the next one.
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
