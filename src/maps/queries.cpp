#include "taut/maps/queries.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <span>

#include "maps/csv_reader.hpp"
#include "maps/text.hpp"
#include "taut/huge_pages.hpp"
#include "taut/maps/vehicle_queries.hpp"

namespace taut {
namespace detail {
namespace {

struct QueryColumn {
  std::string_view name;
  std::string_view spellings;  // normalized names, between spaces
  bool is_optional = false;    // among coordinates that is a floor, which is a whole number in any units
};

constexpr std::size_t missing_column = std::numeric_limits<std::size_t>::max();

constexpr std::array<QueryColumn, 6> query_columns = {{
    {"start_x", " startx xstart sx fromx sourcex x1 "},
    {"start_y", " starty ystart sy fromy sourcey y1 "},
    {"goal_x", " goalx xgoal gx tox endx targetx x2 "},
    {"goal_y", " goaly ygoal gy toy endy targety y2 "},
    {"start_floor", " startfloor floorstart fromfloor sourcefloor floor1 ", true},
    {"goal_floor", " goalfloor floorgoal tofloor endfloor targetfloor floor2 ", true},
}};

constexpr std::array<QueryColumn, 3> site_columns = {
    {{"x", " x col column "}, {"y", " y row "}, {"floor", " floor ", true}}};

constexpr std::array<QueryColumn, 2> yaw_columns = {
    {{"start_yaw", " startyaw yawstart fromyaw startheading starttheta yaw1 "},
     {"goal_yaw", " goalyaw yawgoal toyaw endyaw targetyaw goalheading goaltheta yaw2 ", true}}};

constexpr std::string_view label_spellings = " id name label ";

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
std::optional<CsvReader> find_query_header(std::string_view text, std::span<const QueryColumn> columns) {
  std::optional<CsvReader> header;
  std::ptrdiff_t most_named = 1;
  for (const char separator : {',', ';', '\t', ' '}) {
    CsvReader row(text, separator);
    for (int i = 0; i < max_header_lines && row.next(); ++i) {
      const auto named = std::count_if(columns.begin(), columns.end(), [&](const QueryColumn& column) {
        return !fields_named(row, column.spellings).empty();
      });
      if (named > most_named) header = row;
      most_named = std::max(most_named, named);
    }
  }
  return header;
}

template <std::size_t Count>
Result<std::array<std::size_t, Count>> find_query_columns(const CsvReader& header,
                                                          const std::array<QueryColumn, Count>& columns) {
  std::array<std::size_t, Count> fields{};
  for (std::size_t i = 0; i < fields.size(); ++i) {
    const std::vector<std::size_t> found = fields_named(header, columns[i].spellings);
    if (found.size() > 1 || (found.empty() && !columns[i].is_optional)) {
      return MapError{std::string("the header has ") + (found.empty() ? "no" : "more than one") +
                          " column for " + std::string(columns[i].name),
                      header.line()};
    }
    fields[i] = found.empty() ? missing_column : found.front();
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

Result<double> read_floor_number(CsvReader& row, std::size_t field) {
  double value = 0;
  if (field == missing_column) return value;
  if (auto error = row.read_number(field, value)) return *error;
  if (value == std::floor(value) && std::abs(value) <= std::numeric_limits<int>::max()) return value;
  return MapError{quote(row.fields()[field]) + " is not the number of a floor", row.line(), field + 1};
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

Endpoint endpoint_in_units(Point point, Units units, const Frame& frame) {
  if (units == Units::cells) return {static_cast<int>(point.x), static_cast<int>(point.y)};
  return units == Units::plane ? Endpoint::at(point) : frame.endpoint(point);
}

void add_query(QueryList& list, Point start, Point goal, Units units, const Frame& frame) {
  list.queries.push_back({endpoint_in_units(start, units, frame), endpoint_in_units(goal, units, frame)});
  list.given.push_back({start, goal});
}

/// Passes the coordinates of each row below the header to `add`, and keeps its label if it has one. An `add`
/// that takes the row too may give an error.
template <std::size_t Count, class Add>
std::optional<MapError> read_coordinate_rows(CsvReader row, const std::array<QueryColumn, Count>& wanted,
                                             Units units, std::vector<std::string>& labels, Add add) {
  const auto columns = find_query_columns(row, wanted);
  if (!columns) return columns.error();
  const std::vector<std::size_t> label = fields_named(row, label_spellings);
  const std::size_t width = row.fields().size();
  while (row.next()) {
    if (row.fields().size() > width) {
      return MapError{"the row has " + std::to_string(row.fields().size()) + " values, but the header has " +
                          std::to_string(width),
                      row.line()};
    }
    if (holds_totals(row))
      return MapError{"the row seems to hold totals and no place; delete it", row.line()};
    std::array<double, Count> values{};
    for (std::size_t i = 0; i < values.size(); ++i) {
      const Result<double> value = wanted[i].is_optional ? read_floor_number(row, (*columns)[i])
                                                         : read_coordinate(row, (*columns)[i], units);
      if (!value) return value.error();
      values[i] = *value;
    }
    if constexpr (requires { add(values, row); }) {
      if (auto error = add(values, row)) return error;
    } else {
      add(values);
    }
    if (!label.empty())
      labels.push_back(label[0] < row.fields().size() ? field_text(row.fields()[label[0]]) : "");
  }
  return std::nullopt;
}

Result<QueryList> read_query_rows(std::string_view text, const CsvReader& header, Units units,
                                  const Frame& frame) {
  // An end without a floor could be meant for floor 0, or for that of the other end.
  if (fields_named(header, query_columns[4].spellings).empty() !=
      fields_named(header, query_columns[5].spellings).empty())
    return MapError{"the header needs both start_floor and goal_floor, or neither", header.line()};
  QueryList list = reserved_list(max_query_rows(text));
  list.has_yaws = !fields_named(header, yaw_columns[0].spellings).empty();
  if (!fields_named(header, label_spellings).empty())
    reserve_huge_pages(list.labels, list.queries.capacity());
  const auto add = [&](const std::array<double, 6>& values) {
    add_query(list, {values[0], values[1]}, {values[2], values[3]}, units, frame);
    list.queries.back().start.floor = static_cast<int>(values[4]);
    list.queries.back().goal.floor = static_cast<int>(values[5]);
  };
  if (auto error = read_coordinate_rows(header, query_columns, units, list.labels, add)) return *error;
  return list;
}

/// NaN for a field that is empty or missing.
Result<double> read_yaw(const CsvReader& header, CsvReader& row, std::size_t field) {
  if (field >= row.fields().size() || row.fields()[field].empty())
    return std::numeric_limits<double>::quiet_NaN();
  const std::string_view text = row.fields()[field];
  if (const std::optional<double> yaw = text.ends_with("deg") ? parse_yaw(text) : std::nullopt) return *yaw;
  const Result<double> number = read_coordinate(row, field, Units::plane);
  const std::string_view name = header.fields()[field];
  const std::string_view unit = name.substr(std::min(name.find_first_of("(["), name.size()));
  const bool is_in_degrees =
      is_one_of(unit, " deg degree degrees ") || unit.find("°") != std::string_view::npos;
  return number && is_in_degrees ? *number / 180 * std::numbers::pi : number;
}

Result<VehicleQueryList> read_vehicle_rows(const CsvReader& header, Units units) {
  const auto fields = find_query_columns(header, yaw_columns);
  if (!fields) return fields.error();
  VehicleQueryList list;
  const auto add = [&](const std::array<double, 6>& values, CsvReader& row) -> std::optional<MapError> {
    const Result<double> start = read_yaw(header, row, (*fields)[0]);
    const Result<double> goal = read_yaw(header, row, (*fields)[1]);
    if (!start || !goal) return (start ? goal : start).error();
    if (std::isnan(*start)) return MapError{"a vehicle's start needs a yaw", row.line(), (*fields)[0] + 1};
    if (values[4] != 0 || values[5] != 0) return MapError{"a vehicle drives on floor 0", row.line()};
    list.given.push_back({{values[0], values[1], *start},
                          {values[2], values[3], std::isnan(*goal) ? std::nullopt : std::optional(*goal)}});
    return std::nullopt;
  };
  if (auto error = read_coordinate_rows(header, query_columns, units, list.labels, add)) return *error;
  return list;
}

std::optional<MapError> check_list_of_places(std::string_view text, Units units,
                                             const std::optional<Frame>& frame) {
  if (auto error = reading::check_is_text(text)) return error;
  if (units == Units::world && !frame)
    return MapError{"positions in meters need a ROS map, which has a frame"};
  return std::nullopt;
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
  if (auto error = detail::check_list_of_places(text, units, frame)) return *error;
  const std::optional<detail::CsvReader> header = detail::find_query_header(text, detail::query_columns);
  return header ? detail::read_query_rows(text, *header, units, frame.value_or(Frame{}))
                : detail::read_scenario_rows(text, grid);
}

Result<VehicleQueryList> parse_vehicle_queries(std::string_view text, Units units) {
  if (auto error = reading::check_is_text(text)) return *error;
  const std::optional<detail::CsvReader> header = detail::find_query_header(text, detail::query_columns);
  if (!header)
    return MapError{"a vehicle needs a CSV with the header start_x,start_y,start_yaw,goal_x,goal_y,goal_yaw"};
  return detail::read_vehicle_rows(*header, units);
}

std::optional<double> parse_yaw(std::string_view text) {
  const bool is_in_degrees = text.ends_with("deg");
  if (is_in_degrees) text.remove_suffix(3);
  const std::optional<double> number = detail::to_table_number(text);
  if (!number || !std::isfinite(*number)) return std::nullopt;
  return is_in_degrees ? *number / 180 * std::numbers::pi : *number;
}

Result<SiteList> parse_sites(std::string_view text, Units units, const std::optional<Frame>& frame) {
  if (auto error = detail::check_list_of_places(text, units, frame)) return *error;
  const std::optional<detail::CsvReader> header = detail::find_query_header(text, detail::site_columns);
  if (!header) return MapError{"a list of sites needs a header that names the columns x and y"};
  SiteList list;
  const auto add = [&](const std::array<double, 3>& values) {
    list.given.push_back({values[0], values[1]});
    list.sites.push_back(detail::endpoint_in_units(list.given.back(), units, frame.value_or(Frame{})));
    list.sites.back().floor = static_cast<int>(values[2]);
  };
  if (auto error = detail::read_coordinate_rows(*header, detail::site_columns, units, list.labels, add))
    return *error;
  return list;
}

}  // namespace taut
