#include "taut/maps/queries.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "maps/csv_reader.hpp"
#include "maps/text.hpp"
#include "taut/huge_pages.hpp"

namespace taut {
namespace detail {
namespace {

struct QueryColumn {
  std::string_view name;
  std::string_view spellings;  // normalized names, between spaces
};

constexpr std::array<QueryColumn, 4> query_columns = {{
    {"start_x", " startx xstart sx fromx sourcex x1 "},
    {"start_y", " starty ystart sy fromy sourcey y1 "},
    {"goal_x", " goalx xgoal gx tox endx targetx x2 "},
    {"goal_y", " goaly ygoal gy toy endy targety y2 "},
}};

/// The fields that have one of these names. A unit in brackets is no part of a name.
std::vector<std::size_t> fields_named(const CsvReader& header, std::string_view spellings) {
  std::vector<std::size_t> found;
  for (std::size_t i = 0; i < header.fields().size(); ++i) {
    const std::string_view field = header.fields()[i];
    if (is_one_of(field.substr(0, field.find_first_of("([")), spellings)) found.push_back(i);
  }
  return found;
}

/// The first row that names the most columns, under whichever separator.
std::optional<CsvReader> find_query_header(std::string_view text) {
  std::optional<CsvReader> header;
  std::ptrdiff_t most_named = 1;
  for (const char separator : {',', ';', '\t', ' '}) {
    CsvReader row(text, separator);
    for (int i = 0; i < max_header_lines && row.next(); ++i) {
      const auto named = std::count_if(
          query_columns.begin(), query_columns.end(),
          [&](const QueryColumn& column) { return !fields_named(row, column.spellings).empty(); });
      if (named > most_named) header = row;
      most_named = std::max(most_named, named);
    }
  }
  return header;
}

Result<std::array<std::size_t, 4>> find_query_columns(const CsvReader& header) {
  std::array<std::size_t, 4> fields{};
  for (std::size_t i = 0; i < fields.size(); ++i) {
    const std::vector<std::size_t> found = fields_named(header, query_columns[i].spellings);
    if (found.size() != 1) {
      return MapError{std::string("the header has ") + (found.empty() ? "no" : "more than one") +
                          " column for " + std::string(query_columns[i].name),
                      header.line()};
    }
    fields[i] = found.front();
  }
  return fields;
}

Result<double> read_coordinate(CsvReader& row, std::size_t field, Units units) {
  double value = 0;
  if (auto error = row.read_number(field, value)) return *error;
  if (!std::isfinite(value))
    return MapError{quote(row.fields()[field]) + " is not a number", row.line(), field + 1};
  if (units != Units::cells) return value;
  if (value == std::floor(value) && std::abs(value) <= std::numeric_limits<int>::max()) return value;
  return MapError{
      quote(row.fields()[field]) +
          " is not a whole number of cells; for real positions add --plane, or --world for meters",
      row.line(), field + 1};
}

bool holds_totals(const CsvReader& row) {
  const std::string_view label = row.fields().front();
  return !label.empty() && !is_digit(label.back()) && is_one_of(label, " total totals grandtotal sum ");
}

QueryList reserved_list(std::size_t count) {
  QueryList list;
  reserve_huge_pages(list.queries, count);
  reserve_huge_pages(list.given, count);
  return list;
}

void add_query(QueryList& list, Point start, Point goal, Units units, const Frame& frame) {
  const auto endpoint = [&](Point point) -> Endpoint {
    if (units == Units::cells) return {static_cast<int>(point.x), static_cast<int>(point.y)};
    return units == Units::plane ? Endpoint::at(point) : frame.endpoint(point);
  };
  list.queries.push_back({endpoint(start), endpoint(goal)});
  list.given.push_back({start, goal});
}

Result<QueryList> read_query_rows(std::string_view text, CsvReader row, Units units, const Frame& frame) {
  const auto columns = find_query_columns(row);
  if (!columns) return columns.error();
  const std::vector<std::size_t> label = fields_named(row, " id name label ");
  const std::size_t width = row.fields().size();
  QueryList list = reserved_list(max_query_rows(text));
  if (!label.empty()) reserve_huge_pages(list.labels, list.queries.capacity());
  while (row.next()) {
    if (row.fields().size() > width) {
      return MapError{"the row has " + std::to_string(row.fields().size()) + " values, but the header has " +
                          std::to_string(width),
                      row.line()};
    }
    if (holds_totals(row))
      return MapError{"the row seems to hold totals and no query; delete it", row.line()};
    std::array<double, 4> values{};
    for (std::size_t i = 0; i < values.size(); ++i) {
      const Result<double> value = read_coordinate(row, (*columns)[i], units);
      if (!value) return value.error();
      values[i] = *value;
    }
    add_query(list, {values[0], values[1]}, {values[2], values[3]}, units, frame);
    if (!label.empty())
      list.labels.push_back(label[0] < row.fields().size() ? field_text(row.fields()[label[0]]) : "");
  }
  return list;
}

Result<QueryList> read_scenario_rows(std::string_view text, const Grid& grid) {
  const auto scenario = parse_scenario(text, grid);
  if (!scenario) {
    MapError error = scenario.error();
    if (error.cause.starts_with("expected"))
      error.cause += "; or if this is a CSV, it needs the header start_x,start_y,goal_x,goal_y";
    return error;
  }
  const auto point = [](Cell cell) {
    return Point{static_cast<double>(cell.x), static_cast<double>(cell.y)};
  };
  QueryList list = reserved_list(scenario->size());
  for (const ScenarioQuery& query : *scenario)
    add_query(list, point(query.start), point(query.goal), Units::cells, {});
  return list;
}

}  // namespace
}  // namespace detail

Result<QueryList> parse_queries(std::string_view text, const Grid& grid, Units units,
                                const std::optional<Frame>& frame) {
  if (auto error = reading::check_is_text(text)) return *error;
  if (units == Units::world && !frame)
    return MapError{"positions in meters need a ROS map, which has a frame"};
  const std::optional<detail::CsvReader> header = detail::find_query_header(text);
  return header ? detail::read_query_rows(text, *header, units, frame.value_or(Frame{}))
                : detail::read_scenario_rows(text, grid);
}

}  // namespace taut
