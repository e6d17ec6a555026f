#include "taut/mask.hpp"

#include <algorithm>
#include <cstring>
#include <stdexcept>

#include "grid/fail.hpp"

namespace taut {

std::vector<Cell> cells_in_mask(int width, std::span<const std::uint8_t> mask) {
  if (width <= 0 || mask.size() % static_cast<std::size_t>(width) != 0)
    detail::fail<std::invalid_argument>("a mask must have one value for each cell");
  std::vector<Cell> cells;
  int y = 0;
  for (const std::uint8_t* row = mask.data(); row != mask.data() + mask.size(); row += width, ++y) {
    // Most of a mask is 0, so it is skipped a word at a time.
    constexpr int word_bytes = sizeof(std::uint64_t);
    for (int first = 0; first < width; first += word_bytes) {
      std::uint64_t word = 1;
      if (first + word_bytes <= width) std::memcpy(&word, row + first, word_bytes);
      for (int x = first; word != 0 && x < std::min(first + word_bytes, width); ++x) {
        if (row[x] != 0) cells.push_back({x, y});
      }
    }
  }
  return cells;
}

}  // namespace taut
