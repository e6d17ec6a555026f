#include "maps/errors.hpp"

#include <array>
#include <cstdio>

#include "maps/text.hpp"

namespace taut::detail {

MapError too_large(const std::string& size, std::size_t line) {
  return {.cause = "the map " + size + ", and the limits are " + std::to_string(Grid::max_side) +
                   " cells a side and " + std::to_string(Grid::max_cells) + " in all",
          .line = line,
          .is_too_large = true};
}

std::optional<MapError> check_map_size(std::int64_t width, std::int64_t height) {
  if (Grid::fits(width, height)) return std::nullopt;
  if (width <= 0 || height <= 0) return MapError{"the map is empty: its size is " + size_text(width, height)};
  return too_large("is " + size_text(width, height), 0);
}

MapError lost_cost(Cell cell, std::string_view format) {
  return {"the cost of " + cell_text(cell) + " would be lost: " + std::string(format)};
}

std::string cell_text(Cell cell) { return "cell " + std::to_string(cell.x) + "," + std::to_string(cell.y); }

std::string number_text(double number) {
  std::array<char, 32> digits{};
  std::snprintf(digits.data(), digits.size(), "%.9g", number);
  return digits.data();
}

}  // namespace taut::detail
