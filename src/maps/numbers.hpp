#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string_view>

namespace taut::detail {

constexpr bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }

inline std::optional<std::int64_t> to_integer(std::string_view text) {
  std::int64_t value = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error != std::errc{} || stop != end) return std::nullopt;
  return value;
}

/// Takes a decimal number off the front of the text, and gives the nearest double, whatever the locale. Its
/// mark is a point, or `other_mark`. It fails on a number that is out of range.
bool take_decimal(std::string_view& text, char other_mark, double& value);

/// The decimal number, with a point or a comma, that is the whole text.
inline std::optional<double> to_decimal(std::string_view text) {
  double value = 0;
  return take_decimal(text, ',', value) && text.empty() ? std::optional(value) : std::nullopt;
}

}  // namespace taut::detail
