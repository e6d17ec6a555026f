#include "maps/alphabet.hpp"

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

std::optional<char> Alphabet::letter(const Grid& grid, Cell cell) const {
  const float cost = grid.cost(cell);
  if (const std::uint8_t own = grid.terrain(cell); legend_[own] == cost) return static_cast<char>(own);
  for (const char letter : letters_) {
    if (legend_[static_cast<unsigned char>(letter)] == cost) return letter;
  }
  return std::nullopt;
}

Result<std::string> Alphabet::format(const Grid& grid, std::string header) const {
  const int width = grid.width();
  const int height = grid.height();
  std::string text = std::move(header);
  text.reserve(text.size() + static_cast<std::size_t>(width + 1) * height);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const std::optional<char> found = letter(grid, {x, y});
      if (!found) {
        return MapError{"the cost of cell " + std::to_string(x) + "," + std::to_string(y) +
                        " would be lost: " + std::string(description_)};
      }
      text += *found;
    }
    text += '\n';
  }
  return text;
}

MapError too_large(const std::string& size, std::size_t line) {
  return {"the map " + size + ", and the limits are " + std::to_string(Grid::max_side) +
              " cells a side and " + std::to_string(Grid::max_cells) + " in all",
          line};
}

}  // namespace taut::detail
