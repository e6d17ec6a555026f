#include "maps/table_comments.hpp"

#include <algorithm>

#include "maps/csv_reader.hpp"
#include "maps/text.hpp"

namespace taut::detail {
namespace {

/// A wall that was drawn as "#", or a spreadsheet's error, such as "#N/A" or "#DIV/0!".
bool is_hash_value(std::string_view field) {
  const auto is_prose = [](char letter) { return letter == ' ' || (letter >= 'a' && letter <= 'z'); };
  return field.starts_with('#') && !to_decimal(field.substr(1)) &&
         std::none_of(field.begin(), field.end(), is_prose);
}

}  // namespace

std::size_t comment_start(std::string_view line, char separator, std::size_t width) {
  const std::size_t hash = line.find('#');
  if (hash == std::string_view::npos) return line.size();
  // In a heading, it may be part of a name.
  CsvReader before(line.substr(0, hash), separator);
  if (before.next() && !before.number(before.fields().size() - 1)) return line.size();

  CsvReader row(line, separator);
  row.next();
  const std::size_t count = row.fields().size();
  const std::size_t first = before.fields().size();
  bool holds_cells = first < count && (width == 0 || count == width || (first > 0 && first < width));
  for (std::size_t i = first; holds_cells && i < count; ++i)
    holds_cells = row.fields()[i].empty() || row.number(i) || is_hash_value(row.fields()[i]);
  return holds_cells && (first == 0 || row.number(first - 1)) ? line.size() : hash;
}

std::string without_comments(std::string_view text, char separator, std::size_t width) {
  const char line_end = line_end_of(text);
  std::string kept;
  kept.reserve(text.size() + 1);
  for (text = without_byte_order_mark(text); !text.empty();) {
    const std::string_view line = text.substr(0, text.find(line_end));
    kept.append(line.substr(0, comment_start(line, separator, width))) += line_end;
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
  return kept;
}

}  // namespace taut::detail
