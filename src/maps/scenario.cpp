#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <limits>
#include <string>
#include <vector>

#include "maps/text.hpp"
#include "taut/huge_pages.hpp"
#include "taut/maps.hpp"

namespace taut {
namespace detail {
namespace {

// A line ends in the map's width and height (unless the file has no version), four coordinates and a length.
constexpr std::size_t numbers_with_size = 7;
constexpr std::size_t numbers_without_size = 5;

/// A line's fields from the right, since the map's name on the left may hold spaces.
class ScenarioLine {
 public:
  explicit ScenarioLine(std::string_view line) {
    // A few commas are decimal commas or part of the map's name.
    const bool has_commas = line.find(',') != std::string_view::npos &&
                            std::count(line.begin(), line.end(), ',') > std::ptrdiff_t{numbers_without_size};
    const std::uint64_t separators = bit(' ') | bit('\t') | bit(';') | bit('"') | (has_commas ? bit(',') : 0);
    const auto is_separator = [&](char byte) { return (separators & bit(byte)) != 0; };
    for (std::size_t at = line.size(); count_ < fields_.size();) {
      while (at > 0 && is_separator(line[at - 1])) --at;
      const std::size_t end = at;
      while (at > 0 && !is_separator(line[at - 1])) --at;
      if (at == end) break;
      fields_[count_++] = {line.data() + at, end - at};
    }
  }

  /// A spreadsheet's empty row is all separators.
  [[nodiscard]] bool is_empty() const { return count_ == 0; }

  [[nodiscard]] bool is_version() const {
    return count_ == 2 && is_keyword(fields_[1], "version") && to_decimal(fields_[0]);
  }

  /// How many numbers follow the bucket and the map's name. It stops counting at one too many.
  [[nodiscard]] std::size_t count_numbers() const {
    const auto is_number = [](std::string_view field) {
      return std::all_of(field.begin(), field.end(), is_digit) || to_decimal(field);
    };
    std::size_t numbers = 0;
    while (numbers + 2 < count_ && is_number(fields_[numbers])) ++numbers;
    return numbers;
  }

  [[nodiscard]] std::string_view from_right(std::size_t index) const { return fields_[index]; }

 private:
  static constexpr std::uint64_t bit(unsigned char byte) { return byte < 64 ? std::uint64_t{1} << byte : 0; }

  std::array<std::string_view, numbers_with_size + 3> fields_;
  std::size_t count_ = 0;
};

/// Moves past the version line and any title above it, if there is such a line.
bool skip_version(Lines& lines) {
  Lines ahead = lines;
  for (int i = 0; i < max_header_lines && ahead.next(); ++i) {
    const ScenarioLine line(ahead.text());
    if (line.count_numbers() >= numbers_without_size) break;
    if (line.is_version()) {
      lines = ahead;
      return true;
    }
  }
  return false;
}

MapError malformed_query(const Lines& line, std::size_t numbers) {
  const std::string size = numbers == numbers_with_size ? "width, height, " : "";
  return {"expected bucket, map, " + size + "start x, start y, goal x, goal y and length, but found " +
              quote(line.text()),
          line.number()};
}

Result<ScenarioQuery> read_query(const ScenarioLine& fields, std::size_t numbers, const Grid& grid,
                                 std::size_t line) {
  std::array<int, numbers_with_size - 1> whole = {grid.width(), grid.height()};
  for (std::size_t i = numbers - 1; i > 0; --i) {
    const auto value = to_integer(fields.from_right(i));
    if (!value || *value < std::numeric_limits<int>::min() || *value > std::numeric_limits<int>::max())
      return MapError{quote(fields.from_right(i)) + " is not a whole number of cells", line};
    whole[whole.size() - i] = static_cast<int>(*value);
  }
  const auto [width, height, start_x, start_y, goal_x, goal_y] = whole;
  if (width != grid.width() || height != grid.height()) {
    return MapError{"the query is for a " + size_text(width, height) + " map, but this map is " +
                        size_text(grid.width(), grid.height()),
                    line};
  }
  return ScenarioQuery{{start_x, start_y}, {goal_x, goal_y}, to_decimal(fields.from_right(0)).value_or(0)};
}

/// Eight decimals, with a point in every locale.
std::string length_text(double length) {
  constexpr long long scale = 100'000'000;
  const long long scaled = std::llround(std::abs(length) * scale);
  std::string text = length < 0 ? "-" : "";
  return text + std::to_string(scaled / scale) + "." + std::to_string(scale + scaled % scale).substr(1);
}

}  // namespace
}  // namespace detail

Result<std::vector<ScenarioQuery>> parse_scenario(std::string_view text, const Grid& grid) {
  using namespace detail;
  if (auto error = check_is_text(text)) return *error;
  Lines lines(text);
  const bool has_version = skip_version(lines);
  std::size_t expected = numbers_with_size;
  std::vector<ScenarioQuery> queries;
  reserve_huge_pages(queries, max_query_rows(text));
  while (lines.next()) {
    const ScenarioLine line(lines.text());
    // Files that were joined repeat their version.
    if (line.is_empty() || line.is_version()) continue;
    const std::size_t numbers = line.count_numbers();
    if (!has_version && queries.empty() && numbers == numbers_without_size) expected = numbers;
    if (numbers != expected) return malformed_query(lines, expected);
    const auto query = read_query(line, numbers, grid, lines.number());
    if (!query) return query.error();
    queries.push_back(*query);
  }
  if (!has_version && queries.empty()) return MapError{"the scenario is empty"};
  return queries;
}

std::string format_scenario(std::span<const ScenarioQuery> queries, const Grid& grid,
                            std::string_view map_name) {
  std::string name(map_name.empty() ? "map" : map_name);
  const auto splits_fields = [](unsigned char c) { return c <= ' ' || c == ';' || c == ',' || c == '"'; };
  std::replace_if(name.begin(), name.end(), splits_fields, '_');

  std::string text = "version 1\n";
  for (const auto& [start, goal, length] : queries) {
    const auto bucket = static_cast<std::int64_t>(length / 4);
    text.append(std::to_string(bucket)).append("\t").append(name).append("\t");
    for (const int number : {grid.width(), grid.height(), start.x, start.y, goal.x, goal.y}) {
      text.append(std::to_string(number)).append("\t");
    }
    text.append(detail::length_text(length)).append("\n");
  }
  return text;
}

}  // namespace taut
