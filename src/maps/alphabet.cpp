#include "maps/alphabet.hpp"

#include <algorithm>
#include <cstdint>

#include "maps/grid_rows.hpp"
#include "taut/huge_pages.hpp"

namespace taut::detail {

Alphabet::Alphabet(std::initializer_list<std::pair<std::string_view, float>> letters_and_costs,
                   std::string_view description)
    : description_(description) {
  letters_.fill(letters_and_costs.begin()->first.front());
  std::size_t count = 0;
  for (const auto& [letters, cost] : letters_and_costs) {
    for (const char letter : letters) {
      letters_[count++] = letter;
      legend_[static_cast<unsigned char>(letter)] = cost;
    }
  }
}

std::optional<MapError> Alphabet::check(const Lines& row) const {
  // Comparing with every letter vectorizes, and so beats a lookup table.
  const std::string_view text = row.text();
  std::uint8_t are_known = 1;
  for (const char cell : text) {
    std::uint8_t is_known = 0;
    for (const char letter : letters_) is_known |= cell == letter ? 1 : 0;
    are_known &= is_known;
  }
  if (are_known != 0) return std::nullopt;
  const std::size_t column = text.find_first_not_of(std::string_view(letters_.data(), letters_.size()));
  return MapError{quote(text.substr(column, 1)) + " is not a terrain: " + std::string(description_),
                  row.number(), row.indent() + column + 1};
}

Result<std::string> Alphabet::format(const Grid& grid, std::string header) const {
  if (auto error = check_is_plain(grid)) return *error;
  constexpr char no_letter = 0;
  std::array<char, 256> default_letters{};  // by whole cost
  std::array<int, 256> letter_costs{};      // by letter
  letter_costs.fill(-1);
  for (const unsigned char letter : letters_) {
    letter_costs[letter] = legend_[letter] == blocked ? GridRows::wall : static_cast<int>(legend_[letter]);
    char& default_letter = default_letters[letter_costs[letter]];
    if (default_letter == no_letter) default_letter = static_cast<char>(letter);
  }
  GridRows rows(grid);
  std::string line(static_cast<std::size_t>(grid.width()) + 1, '\n');
  std::string text = std::move(header);
  reserve_huge_pages(text, text.size() + line.size() * grid.height());
  for (int y = 0; y < grid.height(); ++y) {
    const std::span<const std::uint8_t> costs = rows.whole_costs(y);
    const std::span<const std::uint8_t> terrain = rows.terrain(y);
    std::transform(costs.begin(), costs.end(), terrain.begin(), line.begin(),
                   [&](std::uint8_t cost, std::uint8_t letter) {
                     const char default_letter = default_letters[cost];
                     return letter_costs[letter] == cost ? static_cast<char>(letter) : default_letter;
                   });
    if (const std::size_t x = line.find(no_letter); x != std::string::npos)
      return lost_cost({static_cast<int>(x), y}, description_);
    text += line;
  }
  return text;
}

}  // namespace taut::detail
