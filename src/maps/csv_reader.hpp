#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "taut/maps.hpp"

namespace taut::detail {

/// Walks over the rows of a CSV text that are not empty. A copy goes on from the same place.
class CsvReader {
 public:
  /// A row is cut off after this many fields, which no map has.
  static constexpr std::size_t max_fields = Grid::max_side + 1;

  /// A space as the separator stands for any run of spaces and tabs.
  CsvReader(std::string_view text, char separator);

  /// Moves to the next row, and says whether there is one.
  bool next();

  /// The fast path of `next` and `read_number`. If the next line is exactly `values.size()` unquoted numbers
  /// with no decimal comma, it reads them and moves past that line. It does not set `fields`.
  bool try_read_numbers(std::span<double> values);

  /// The fast path for counting rows. It moves past the next line if that has no quotes and is long enough
  /// for `values` values.
  bool try_skip_row(std::size_t values);

  /// The fields without the space and the quotes around them, and without the empty ones at the end.
  [[nodiscard]] const std::vector<std::string_view>& fields() const { return fields_; }
  [[nodiscard]] std::size_t line() const { return line_; }

  /// The number of fields with the empty ones at the end.
  [[nodiscard]] std::size_t written_fields() const { return written_fields_; }

  /// The first row of only empty fields that `next` just passed over, such as ",,". A blank line is no row.
  struct EmptyRow {
    std::size_t line = 0;
    std::size_t fields = 0;
  };
  [[nodiscard]] std::optional<EmptyRow> empty_row_before() const { return empty_row_; }

  /// The number in a field, which may be `inf` or `nan`.
  [[nodiscard]] std::optional<double> number(std::size_t field) const;

  /// The same for a field that must hold one. It also fails where a point or comma might group thousands.
  std::optional<MapError> read_number(std::size_t field, double& value);

 private:
  [[nodiscard]] bool ends_field(char byte) const;
  [[nodiscard]] std::string_view next_line() const { return rest_.substr(0, rest_.find(line_end_)); }
  void skip_line(std::string_view line);
  std::optional<MapError> check_decimal_mark(std::size_t field);
  std::string_view read_field();
  std::optional<std::string_view> read_quoted_field();

  std::string_view rest_;
  std::vector<std::string_view> fields_;
  std::optional<EmptyRow> empty_row_;
  std::size_t written_fields_ = 0;
  std::size_t line_ = 0;
  std::size_t lines_passed_ = 0;
  char separator_;
  char line_end_;
  char decimal_mark_ = 0;  // That of the numbers read so far.
};

/// A decimal number, `inf` or `nan`.
std::optional<double> to_table_number(std::string_view text);

/// The text of a field, with each doubled quote made single.
std::string field_text(std::string_view field);

}  // namespace taut::detail
