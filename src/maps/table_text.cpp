#include <algorithm>
#include <string>
#include <vector>

#include "maps/errors.hpp"
#include "maps/records.hpp"
#include "maps/text.hpp"
#include "taut/maps/table.hpp"

namespace taut {
namespace detail {
namespace {

/// A shorter run of 0, 1, 2... may well be costs.
constexpr int least_numbering = 5;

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

/// Columns have different names, so a row such as "#,#,#" or "NA,NA,NA" is part of the table.
bool repeats_one_word(const Records& row, std::size_t width) {
  const std::vector<std::string_view>& fields = row.fields();
  return width > 1 && fields.size() == width && std::equal(fields.begin() + 1, fields.end(), fields.begin());
}

/// Data frames are saved with 0, 1, 2... above their columns.
bool is_column_numbering(Records row) {
  const std::size_t width = row.fields().size();
  for (std::size_t i = 0; i < width; ++i) {
    if (row.fields()[i] != std::to_string(i)) return false;
  }
  if (width >= least_numbering) return row.next();
  bool has_zero = false;
  while (width >= 3 && row.next()) {
    for (const std::string_view field : row.fields()) {
      if (field != "0" && field != "1") return false;
      has_zero |= field == "0";
    }
  }
  return has_zero;
}

/// Whether the row names the columns of a data frame that was saved with its index, above which is no name.
bool heads_an_index(const Records& row) {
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
  explicit TableText(std::string_view text) : row_(text, table_separator(last_table_row(text))) {
    Records last(last_table_row(text), table_separator(last_table_row(text)));
    last.next();
    skip_headings(last.fields().size());
  }

  Result<Grid> read(const TableOptions& options) {
    if (fields_ == 0) return MapError{"the table has no row of numbers"};
    if (labels_ == 0 && is_column_numbering(row_)) {
      return MapError{
          "the row seems to number the columns: save the table with no header and no index, or if "
          "these are costs, write the 0 as inf",
          row_.line()};
    }
    const Result<std::int64_t> height = count_rows();
    if (!height) return height.error();
    values_.resize(fields_);
    const auto read = [this](int y, std::span<double> values) { return read_row(y, values); };
    Result<Grid> grid = grid_from_table(width(), *height, read, options);
    // A doubt about zeros comes after the last row, and an index would explain it.
    const bool is_read = grid || grid.error().cause.starts_with("the table holds");
    if (is_read && labels_ == 0 && counts_up_ && *height >= least_numbering) {
      return MapError{
          "the first column seems to number the rows: save the table with no index, or if these are "
          "costs, with no heading and the 0 as inf"};
    }
    if (grid || !grid.error().cause.starts_with("cell ")) return grid;
    return MapError{grid.error().cause, row_.line()};
  }

 private:
  [[nodiscard]] std::int64_t width() const { return static_cast<std::int64_t>(fields_ - labels_); }

  void skip_headings(std::size_t last_fields) {
    for (int i = 0; row_.next() && i < max_header_lines && labels_ == 0; ++i) {
      if (row_.fields().size() == last_fields && heads_an_index(row_)) {
        labels_ = 1;
      } else if (!is_heading(row_, last_fields) || repeats_one_word(row_, last_fields)) {
        break;
      }
      has_heading_ = true;
    }
    fields_ = row_.fields().size();
  }

  [[nodiscard]] std::optional<MapError> check_length(const Records& row) const {
    if (row.fields().size() == fields_) return std::nullopt;
    return MapError{"the row has " + std::to_string(row.fields().size()) + " values, but the first row has " +
                        std::to_string(fields_),
                    row.line()};
  }

  /// A row that is too short to hold its values is refused here, before any memory is set aside for it.
  [[nodiscard]] Result<std::int64_t> count_rows() const {
    Records row = row_;
    for (std::int64_t height = 1;; ++height) {
      if (!Grid::fits(width(), height)) return too_large("reaches " + size_text(width(), height), row.line());
      if (row.skip_plain(fields_)) continue;
      if (!row.next()) return height;
      if (auto error = check_length(row)) return *error;
    }
  }

  std::optional<MapError> read_row(int y, std::span<double> values) {
    if (y == 0 || !row_.next_plain(values_)) {
      if (y > 0) row_.next();
      if (auto error = check_length(row_)) return error;
      for (std::size_t field = 0; field < fields_; ++field) {
        if (auto error = row_.read_number(field, values_[field])) return error;
      }
    }
    if (y == 0) first_value_ = values_[0];
    counts_up_ &=
        values_[0] == first_value_ + y && (first_value_ == 0 || (first_value_ == 1 && has_heading_));
    if (labels_ != 0 && !counts_up_)
      return MapError{"the first column has no name, yet does not number the rows; save the table without it",
                      row_.line(), 1};
    std::copy_n(&values_[labels_], values.size(), values.begin());
    return std::nullopt;
  }

  Records row_;
  std::size_t fields_ = 0;
  std::size_t labels_ = 0;  // 1 if the first column is an index
  bool has_heading_ = false;
  double first_value_ = 0;
  bool counts_up_ = true;  // whether the first column so far could be an index
  std::vector<double> values_;
};

}  // namespace
}  // namespace detail

bool looks_like_table(std::string_view text) {
  using namespace detail;
  const std::string_view last = last_table_row(text);
  Records row(last, table_separator(last));
  return row.next() && row.fields().size() > 1 && row.number(0) && row.number(1);
}

Result<Grid> parse_table(std::string_view text, const TableOptions& options) {
  if (auto error = detail::check_is_text(text)) return *error;
  return detail::TableText(text).read(options);
}

}  // namespace taut
