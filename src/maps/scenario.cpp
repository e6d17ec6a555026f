#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <limits>
#include <string>
#include <vector>

#include "maps/text.hpp"
#include "taut/maps.hpp"

namespace taut {
namespace detail {
namespace {

// A line ends in the map's width and height (unless the file has no version), four coordinates and a length.
constexpr std::size_t numbers_with_size = 7;
constexpr std::size_t numbers_without_size = 5;

using Fields = std::vector<std::string_view>;

Fields scenario_fields(std::string_view line) {
  // A few commas are decimal commas or part of the map's name.
  const bool comma_separated =
      std::count(line.begin(), line.end(), ',') > std::ptrdiff_t{numbers_without_size};
  return split_fields(line, comma_separated ? " \t;\"," : " \t;\"");
}

bool is_version(const Fields& fields) {
  return fields.size() == 2 && is_keyword(fields[0], "version") && to_decimal(fields[1]);
}

/// How many numbers follow the bucket and the map's name, which may hold spaces.
std::size_t count_numbers(const Fields& fields) {
  const auto is_number = [](std::string_view field) {
    return std::all_of(field.begin(), field.end(), [](char c) { return c >= '0' && c <= '9'; }) ||
           to_decimal(field);
  };
  std::size_t count = 0;
  while (count + 2 < fields.size() && is_number(fields[fields.size() - 1 - count])) ++count;
  return count;
}

/// Moves past the version line and any title above it, if there is such a line.
bool skip_version(Lines& lines) {
  Lines ahead = lines;
  for (int i = 0; i < max_header_lines && ahead.next(); ++i) {
    const Fields fields = scenario_fields(ahead.text());
    if (count_numbers(fields) >= numbers_without_size) break;
    if (is_version(fields)) {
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

Result<ScenarioQuery> read_query(std::span<const std::string_view> numbers, const Grid& grid,
                                 std::size_t line) {
  std::array<int, numbers_with_size - 1> whole = {grid.width(), grid.height()};
  const std::size_t skipped = numbers_with_size - numbers.size();
  for (std::size_t i = 0; i + 1 < numbers.size(); ++i) {
    const auto value = to_integer(numbers[i]);
    if (!value || *value < std::numeric_limits<int>::min() || *value > std::numeric_limits<int>::max()) {
      return MapError{quote(numbers[i]) + " is not a whole number of cells", line};
    }
    whole[skipped + i] = static_cast<int>(*value);
  }
  const auto [width, height, start_x, start_y, goal_x, goal_y] = whole;
  if (width != grid.width() || height != grid.height()) {
    return MapError{"the query is for a " + size_text(width, height) + " map, but this map is " +
                        size_text(grid.width(), grid.height()),
                    line};
  }
  return ScenarioQuery{{start_x, start_y}, {goal_x, goal_y}, to_decimal(numbers.back()).value_or(0)};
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
  while (lines.next()) {
    const Fields fields = scenario_fields(lines.text());
    // A spreadsheet's empty row is all separators, and joined files repeat their version.
    if (fields.empty() || is_version(fields)) continue;
    const std::size_t numbers = count_numbers(fields);
    if (!has_version && queries.empty() && numbers == numbers_without_size) expected = numbers;
    if (numbers != expected) return malformed_query(lines, expected);
    const auto query = read_query({fields.data() + fields.size() - numbers, numbers}, grid, lines.number());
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
