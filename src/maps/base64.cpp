#include "maps/base64.hpp"

#include <array>

namespace taut::detail {
namespace {

constexpr std::string_view base64_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::uint8_t no_base64_digit = 64;

constexpr std::array<std::uint8_t, 256> base64_values = [] {
  std::array<std::uint8_t, 256> values{};
  for (std::uint8_t& value : values) value = no_base64_digit;
  for (std::uint8_t value = 0; value < no_base64_digit; ++value)
    values[static_cast<unsigned char>(base64_digits[value])] = value;
  return values;
}();

std::string_view without_padding(std::string_view text) {
  return text.substr(0, text.find_last_not_of('=') + 1);
}

}  // namespace

std::string to_base64(std::span<const std::uint8_t> bytes) {
  std::string text((bytes.size() + 2) / 3 * 4, '=');
  char* digit = text.data();
  unsigned bits = 0;
  unsigned count = 0;
  for (const std::uint8_t byte : bytes) {
    bits = bits << 8U | byte;
    for (count += 8; count >= 6; count -= 6) *digit++ = base64_digits[(bits >> (count - 6)) % 64];
  }
  if (count > 0) *digit = base64_digits[(bits << (6 - count)) % 64];
  return text;
}

std::size_t base64_size(std::string_view text) { return without_padding(text).size() * 3 / 4; }

bool from_base64(std::string_view text, std::span<std::uint8_t> bytes) {
  if (base64_size(text) != bytes.size()) return false;
  std::uint8_t* byte = bytes.data();
  unsigned bits = 0;
  unsigned count = 0;
  for (const unsigned char digit : without_padding(text)) {
    if (base64_values[digit] == no_base64_digit) return false;
    bits = bits << 6U | base64_values[digit];
    count += 6;
    if (count < 8) continue;
    count -= 8;
    *byte++ = static_cast<std::uint8_t>(bits >> count);
  }
  return true;
}

}  // namespace taut::detail
