#include "handles.hpp"
#include "taut/generate.hpp"
#include "taut/maps.hpp"
#include "taut/maps/queries.hpp"
#include "taut/mask.hpp"
#include "values.hpp"

using namespace taut::c;

namespace {

taut_query query_between(taut::Cell start, taut::Cell goal) {
  const auto at = [](taut::Cell cell) {
    return taut_endpoint{static_cast<double>(cell.x), static_cast<double>(cell.y), TAUT_CELL, cell.floor};
  };
  return {at(start), at(goal)};
}

}  // namespace

taut_status taut_grid_create(int32_t width, int32_t height, taut_grid** grid) {
  return taut_grid_create_floors(width, height, 1, grid);
}

taut_status taut_grid_from_costs(int32_t width, int32_t height, const float* costs, size_t count,
                                 taut_grid** grid) {
  return create_grid(grid,
                     [&] { return taut::Grid::from_costs(width, height, array(costs, count, "costs")); });
}

taut_status taut_grid_from_mask(int32_t width, int32_t height, const uint8_t* mask, size_t count,
                                taut_flag marks_walls, taut_grid** grid) {
  return create_grid(grid, [&] {
    return taut::Grid::from_mask(width, height, array(mask, count, "mask"), marks_walls != 0);
  });
}

taut_status taut_grid_from_terrain(int32_t width, int32_t height, const uint8_t* terrain, size_t count,
                                   const taut_terrain_cost* legend, size_t legend_count, taut_grid** grid) {
  return create_grid(grid, [&] {
    taut::Legend costs{};
    for (const taut_terrain_cost entry : array(legend, legend_count, "legend"))
      costs[to_terrain(entry.terrain)] = entry.cost;
    return taut::Grid::from_terrain(width, height, array(terrain, count, "terrain"), costs);
  });
}

taut_status taut_grid_parse(const char* text, size_t size, taut_grid** grid) {
  return create_grid(grid, [&] { return unwrap(taut::parse_map(characters(text, size, "text"))); });
}

taut_status taut_grid_copy(const taut_grid* original, taut_grid** grid) {
  return create_grid(grid, [&] { return grid_of(original); });
}

void taut_grid_destroy(taut_grid* grid) { delete grid; }

taut_status taut_grid_get_info_sized(const taut_grid* grid, taut_grid_info* info, size_t struct_size) {
  return guarded([&] {
    const taut::Grid& map = grid_of(grid);
    write_sized(info, struct_size,
                {.width = map.width(),
                 .height = map.height(),
                 .version = map.version(),
                 .is_uniform = map.is_uniform(),
                 .floors = map.floors(),
                 .hex = static_cast<taut_hex_layout>(map.hex()),
                 .wrap = static_cast<taut_wrap>(map.wrap()),
                 .link_count = map.links().size(),
                 .is_flat = map.is_flat()});
  });
}

taut_status taut_grid_get_cell(const taut_grid* grid, taut_cell cell, taut_terrain_cost* contents) {
  return guarded([&] {
    const taut::Grid& map = grid_of(grid);
    const taut::Cell at = cell_inside(map, cell);
    required(contents, "contents") = {map.terrain(at), map.cost(at)};
  });
}

taut_status taut_grid_get_costs(const taut_grid* grid, const taut_options* agent, float* costs,
                                size_t count) {
  return guarded([&] {
    const taut::Grid& map = grid_of(grid);
    taut::copy_costs(map, cell_array(map, costs, count, "costs"), Settings(agent).options());
  });
}

taut_status taut_grid_get_terrain(const taut_grid* grid, uint8_t* terrain, size_t count) {
  return guarded([&] {
    const taut::Grid& map = grid_of(grid);
    taut::copy_terrain(map, cell_array(map, terrain, count, "terrain"));
  });
}

taut_status taut_grid_set_blocked(taut_grid* grid, taut_cell cell, taut_flag is_blocked) {
  return guarded([&] { editable(grid).set_blocked(to_cell(cell), is_blocked != 0); });
}

taut_status taut_grid_unblock(taut_grid* grid, taut_rect area) {
  return taut_grid_unblock_on_floor(grid, 0, area);
}

taut_status taut_grid_unblock_on_floor(taut_grid* grid, int32_t floor, taut_rect area) {
  return guarded([&] { editable(grid).unblock({area.x, area.y, area.width, area.height}, floor); });
}

taut_status taut_grid_set_cost(taut_grid* grid, taut_cell cell, float cost) {
  return guarded([&] { editable(grid).set_cost(to_cell(cell), cost); });
}

taut_status taut_grid_fill(taut_grid* grid, taut_rect area, float cost, int32_t terrain) {
  return taut_grid_fill_on_floor(grid, 0, area, cost, terrain);
}

taut_status taut_grid_fill_on_floor(taut_grid* grid, int32_t floor, taut_rect area, float cost,
                                    int32_t terrain) {
  return guarded([&] {
    editable(grid).fill({area.x, area.y, area.width, area.height}, cost, to_terrain(terrain), floor);
  });
}

taut_status taut_grid_assign(taut_grid* grid, const float* costs, size_t count) {
  return guarded([&] { editable(grid).assign(array(costs, count, "costs")); });
}

taut_status taut_cells_in_mask(const taut_grid* grid, const uint8_t* mask, size_t mask_count,
                               taut_cell* cells, size_t capacity, size_t* count) {
  return guarded([&] {
    const taut::Grid& map = grid_of(grid);
    const auto marked = taut::cells_in_mask(map.width(), cell_array(map, mask, mask_count, "the mask"));
    claim(cells, capacity, marked.size(), count);
    for (const taut::Cell cell : marked) *cells++ = {cell.x, cell.y % map.height(), cell.y / map.height()};
  });
}

taut_status taut_grid_format(const taut_grid* grid, taut_text_format format, char* text, size_t capacity,
                             size_t* size) {
  return guarded([&] {
    if (format != TAUT_TEXT_MOVINGAI && format != TAUT_TEXT_DRAWING)
      reject("format", "is none of its constants");
    const auto write = format == TAUT_TEXT_DRAWING ? taut::format_drawing : taut::format_movingai;
    const std::string written = unwrap(write(grid_of(grid)));
    claim(text, capacity, written.size() + 1, size);
    text[written.copy(text, written.size())] = '\0';
  });
}

taut_status taut_generate(taut_map_kind kind, int32_t width, int32_t height, uint64_t seed, taut_query* trip,
                          taut_grid** grid) {
  return create_grid(grid, [&] {
    taut::GeneratedMap map = taut::generate(to_enum<taut::MapKind>(kind, "kind"), width, height, seed);
    if (trip != nullptr) *trip = query_between(map.start, map.goal);
    return std::move(map.grid);
  });
}

taut_status taut_random_trips(const taut_grid* grid, uint64_t seed, taut_query* trips, size_t count) {
  return guarded([&] {
    const auto drawn = taut::random_trips(grid_of(grid), array(trips, count, "trips").size(), seed);
    if (drawn.size() < count) throw Failure{TAUT_UNREACHABLE, "no two free cells share an edge"};
    for (size_t i = 0; i < count; ++i) trips[i] = query_between(drawn[i].start, drawn[i].goal);
  });
}

taut_status taut_parse_queries(const char* text, size_t size, const taut_grid* grid, taut_query* queries,
                               size_t capacity, size_t* count) {
  return guarded([&] {
    const taut::QueryList list = unwrap(taut::parse_queries(characters(text, size, "text"), grid_of(grid)));
    claim(queries, capacity, list.queries.size(), count);
    for (const taut::Query& query : list.queries)
      *queries++ = query_between(query.start.cell(), query.goal.cell());
  });
}
