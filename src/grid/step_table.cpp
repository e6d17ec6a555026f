#include "grid/step_table.hpp"

#include <algorithm>
#include <cstring>

namespace taut::detail {
namespace {

bool is_all(const StepWords& words, Word value) {
  Word differing = 0;
  for (const Word word : words) differing |= word ^ value;
  return differing == 0;
}

}  // namespace

StepTable::StepTable(Ground ground, const Layout& layout, StepRule rule)
    : layout_(layout), rule_(rule), steps_(layout.size()) {
  update(ground, layout.bounds());
}

void StepTable::update(Ground ground, Rect area) {
  const Rect vertices = overlap(grown(area, 1), {0, 0, layout_.width() + 1, layout_.height() + 1});
  for (int y = vertices.y; y < bottom_of(vertices); ++y) {
    for (int x = vertices.x; x < right_of(vertices); x += word_bits) {
      StepWords words = legal_steps(ground, rule_, x, y);
      // Two transposes turn a word for each direction into a byte for each vertex. Solid rock and open
      // ground, which most maps are made of, look the same either way.
      if (!is_all(words, 0) && !is_all(words, all_bits)) {
        transpose(words);
        for (Word& word : words) word = transposed_bytes(word);
      }
      std::uint8_t* const steps = &steps_[layout_.id(x, y)];
      if (right_of(vertices) - x >= word_bits) {
        std::memcpy(steps, words.data(), word_bits);
      } else {
        std::memcpy(steps, words.data(), static_cast<std::size_t>(right_of(vertices) - x));
      }
    }
  }
}

}  // namespace taut::detail
