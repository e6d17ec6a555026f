// What a grid has besides its cells.

#include "handles.hpp"
#include "values.hpp"

using namespace taut::c;

namespace {

taut::Compass to_side(taut_compass side) { return to_enum<taut::Compass>(side, "side"); }

taut::Link to_link(const taut_link& link) {
  return {to_cell(link.from), to_cell(link.to), link.cost, link.is_one_way != 0, link.is_disabled == 0};
}

}  // namespace

taut_status taut_grid_create_floors(int32_t width, int32_t height, int32_t floors, taut_grid** grid) {
  return create_grid(grid, [&] { return taut::Grid(width, height, floors); });
}

taut_status taut_grid_from_floors(taut_grid* const* floors, size_t count, taut_grid** grid) {
  return create_grid(grid, [&] {
    std::vector<taut::Grid> parts;
    for (const taut_grid* part : array(floors, count, "floors")) parts.push_back(grid_of(part));
    return taut::Grid::from_floors(parts);
  });
}

taut_status taut_grid_copy_floor(const taut_grid* original, int32_t floor, taut_grid** grid) {
  return create_grid(grid, [&] { return grid_of(original).floor(floor); });
}

taut_status taut_grid_set_hex(taut_grid* grid, taut_hex_layout layout) {
  return guarded([&] { editable(grid).set_hex(to_enum<taut::HexLayout>(layout, "layout")); });
}

taut_status taut_grid_set_wrap(taut_grid* grid, taut_wrap wrap) {
  return guarded([&] { editable(grid).set_wrap(to_enum<taut::Wrap>(wrap, "wrap")); });
}

taut_status taut_grid_get_neighbor(const taut_grid* grid, taut_cell cell, taut_compass side,
                                   taut_cell* neighbor) {
  return guarded([&] {
    taut_cell& found = required(neighbor, "neighbor");
    const std::optional<taut::Cell> beyond = grid_of(grid).neighbor(to_cell(cell), to_side(side));
    if (!beyond) throw Failure{TAUT_OUT_OF_BOUNDS, "the cell has no neighbor on that side"};
    found = from_cell(*beyond);
  });
}

taut_status taut_grid_get_side(const taut_grid* grid, taut_cell cell, taut_compass side,
                               taut_passage* passage) {
  return guarded([&] {
    const taut::Grid& map = grid_of(grid);
    required(passage, "passage") = static_cast<taut_passage>(map.side(cell_inside(map, cell), to_side(side)));
  });
}

taut_status taut_grid_set_side(taut_grid* grid, taut_cell cell, taut_compass side, taut_passage passage) {
  return guarded([&] {
    editable(grid).set_side(to_cell(cell), to_side(side), to_enum<taut::Passage>(passage, "passage"));
  });
}

taut_status taut_grid_get_closed_sides(const taut_grid* grid, taut_closed_side* sides, size_t capacity,
                                       size_t* count) {
  return guarded([&] {
    const std::vector<taut::ClosedSide> closed = grid_of(grid).closed_sides();
    claim(sides, capacity, closed.size(), count);
    for (const auto& [at, side, passage] : closed)
      *sides++ = {from_cell(at), static_cast<taut_compass>(side), static_cast<taut_passage>(passage)};
  });
}

taut_status taut_grid_add_link(taut_grid* grid, taut_link link, size_t* number) {
  return guarded([&] {
    const std::size_t added = editable(grid).add_link(to_link(link));
    if (number != nullptr) *number = added;
  });
}

taut_status taut_grid_get_link(const taut_grid* grid, size_t number, taut_link* link) {
  return guarded([&] {
    const std::span<const taut::Link> links = grid_of(grid).links();
    if (number >= links.size()) reject("number", "is past the last link");
    const auto& [from, to, cost, is_one_way, is_enabled] = links[number];
    required(link, "link") = {from_cell(from), from_cell(to), cost, is_one_way, !is_enabled};
  });
}

taut_status taut_grid_set_link(taut_grid* grid, size_t number, taut_link link) {
  return guarded([&] { editable(grid).set_link(number, to_link(link)); });
}

taut_status taut_grid_enable_link(taut_grid* grid, size_t number, taut_flag is_enabled) {
  return guarded([&] { editable(grid).enable_link(number, is_enabled != 0); });
}

taut_status taut_grid_remove_link(taut_grid* grid, size_t number) {
  return guarded([&] { editable(grid).remove_link(number); });
}

taut_status taut_grid_get_height(const taut_grid* grid, taut_cell cell, float* height) {
  return guarded([&] {
    const taut::Grid& map = grid_of(grid);
    required(height, "height") = map.height_at(cell_inside(map, cell));
  });
}

taut_status taut_grid_set_height(taut_grid* grid, taut_cell cell, float height) {
  return guarded([&] { editable(grid).set_height(to_cell(cell), height); });
}

taut_status taut_grid_get_heights(const taut_grid* grid, float* heights, size_t count) {
  return guarded([&] {
    const taut::Grid& map = grid_of(grid);
    const std::span<float> place = cell_array(map, heights, count, "heights");
    std::vector<float> all = map.heights();
    all.resize(place.size());
    std::copy(all.begin(), all.end(), place.begin());
  });
}

taut_status taut_grid_assign_heights(taut_grid* grid, const float* heights, size_t count) {
  return guarded([&] { editable(grid).assign_heights(array(heights, count, "heights")); });
}
