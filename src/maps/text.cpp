#include "maps/text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace taut {

std::string MapError::message() const {
  if (line == 0) return cause;
  const std::string in_line = column == 0 ? "" : ", column " + std::to_string(column);
  return "line " + std::to_string(line) + in_line + ": " + cause;
}

namespace detail {

std::string_view without_byte_order_mark(std::string_view text) {
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  return text.substr(text.starts_with(mark) ? mark.size() : 0);
}

char line_end_of(std::string_view text) { return text.find('\n') == std::string_view::npos ? '\r' : '\n'; }

Lines::Lines(std::string_view text) : rest_(without_byte_order_mark(text)), line_end_(line_end_of(text)) {}

bool Lines::next() {
  constexpr std::string_view space = " \t\r";
  while (!rest_.empty()) {
    const std::string_view line = rest_.substr(0, rest_.find(line_end_));
    rest_.remove_prefix(std::min(line.size() + 1, rest_.size()));
    ++number_;
    indent_ = line.find_first_not_of(space);
    if (indent_ == std::string_view::npos) continue;
    text_ = line.substr(indent_, line.find_last_not_of(space) + 1 - indent_);
    return true;
  }
  return false;
}

std::optional<MapError> check_is_text(std::string_view bytes) {
  if (bytes.substr(0, 256).find('\0') == std::string_view::npos) return std::nullopt;
  return MapError{"the file is binary or UTF-16; save it as plain text, in ASCII or UTF-8"};
}

std::vector<std::string_view> split_fields(std::string_view line, std::string_view separators) {
  constexpr std::size_t max_bytes = 8192;
  if (line.size() > max_bytes) return {line};
  std::array<bool, 256> is_separator{};
  for (const unsigned char separator : separators) is_separator[separator] = true;
  std::vector<std::string_view> fields;
  fields.reserve(16);
  for (std::size_t begin = 0, end = 0; begin < line.size(); begin = ++end) {
    while (end < line.size() && !is_separator[static_cast<unsigned char>(line[end])]) ++end;
    if (end > begin) fields.push_back(line.substr(begin, end - begin));
  }
  return fields;
}

bool is_keyword(std::string_view word, std::string_view keyword) {
  return std::equal(word.begin(), word.end(), keyword.begin(), keyword.end(),
                    [](char letter, char lower) { return letter == lower || letter == lower - 'a' + 'A'; });
}

std::string bare_name(std::string_view name) {
  std::string bare;
  for (const char letter : name) {
    if (letter >= 'A' && letter <= 'Z') bare += static_cast<char>(letter - 'A' + 'a');
    if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) bare += letter;
  }
  return bare;
}

bool is_one_of(std::string_view name, std::string_view words) {
  return words.find(std::string(1, ' ').append(bare_name(name)).append(1, ' ')) != std::string_view::npos;
}

std::string_view trimmed(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::optional<std::int64_t> to_integer(std::string_view text) {
  std::int64_t value = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error != std::errc{} || stop != end) return std::nullopt;
  return value;
}

// Not every standard library has from_chars for doubles, and strtod follows the locale.
std::optional<double> to_decimal(std::string_view text) {
  if (const auto whole = to_integer(text)) return static_cast<double>(*whole);
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  double digits = 0;
  const auto take_digits = [&] {
    std::size_t count = 0;
    for (; count < text.size() && text[count] >= '0' && text[count] <= '9'; ++count)
      digits = 10 * digits + (text[count] - '0');
    text.remove_prefix(count);
    return static_cast<double>(count);
  };
  const double whole_digits = take_digits();
  if (text.starts_with('.') || text.starts_with(',')) text.remove_prefix(1);
  double exponent = -take_digits();
  if (whole_digits == 0 && exponent == 0) return std::nullopt;
  if (!text.empty()) {
    const auto power = to_integer(text.substr(text.substr(1).starts_with('+') ? 2 : 1));
    if (!power || (text[0] != 'e' && text[0] != 'E')) return std::nullopt;
    exponent += static_cast<double>(*power);
  }
  const double value = exponent < 0 ? digits / std::pow(10, -exponent) : digits * std::pow(10, exponent);
  if (!std::isfinite(value) || (value == 0 && digits != 0)) return std::nullopt;
  return negative ? -value : value;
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

}  // namespace detail
}  // namespace taut
