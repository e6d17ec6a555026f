#include <algorithm>
#include <string>

#include "maps/errors.hpp"
#include "maps/records.hpp"
#include "maps/text.hpp"
#include "maps/text_formats.hpp"
#include "taut/maps/table.hpp"

namespace taut {
namespace detail {
namespace {

/// The last line with something in it. Unlike the first, it is never a title.
std::string_view last_table_row(std::string_view text) {
  text = text.substr(0, text.find_last_not_of(" \t\r\n,;\"") + 1);
  return trimmed(text.substr(text.find_last_of("\r\n") + 1));
}

char table_separator(std::string_view row) {
  const auto has = [&](std::string_view text) { return row.find(text) != std::string_view::npos; };
  if (has(";")) return ';';
  if (has("\t") && !has(",\t")) return '\t';
  return has(" ") && !has(",") ? ' ' : ',';
}

/// A title or a row of column names. A row of the table with a slip in it is neither.
bool is_heading(const Records& row, std::size_t width) {
  std::size_t numbers = 0;
  for (std::size_t i = 0; i < row.fields().size(); ++i) numbers += row.number(i) ? 1 : 0;
  return numbers == 0 || (!row.number(0) && !row.fields()[0].empty() && row.fields().size() != width);
}

/// Data frames are saved with 0, 1, 2... above their columns. A short row like that may well be costs.
bool is_column_numbering(Records row) {
  const std::size_t width = row.fields().size();
  const bool has_index = row.fields()[0].empty();
  for (std::size_t i = has_index ? 1 : 0; i < width; ++i) {
    if (row.fields()[i] != std::to_string(has_index ? i - 1 : i)) return false;
  }
  if (has_index || width >= 5) return row.next();
  bool has_zero = false;
  while (width >= 3 && row.next()) {
    for (const std::string_view field : row.fields()) {
      if (field != "0" && field != "1") return false;
      has_zero |= field == "0";
    }
  }
  return has_zero;
}

/// The number of rows from this one on, which must all be as long.
Result<std::int64_t> count_table_rows(Records row) {
  const std::size_t width = row.fields().size();
  std::int64_t height = 0;
  do {
    if (row.fields().size() != width) {
      return MapError{"the row has " + std::to_string(row.fields().size()) +
                          " values, but the first row has " + std::to_string(width),
                      row.line()};
    }
    if (!Grid::fits(static_cast<std::int64_t>(width), ++height))
      return too_large("reaches " + size_text(static_cast<std::int64_t>(width), height), row.line());
  } while (row.next());
  return height;
}

}  // namespace
}  // namespace detail

bool looks_like_table(std::string_view text) {
  using namespace detail;
  const std::string_view last = last_table_row(text);
  Records row(last, table_separator(last));
  return row.next() && row.fields().size() > 1 && row.number(0) && row.number(1);
}

Result<Grid> parse_table(std::string_view text, const TableOptions& options) {
  using namespace detail;
  if (auto error = check_is_text(text)) return *error;
  const char separator = table_separator(last_table_row(text));
  Records last(last_table_row(text), separator);
  last.next();

  Records row(text, separator);
  for (int i = 0; row.next() && i < max_header_lines && is_heading(row, last.fields().size());) ++i;
  if (row.fields().empty()) return MapError{"the table has no row of numbers"};
  if (is_column_numbering(row)) {
    return MapError{
        "the row seems to number the columns: save the table with no header and no index, or if "
        "these are costs, write the 0 as inf",
        row.line()};
  }
  const Result<std::int64_t> height = count_table_rows(row);
  if (!height) return height.error();

  const auto read_row = [&](int y, std::span<double> values) -> std::optional<MapError> {
    if (y > 0) row.next();
    for (std::size_t x = 0; x < values.size(); ++x) {
      if (auto error = row.read_number(x, values[x])) return error;
    }
    return std::nullopt;
  };
  Result<Grid> grid =
      grid_from_table(static_cast<std::int64_t>(row.fields().size()), *height, read_row, options);
  if (grid || !grid.error().cause.starts_with("cell ")) return grid;
  return MapError{grid.error().cause, row.line()};
}

}  // namespace taut
