#include "taut/maps/reading.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <cstring>

namespace taut::reading {
namespace {

/// A double holds these powers of ten, and whole numbers of this many digits, exactly.
constexpr std::array exact_tens{1e0, 1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};
constexpr std::size_t exact_digits = 15;

bool take_one_of(std::string_view& text, char one, char other) {
  const bool is_there = text.starts_with(one) || text.starts_with(other);
  if (is_there) text.remove_prefix(1);
  return is_there;
}

bool take_is_negative(std::string_view& text) {
  const bool is_negative = text.starts_with('-');
  take_one_of(text, '-', '+');
  return is_negative;
}

/// Appends the digits to `number`, which wraps around if they are many.
std::string_view take_digits(std::string_view& text, std::uint64_t& number) {
  std::size_t count = 0;
  for (; count < text.size() && is_digit(text[count]); ++count) number = 10 * number + (text[count] - '0');
  const std::string_view digits(text.data(), count);
  text.remove_prefix(count);
  return digits;
}

/// Spells the number with no decimal mark, 1.25 as 125e-2, since the mark that `strtod` expects depends on
/// the locale.
bool round_to_double(std::string_view whole, std::string_view fraction, std::int64_t exponent,
                     double& value) {
  constexpr std::size_t max_digits = 400;
  std::array<char, max_digits + 24> text;
  if (whole.size() + fraction.size() > max_digits) return false;
  char* end = std::copy(fraction.begin(), fraction.end(), std::copy(whole.begin(), whole.end(), text.data()));
  *end++ = 'e';
  end = std::to_chars(end, &text.back(), exponent - static_cast<std::int64_t>(fraction.size())).ptr;
#ifdef __cpp_lib_to_chars
  return std::from_chars(text.data(), end, value).ec == std::errc{};
#else
  *end = '\0';
  value = std::strtod(text.data(), nullptr);
  return std::isfinite(value) && (value != 0 || text[std::strspn(text.data(), "0")] == 'e');
#endif
}

}  // namespace

bool take_decimal(std::string_view& text, char other_mark, double& value) {
  std::string_view rest = text;
  const bool is_negative = take_is_negative(rest);
  std::uint64_t digits = 0;
  const std::string_view whole = take_digits(rest, digits);
  const std::string_view fraction = take_one_of(rest, '.', other_mark) ? take_digits(rest, digits) : "";
  if (whole.empty() && fraction.empty()) return false;

  std::int64_t exponent = 0;
  if (take_one_of(rest, 'e', 'E')) {
    const int sign = take_is_negative(rest) ? -1 : 1;
    std::uint64_t power = 0;
    const std::size_t count = take_digits(rest, power).size();
    if (count == 0 || count > exact_digits) return false;
    exponent = sign * static_cast<std::int64_t>(power);
  }
  if (exponent == 0 && whole.size() + fraction.size() <= exact_digits) {
    value = static_cast<double>(digits) / exact_tens[fraction.size()];
  } else if (!round_to_double(whole, fraction, exponent, value)) {
    return false;
  }
  if (is_negative && value != 0) value = -value;
  text = rest;
  return true;
}

}  // namespace taut::reading
