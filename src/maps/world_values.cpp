// How a world file spells a number, a cost, a place and a terrain.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <limits>

#include "maps/errors.hpp"
#include "maps/world_parts.hpp"
#include "taut/maps/reading.hpp"

namespace taut::detail {

std::optional<float> float_in_json(const Json& json) {
  constexpr double rounds_to_infinity = 0x1.ffffffp127;
  constexpr double largest = std::numeric_limits<float>::max();
  const auto* const number = json.as<double>();
  if (number == nullptr || !(std::abs(*number) < rounds_to_infinity)) return std::nullopt;
  return static_cast<float>(std::clamp(*number, -largest, largest));
}

std::optional<float> cost_in_json(const Json& json) {
  if (const auto* word = json.as<std::string>(); word != nullptr && *word == "blocked") return blocked;
  const std::optional<float> cost = float_in_json(json);
  return cost > 0.0F ? cost : std::nullopt;
}

float read_world_cost(const JsonCursor& cost) {
  if (const std::optional<float> value = cost_in_json(cost.json())) return *value;
  cost.expect(cost_form);
  return blocked;
}

Json json_from_float(float number) {
  for (int precision = 1; precision < std::numeric_limits<float>::max_digits10; ++precision) {
    std::array<char, 32> digits{};
    std::snprintf(digits.data(), digits.size(), "%.*g", precision, static_cast<double>(number));
    Json shorter{to_decimal(digits.data()).value_or(0)};
    if (float_in_json(shorter) == number) return shorter;
  }
  return {static_cast<double>(number)};
}

Json json_from_cost(float cost) { return cost == blocked ? Json{"blocked"} : json_from_float(cost); }

int read_floor_of(const JsonCursor& place, std::string_view what, const Grid& grid) {
  const std::size_t count = place.items(what).size();
  if (count != 2 && count != 3) place.expect(what);
  if (count != 3) return 0;
  if (grid.floors() == 1 && place[2].number() != 0) place[2].expect("floor 0, the only one of this map");
  return static_cast<int>(place[2].whole(0, grid.floors() - 1));
}

Cell read_world_cell(const JsonCursor& cell, const Grid& grid) {
  const int floor = read_floor_of(cell, "a cell, [x, y] or [x, y, floor]", grid);
  return {static_cast<int>(cell[0].whole(0, grid.width() - 1)),
          static_cast<int>(cell[1].whole(0, grid.height() - 1)), floor};
}

Json json_from_place(Point point, int floor, const Grid& grid) {
  if (grid.floors() == 1 && floor == 0) return json_numbers({point.x, point.y});
  return json_numbers({point.x, point.y, static_cast<double>(floor)});
}

Json json_from_cell(Cell cell, const Grid& grid) {
  return json_from_place({static_cast<double>(cell.x), static_cast<double>(cell.y)}, cell.floor, grid);
}

std::uint8_t read_terrain_name(std::string_view name, const JsonCursor& place) {
  if (name.size() == 1) return static_cast<std::uint8_t>(name[0]);
  const std::int64_t number = name.starts_with('#') ? to_integer(name.substr(1)).value_or(-1) : -1;
  if (number >= 0 && number <= UINT8_MAX) return static_cast<std::uint8_t>(number);
  place.fail({quote(name) + " is not a terrain, which is a letter, or '#' and a number up to 255"});
  return 0;
}

}  // namespace taut::detail

namespace taut {

std::string terrain_name(std::uint8_t terrain) {
  const bool is_letter = terrain > ' ' && terrain <= '~';
  return is_letter ? std::string(1, static_cast<char>(terrain)) : '#' + std::to_string(terrain);
}

}  // namespace taut
