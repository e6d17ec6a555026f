#include "grid/step_table.hpp"

#include <algorithm>
#include <cstring>

namespace taut::detail {

StepTable::StepTable(Ground ground, const Layout& layout, StepRule rule)
    : layout_(layout), rule_(rule), steps_(layout.size()) {
  update(ground, layout.bounds());
}

void StepTable::update(Ground ground, Rect area) {
  const Rect vertices = overlap(grown(area, 1), {0, 0, layout_.width() + 1, layout_.height() + 1});
  for (int y = vertices.y; y < bottom_of(vertices); ++y) {
    for (int x = vertices.x; x < right_of(vertices); x += word_bits) {
      // Two transposes turn a word for each direction into a byte for each vertex.
      StepWords words = legal_steps(ground, rule_, x, y);
      transpose(words);
      for (Word& word : words) word = transposed_bytes(word);
      const auto count = static_cast<std::size_t>(std::min(word_bits, right_of(vertices) - x));
      std::memcpy(&steps_[layout_.id(x, y)], words.data(), count);
    }
  }
}

}  // namespace taut::detail
