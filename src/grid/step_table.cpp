#include "grid/step_table.hpp"

#include <algorithm>
#include <cstring>

#include "grid/half_lattice.hpp"

namespace taut::detail {
namespace {

bool is_all(const StepWords& words, Word value) {
  Word differing = 0;
  for (const Word word : words) differing |= word ^ value;
  return differing == 0;
}

}  // namespace

StepTable::StepTable(Ground ground, const Layout& layout, StepRule rule)
    : layout_(layout), rule_(rule), steps_(layout.size() + Layout::overread) {
  update(ground, ground.extent);
}

void StepTable::update(Ground ground, Rect area) {
  const Rect vertices = overlap(grown(area, 1), {0, 0, layout_.width() + 1, layout_.height() + 1});
  for (int y = vertices.y; y < bottom_of(vertices); ++y) {
    // Whole words of the map make every shift a constant.
    for (int block = vertices.x / word_bits; block < words_for(right_of(vertices)); ++block) {
      const int x = block * word_bits;
      StepWords words = legal_steps(ground, rule_, x, y);
      // Two transposes turn a word for each direction into a byte for each vertex. Solid rock and open
      // ground, which most maps are made of, look the same either way.
      if (!is_all(words, 0) && !is_all(words, all_bits)) {
        transpose<1>(words);
        transpose<8>(words);
      }
      std::uint8_t* const steps = &steps_[layout_.id(x, y)];
      const auto count = static_cast<std::size_t>(layout_.width() + 1 - x);
      if (count >= sizeof words) {
        for (std::size_t i = 0; i < words.size(); ++i)
          std::memcpy(steps + i * sizeof(Word), &words[i], sizeof(Word));
      } else {
        const StepWords last = words;
        std::memcpy(steps, last.data(), count);
      }
    }
  }
  if (rule_ == StepRule::through_gaps)
    ground.half_lattice->add_gap_steps(whole_words_of(vertices), layout_, steps_.data());
}

}  // namespace taut::detail
