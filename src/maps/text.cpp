#include "maps/text.hpp"

#include <algorithm>

namespace taut::detail {

char line_end_of(std::string_view text) { return text.find('\n') == std::string_view::npos ? '\r' : '\n'; }

Lines::Lines(std::string_view text) : rest_(without_byte_order_mark(text)), line_end_(line_end_of(text)) {}

bool Lines::next() {
  while (!rest_.empty()) {
    const std::string_view line = rest_.substr(0, rest_.find(line_end_));
    rest_.remove_prefix(std::min(line.size() + 1, rest_.size()));
    ++number_;
    text_ = trimmed(line);
    indent_ = static_cast<std::size_t>(text_.data() - line.data());
    if (!text_.empty()) return true;
  }
  return false;
}

std::size_t max_query_rows(std::string_view text) {
  constexpr std::size_t shortest_row = 8;
  const char line_end = line_end_of(text);
  std::size_t lines = 1;
  for (std::size_t at = 0; (at = text.find(line_end, at)) != std::string_view::npos; ++at) ++lines;
  return std::min(lines, text.size() / shortest_row + 1);
}

std::vector<std::string_view> split_fields(std::string_view line, std::string_view separators) {
  constexpr std::size_t max_bytes = 8192;
  if (line.size() > max_bytes) return {line};
  std::vector<std::string_view> fields;
  for (std::size_t begin = 0, end = 0; begin < line.size(); begin = end + 1) {
    end = std::min(line.find_first_of(separators, begin), line.size());
    if (end > begin) fields.push_back(line.substr(begin, end - begin));
  }
  return fields;
}

std::string normalized_name(std::string_view name) {
  std::string normalized;
  for (const char letter : name) {
    if (letter >= 'A' && letter <= 'Z') normalized += static_cast<char>(letter - 'A' + 'a');
    if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) normalized += letter;
  }
  return normalized;
}

}  // namespace taut::detail

namespace taut::reading {

std::string_view without_byte_order_mark(std::string_view text) {
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  return text.substr(text.starts_with(mark) ? mark.size() : 0);
}

std::optional<MapError> check_is_text(std::string_view bytes) {
  if (bytes.substr(0, 256).find('\0') == std::string_view::npos) return std::nullopt;
  return MapError{"the file is binary or UTF-16; save it as plain text, in ASCII or UTF-8"};
}

bool is_keyword(std::string_view word, std::string_view keyword) {
  return std::equal(word.begin(), word.end(), keyword.begin(), keyword.end(),
                    [](char letter, char lower) { return letter == lower || letter == lower - 'a' + 'A'; });
}

bool is_one_of(std::string_view name, std::string_view words) {
  return words.find(std::string(1, ' ').append(detail::normalized_name(name)).append(1, ' ')) !=
         std::string_view::npos;
}

}  // namespace taut::reading
