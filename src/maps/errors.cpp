#include "maps/errors.hpp"

#include <array>
#include <cmath>
#include <cstdio>

#include "grid/grid_state.hpp"
#include "grid/lean.hpp"

namespace taut {

std::string MapError::message() const {
  if (line == 0) return cause;
  const std::string in_line = column == 0 ? "" : ", column " + std::to_string(column);
  return "line " + std::to_string(line) + in_line + ": " + cause;
}

namespace detail {

MapError lost_cost(Cell cell, std::string_view format) {
  return {"the cost of " + cell_text(cell) + " would be lost: " + std::string(format)};
}

std::string cell_text(Cell cell) {
  const std::string floor = cell.floor == 0 ? "" : std::to_string(cell.floor).insert(0, 1, ',');
  return "cell " + std::to_string(cell.x) + "," + std::to_string(cell.y) + floor;
}

std::string number_text(double number) {
  std::array<char, 32> digits{};
  const bool is_whole = number == std::floor(number);
  std::snprintf(digits.data(), digits.size(), "%.*g", is_whole ? 17 : 9, number);
  return digits.data();
}

}  // namespace detail
}  // namespace taut

namespace taut::reading {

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

std::optional<MapError> check_is_plain(const Grid& grid) {
  if (detail::is_lean()) return std::nullopt;
  std::string lost;
  const auto add = [&](bool is_lost, const std::string& what) {
    if (is_lost) lost += (lost.empty() ? "" : " and ") + what;
  };
  add(grid.floors() > 1, std::to_string(grid.floors()) + " floors");
  add(grid.state().structure.has_closed_sides(), "thin walls or one-way sides");
  add(!grid.links().empty(), "links");
  add(grid.hex() != HexLayout::none, "hexes");
  add(grid.wrap() != Wrap::none, "a border that wraps");
  add(!grid.heights().empty(), "heights");
  if (lost.empty()) return std::nullopt;
  return MapError{"the map has " + lost + ", which only a world file (.json) holds"};
}

std::string quote(std::string_view text) {
  constexpr std::size_t max_bytes = 40;
  constexpr std::string_view hex = "0123456789ABCDEF";
  std::string quoted = "'";
  for (const unsigned char byte : text.substr(0, max_bytes)) {
    if (byte >= ' ' && byte <= '~') {
      quoted += static_cast<char>(byte);
    } else if (byte == '\t') {
      quoted += "\\t";
    } else {
      quoted += {'\\', 'x', hex[byte / 16], hex[byte % 16]};
    }
  }
  return quoted + (text.size() > max_bytes ? "...'" : "'");
}

std::string size_text(std::int64_t width, std::int64_t height) {
  return std::to_string(width) + "×" + std::to_string(height);
}

}  // namespace taut::reading
