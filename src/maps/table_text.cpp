#include <algorithm>
#include <string>
#include <vector>

#include "maps/ascii_grid.hpp"
#include "maps/csv_reader.hpp"
#include "maps/errors.hpp"
#include "maps/table_comments.hpp"
#include "maps/table_sources.hpp"
#include "maps/text.hpp"
#include "taut/maps/table.hpp"

namespace taut {
namespace detail {
namespace {

/// Under a heading, a shorter run of 1, 2, 3... may well be costs.
constexpr int min_rows_numbered_from_one = 5;

/// The last line with something in it that is no comment. Unlike the first, it is never a title.
std::string_view last_table_row(std::string_view text) {
  text = without_byte_order_mark(text);
  std::string_view row;
  for (int i = 0; i < max_header_lines && !text.empty() && (i == 0 || row.starts_with('#')); ++i) {
    text = text.substr(0, text.find_last_not_of(" \t\r\n,;\"") + 1);
    const std::size_t start = text.find_last_of("\r\n") + 1;
    row = trimmed(text.substr(start));
    text = text.substr(0, start);
  }
  return row;
}

char table_separator(std::string_view row) {
  const std::string_view values = row.substr(0, row.find('#'));
  const auto has = [&](std::string_view text) { return values.find(text) != std::string_view::npos; };
  // The space before a comment is a separator only if there is no other.
  const bool has_inner_tab = trimmed(values).find('\t') != std::string_view::npos;
  if (has(";")) return ';';
  if (has_inner_tab && !has(",\t")) return '\t';
  return (has(" ") || has("\t")) && !has(",") ? ' ' : ',';
}

/// The separator and the number of values of a table, as its last row shows them.
struct TableShape {
  explicit TableShape(std::string_view text) {
    const std::string_view line = last_table_row(text);
    separator = table_separator(line);
    CsvReader row(line.substr(0, comment_start(line, separator, 0)), separator);
    row.next();
    fields = row.fields().size();
    starts_with_numbers = row.number(0) && row.number(1);
  }

  char separator;
  std::size_t fields;
  bool starts_with_numbers;
};

std::size_t count_numbers(const CsvReader& row) {
  std::size_t numbers = 0;
  for (std::size_t i = 0; i < row.fields().size(); ++i) numbers += row.number(i) ? 1 : 0;
  return numbers;
}

/// A title or a row of column names. A row of the table with a typo or another separator in it is neither.
bool is_heading(const CsvReader& row, std::size_t width) {
  const std::vector<std::string_view> parts = split_fields(row.fields()[0], " \t,;");
  const auto is_number = [](std::string_view part) { return to_table_number(part).has_value(); };
  if (parts.size() == width && std::all_of(parts.begin(), parts.end(), is_number)) return false;
  return count_numbers(row) == 0 ||
         (!row.number(0) && !row.fields()[0].empty() && row.fields().size() != width);
}

/// Columns have different names, so a row such as "#,#,#" or "NA,NA,NA" is part of the table.
bool repeats_one_word(const CsvReader& row, std::size_t width) {
  const std::vector<std::string_view>& fields = row.fields();
  return width > 1 && fields.size() == width && std::equal(fields.begin() + 1, fields.end(), fields.begin());
}

/// Data frames are saved with 0, 1, 2... above their columns.
bool is_column_numbering(CsvReader row) {
  const std::size_t width = row.fields().size();
  for (std::size_t i = 0; i < width; ++i) {
    if (row.fields()[i] != std::to_string(i)) return false;
  }
  return width > 1 && row.next();
}

/// Data frames are also saved with 0, 1, 2... before their rows, or by R with 1, 2, 3... under a heading.
bool is_row_numbering(CsvReader row, bool has_heading) {
  const int first = has_heading && row.fields()[0] == "1" ? 1 : 0;
  int count = 0;
  for (bool has_row = row.fields().size() > 1; has_row; has_row = row.next()) {
    if (row.fields()[0] != std::to_string(first + count++)) return false;
  }
  return count >= (first == 0 ? 2 : min_rows_numbered_from_one);
}

/// Whether the row is the heading of a data frame that was saved with its index: its first field is empty.
bool is_heading_with_index(const CsvReader& row) {
  const std::size_t last = row.fields().size() - 1;
  const auto counts_from = [&](double first) {
    return row.number(1) == first && row.number(last) == first + static_cast<double>(last - 1);
  };
  return row.fields()[0].empty() && !row.fields()[1].empty() &&
         (!row.number(1) || counts_from(0) || counts_from(1));
}

/// The rows of values in a CSV text.
class TableText {
 public:
  TableText(std::string_view text, const TableShape& shape)
      : row_(text, shape.separator), separator_(shape.separator) {
    skip_headings(shape.fields);
  }

  std::optional<MapError> read(TableRole role, const TableSink& sink) {
    const bool may_hide_numbering = index_columns_ == 0 && role == TableRole::map;
    if (fields_ == 0) return MapError{"the table has no row of numbers"};
    if (column_names_ > fields_ && column_names_ == row_.written_fields())
      return MapError{"the column has a name, but its value is missing", row_.line(), fields_ + 1};
    if (may_hide_numbering && is_column_numbering(row_)) {
      return MapError{
          "the row seems to number the columns: save the table with no header and no index, or if "
          "these are values, write the 0 as 0.0",
          row_.line()};
    }
    const Result<std::int64_t> height = count_rows();
    if (!height) return height.error();
    if (may_hide_numbering && is_row_numbering(row_, has_heading_)) {
      return MapError{
          "the first column seems to number the rows: save the table with no index, or if these are "
          "values, write the first as " +
              std::string(row_.fields()[0]) + ".0",
          row_.line(), 1};
    }
    values_.resize(fields_);
    const auto read = [this](int y, std::span<double> values) { return read_row(y, values); };
    std::optional<MapError> error = sink(width(), *height, read);
    if (error && error->cause.starts_with("cell ")) error->line = row_.line();
    return error;
  }

 private:
  [[nodiscard]] std::int64_t width() const { return static_cast<std::int64_t>(fields_ - index_columns_); }

  void skip_headings(std::size_t last_fields) {
    for (int i = 0; row_.next() && i < max_header_lines && index_columns_ == 0; ++i) {
      if (row_.fields().size() == last_fields && is_heading_with_index(row_)) {
        index_columns_ = 1;
      } else if (!is_heading(row_, last_fields) || repeats_one_word(row_, last_fields)) {
        break;
      }
      has_heading_ = true;
      column_names_ = count_numbers(row_) == 0 ? row_.fields().size() : 0;
    }
    fields_ = row_.fields().size();
  }

  [[nodiscard]] std::optional<MapError> check_length(const CsvReader& row) const {
    if (row.fields().size() == fields_) return std::nullopt;
    return MapError{"the row has " + std::to_string(row.fields().size()) + " values, but the first row has " +
                        std::to_string(fields_),
                    row.line()};
  }

  /// A row that is too short to hold its values is refused here, before any memory is set aside for it.
  [[nodiscard]] Result<std::int64_t> count_rows() const {
    CsvReader row = row_;
    for (std::int64_t height = 1;; ++height) {
      if (!Grid::fits(width(), height)) return too_large("reaches " + size_text(width(), height), row.line());
      if (row.try_skip_row(fields_)) continue;
      if (!row.next()) return height;
      // A stray tab on a blank line is no row.
      if (const auto empty = row.empty_row_before();
          empty && (separator_ != '\t' || empty->fields >= fields_))
        return MapError{"the row's values are missing; fill them in, or delete the line", empty->line};
      if (auto error = check_length(row)) return *error;
    }
  }

  std::optional<MapError> read_row(int y, std::span<double> values) {
    if (y == 0 || !row_.try_read_numbers(values_)) {
      if (y > 0) row_.next();
      if (auto error = check_length(row_)) return error;
      for (std::size_t field = 0; field < fields_; ++field) {
        if (auto error = row_.read_number(field, values_[field])) return error;
      }
    }
    if (y == 0) first_value_ = values_[0];
    const bool counts_up = values_[0] == first_value_ + y && (first_value_ == 0 || first_value_ == 1);
    if (index_columns_ != 0 && !counts_up)
      return MapError{"the first column has no name, yet does not number the rows; save the table without it",
                      row_.line(), 1};
    std::copy_n(&values_[index_columns_], values.size(), values.begin());
    return std::nullopt;
  }

  CsvReader row_;
  char separator_;
  std::size_t fields_ = 0;
  std::size_t index_columns_ = 0;  // 1 if the first column numbers the rows, else 0
  bool has_heading_ = false;
  std::size_t column_names_ = 0;  // how many the last heading has, if it has no numbers
  double first_value_ = 0;
  std::vector<double> values_;
};

}  // namespace

std::optional<MapError> read_table_text(std::string_view text, TableRole role, const TableSink& sink) {
  if (auto error = check_is_text(text)) return error;
  if (has_raster_header(text)) return read_ascii_grid(text, sink);
  const TableShape shape(text);
  if (text.find('#') == std::string_view::npos) return TableText(text, shape).read(role, sink);
  return TableText(without_comments(text, shape.separator, shape.fields), shape).read(role, sink);
}

}  // namespace detail

bool looks_like_table(std::string_view text) {
  return detail::has_raster_header(text) || detail::TableShape(text).starts_with_numbers;
}

Result<Grid> parse_table(std::string_view text, const TableOptions& options) {
  using namespace detail;
  return grid_from_source(options,
                          [&](const TableSink& sink) { return read_table_text(text, TableRole::map, sink); });
}

}  // namespace taut
