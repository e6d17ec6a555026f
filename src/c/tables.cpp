#include <string>

#include "handles.hpp"
#include "taut/maps/table.hpp"
#include "values.hpp"

using namespace taut::c;

static_assert(TAUT_COSTMAP_OCCUPANCY == taut::names<taut::CostmapKind>.size());

namespace {

taut::TableOptions to_table_options(const taut_table_options* options) {
  const taut_table_options given = read_options(options, taut_default_table_options());
  const auto walls = array(given.blocked, given.blocked_count, "blocked");
  const auto floors = array(given.free, given.free_count, "free");
  taut::TableOptions reading{.blocked{walls.begin(), walls.end()}, .free{floors.begin(), floors.end()}};
  if (given.zero_cost != 0) reading.zero_cost = given.zero_cost;
  if (given.costmap != TAUT_COSTMAP_NONE)
    reading.costmap = to_enum<taut::CostmapKind>(std::max(given.costmap, 0) - 1, "costmap");
  reading.costmap_options.unknown_cost = to_unknown_cost(given.unknown_cost);
  return reading;
}

std::string spell_as_field(const std::string& option, const std::string& value) {
  const std::string field = "taut_table_options." + option + " = ";
  if (option == "costmap") return field + (value == "nav2" ? "TAUT_COSTMAP_NAV2" : "TAUT_COSTMAP_OCCUPANCY");
  return field + (option == "zero_cost" ? value : "{" + value + "}");
}

taut::Grid unwrap_table(taut::Result<taut::Grid> grid) {
  if (!grid) throw Failure{TAUT_BAD_DATA, taut::respell_options(grid.error().message(), spell_as_field)};
  return *std::move(grid);
}

}  // namespace

taut_status taut_init_table_options(taut_table_options* options, size_t struct_size) {
  return init_options(options, struct_size, {.unknown_cost = taut::blocked});
}

taut_status taut_grid_from_table(int32_t width, int32_t height, const double* values, size_t count,
                                 const taut_table_options* options, taut_grid** grid) {
  return create_grid(grid, [&] {
    return unwrap_table(
        taut::grid_from_table(width, height, array(values, count, "values"), to_table_options(options)));
  });
}

taut_status taut_grid_parse_csv(const char* text, size_t size, const taut_table_options* options,
                                taut_grid** grid) {
  return create_grid(grid, [&] {
    return unwrap_table(taut::parse_table(characters(text, size, "text"), to_table_options(options)));
  });
}

taut_status taut_grid_parse_table(const char* text, size_t size, const double* blocked, size_t blocked_count,
                                  taut_grid** grid) {
  taut_table_options options = taut_default_table_options();
  options.blocked = blocked;
  options.blocked_count = blocked_count;
  return taut_grid_parse_csv(text, size, &options, grid);
}
