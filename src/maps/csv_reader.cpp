#include "maps/csv_reader.hpp"

#include <algorithm>
#include <limits>

#include "maps/text.hpp"

namespace taut::detail {

CsvReader::CsvReader(std::string_view text, char separator)
    : rest_(without_byte_order_mark(text)), separator_(separator), line_end_(line_end_of(text)) {}

bool CsvReader::next() {
  fields_.clear();
  empty_row_.reset();
  while (fields_.empty() && !rest_.empty()) {
    const bool is_quoted = rest_.starts_with('"');
    line_ = ++lines_passed_;
    for (bool has_more = true; has_more;) {
      const std::string_view field = read_field();
      if (fields_.size() < max_fields) {
        fields_.push_back(field);
      } else if (!field.empty()) {
        fields_.back() = field;
      }
      has_more = !rest_.empty() && rest_.front() != line_end_;
      if (!rest_.empty()) rest_.remove_prefix(1);
    }
    written_fields_ = fields_.size();
    while (!fields_.empty() && fields_.back().empty()) fields_.pop_back();
    if (fields_.empty() && !empty_row_ && (written_fields_ > 1 || is_quoted))
      empty_row_ = EmptyRow{line_, written_fields_};
  }
  return !fields_.empty();
}

bool CsvReader::try_read_numbers(std::span<double> values) {
  const std::string_view line = next_line();
  if (decimal_mark_ == ',') return false;
  std::string_view rest = trimmed(line);
  if (separator_ == '\t' && line.find('\t') < static_cast<std::size_t>(rest.data() - line.data()))
    return false;
  for (double& value : values) {
    if (rest.size() > 1 && rest[1] == separator_ && is_digit(rest[0])) {
      value = rest[0] - '0';
      rest.remove_prefix(2);
      continue;
    }
    while (rest.starts_with(' ')) rest.remove_prefix(1);
    if (rest.starts_with("inf")) {
      value = blocked;
      rest.remove_prefix(3);
    } else if (!take_decimal(rest, '.', value)) {
      return false;
    }
    if (rest.empty()) continue;
    if (rest[0] != separator_) return false;
    rest.remove_prefix(1);
  }
  if (!rest.empty()) return false;
  if (line.find('.') != std::string_view::npos) decimal_mark_ = '.';
  skip_line(line);
  return true;
}

bool CsvReader::try_skip_row(std::size_t values) {
  const std::string_view line = next_line();
  const std::string_view text = trimmed(line);
  if (text.size() < 2 * values - 1 || text[0] == separator_ || text.find('"') != std::string_view::npos)
    return false;
  skip_line(line);
  return true;
}

void CsvReader::skip_line(std::string_view line) {
  rest_.remove_prefix(std::min(line.size() + 1, rest_.size()));
  line_ = ++lines_passed_;
}

bool CsvReader::ends_field(char byte) const {
  return byte == separator_ || byte == line_end_ || (separator_ == ' ' && byte == '\t');
}

std::string_view CsvReader::read_field() {
  while (!rest_.empty() && (rest_.front() == ' ' || (rest_.front() == '\t' && separator_ != '\t')))
    rest_.remove_prefix(1);
  if (rest_.starts_with('"')) {
    if (const auto field = read_quoted_field()) return *field;
  }
  std::size_t size = 0;
  while (size < rest_.size() && !ends_field(rest_[size])) ++size;
  const std::string_view field = rest_.substr(0, size);
  rest_.remove_prefix(size);
  return trimmed(field);
}

/// Quotes that do not enclose the whole field are part of its text.
std::optional<std::string_view> CsvReader::read_quoted_field() {
  std::size_t close = rest_.find('"', 1);
  while (close != std::string_view::npos && rest_.substr(close).starts_with("\"\""))
    close = rest_.find('"', close + 2);
  if (close == std::string_view::npos) return std::nullopt;
  std::size_t end = close + 1;
  for (; end < rest_.size() && !ends_field(rest_[end]); ++end) {
    if (!is_space(rest_[end])) return std::nullopt;
  }
  const std::string_view field = rest_.substr(1, close - 1);
  lines_passed_ += static_cast<std::size_t>(std::count(field.begin(), field.end(), line_end_));
  rest_.remove_prefix(end);
  return trimmed(field);
}

std::optional<double> CsvReader::number(std::size_t field) const {
  return field < fields_.size() ? to_table_number(fields_[field]) : std::nullopt;
}

std::optional<double> to_table_number(std::string_view text) {
  if (const std::optional<double> decimal = to_decimal(text)) return decimal;
  const double sign = text.starts_with('-') ? -1 : 1;
  const std::string_view word = text.substr(text.starts_with('-') || text.starts_with('+') ? 1 : 0);
  if (is_keyword(word, "inf") || is_keyword(word, "infinity")) return sign * blocked;
  if (is_keyword(word, "nan")) return std::numeric_limits<double>::quiet_NaN();
  return std::nullopt;
}

std::optional<MapError> CsvReader::read_number(std::size_t field, double& value) {
  if (field >= fields_.size() || fields_[field].empty())
    return MapError{"the value is missing", line_, field + 1};
  const std::optional<double> found = number(field);
  if (!found) return MapError{quote(fields_[field]) + " is not a number", line_, field + 1};
  value = *found;
  return check_decimal_mark(field);
}

std::optional<MapError> CsvReader::check_decimal_mark(std::size_t field) {
  const std::string_view text = fields_[field].substr(fields_[field].starts_with('-') ? 1 : 0);
  std::size_t at = 0;
  while (at < text.size() && text[at] != '.' && text[at] != ',') ++at;
  if (at == text.size()) return std::nullopt;
  const char mark = text[at];
  if (decimal_mark_ != 0 && decimal_mark_ != mark) {
    return MapError{"the numbers mix points and commas, as " + quote(text) +
                        " shows; save them with no mark between thousands",
                    line_, field + 1};
  }
  decimal_mark_ = mark;
  // In a comma-separated file, "1,250" is as likely to be 1250 as 1.25.
  if (separator_ != ',' || mark != ',' || text.size() - at != 4 || text.front() == '0') return std::nullopt;
  return MapError{quote(text) + " could have a decimal comma or one between thousands", line_, field + 1};
}

std::string field_text(std::string_view field) {
  std::string text;
  for (std::size_t at = 0; (at = field.find("\"\"")) != std::string_view::npos; field.remove_prefix(at + 2))
    text += field.substr(0, at + 1);
  text += field;
  return text;
}

}  // namespace taut::detail
