#include "maps/alphabet.hpp"

#include <cstdint>

#include "grid/grid_state.hpp"

namespace taut::detail {

Alphabet::Alphabet(std::initializer_list<std::pair<std::string_view, float>> letters_and_costs,
                   std::string_view description)
    : description_(description) {
  for (const auto& [letters, cost] : letters_and_costs) {
    letters_ += letters;
    for (const unsigned char letter : letters) legend_[letter] = cost;
  }
}

std::optional<MapError> Alphabet::check(const Lines& row) const {
  const std::string_view text = row.text();
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (legend_[static_cast<unsigned char>(text[i])] != unknown) continue;
    return MapError{quote(text.substr(i, 1)) + " is not a terrain: " + std::string(description_),
                    row.number(), row.indent() + i + 1};
  }
  return std::nullopt;
}

char Alphabet::usual_letter(float cost) const {
  for (const char letter : letters_) {
    if (legend_[static_cast<unsigned char>(letter)] == cost) return letter;
  }
  return no_letter;
}

Result<std::string> Alphabet::format(const Grid& grid, std::string header) const {
  const GridState& state = grid.state();
  const int width = grid.width();
  const int height = grid.height();
  std::string text = std::move(header);
  const std::size_t header_size = text.size();
  text.resize(header_size + static_cast<std::size_t>(width + 1) * height, '\n');
  for (int y = 0; y < height; ++y) {
    char* row = &text[header_size + static_cast<std::size_t>(width + 1) * y];
    const std::size_t first_cell = static_cast<std::size_t>(width) * y;
    for (int x = 0; x < width; ++x) {
      const float cost = state.surface.cost({x, y});
      const std::uint8_t own = state.terrain.empty() ? 0 : state.terrain[first_cell + x];
      row[x] = legend_[own] == cost ? static_cast<char>(own) : usual_letter(cost);
      if (row[x] != no_letter) continue;
      return lost_cost({x, y}, description_);
    }
  }
  return text;
}

}  // namespace taut::detail
