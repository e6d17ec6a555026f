// How a world file spells a cost and a terrain.

#include <algorithm>
#include <array>
#include <cstdio>
#include <limits>

#include "maps/errors.hpp"
#include "maps/world_parts.hpp"
#include "taut/maps/reading.hpp"

namespace taut::detail {

std::optional<float> cost_in_json(const Json& json) {
  constexpr double rounds_to_infinity = 0x1.ffffffp127;
  if (const auto* word = json.as<std::string>(); word != nullptr && *word == "blocked") return blocked;
  const auto* const number = json.as<double>();
  if (number == nullptr || !(*number > 0 && *number < rounds_to_infinity)) return std::nullopt;
  const auto cost = static_cast<float>(std::min<double>(*number, std::numeric_limits<float>::max()));
  return cost > 0 ? std::optional(cost) : std::nullopt;
}

float read_world_cost(const JsonCursor& cost) {
  if (const std::optional<float> value = cost_in_json(cost.json())) return *value;
  cost.expect("a positive cost that fits a 32-bit float, or \"blocked\"");
  return blocked;
}

Json json_from_cost(float cost) {
  if (cost == blocked) return {std::string("blocked")};
  for (int precision = 1; precision < std::numeric_limits<float>::max_digits10; ++precision) {
    std::array<char, 32> digits{};
    std::snprintf(digits.data(), digits.size(), "%.*g", precision, static_cast<double>(cost));
    Json shorter{to_decimal(digits.data()).value_or(0)};
    if (cost_in_json(shorter) == cost) return shorter;
  }
  return {static_cast<double>(cost)};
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
