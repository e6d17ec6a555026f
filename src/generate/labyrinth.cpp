#include <algorithm>
#include <array>
#include <span>

#include "generate/carvers.hpp"
#include "generate/sectors.hpp"

namespace taut::detail {
namespace {

/// A labyrinth as the turning points of its one path, from the entrance to the center, in sectors.
struct Design {
  int columns;
  int rows;
  std::span<const Cell> turns;
};

// clang-format off
constexpr auto seven_circuits = std::to_array<Cell>({
    {6, 13}, {6, 10},                                     // the entrance
    {2, 10}, {2, 2}, {12, 2}, {12, 11}, {8, 11},          // circuit 3, counted from the outside
    {8, 12}, {13, 12}, {13, 1}, {1, 1}, {1, 11}, {5, 11}, // 2
    {5, 12}, {0, 12}, {0, 0}, {14, 0}, {14, 13}, {7, 13}, // 1
    {7, 10}, {11, 10}, {11, 3}, {3, 3}, {3, 9},           // 4
    {6, 9}, {6, 6}, {8, 6}, {8, 8},                       // 7
    {9, 8}, {9, 5}, {5, 5}, {5, 8},                       // 6
    {4, 8}, {4, 4}, {10, 4}, {10, 9},                     // 5
    {7, 9}, {7, 7}});                                     // the center

constexpr auto three_circuits = std::to_array<Cell>({
    {2, 5}, {2, 4},
    {0, 4}, {0, 0}, {6, 0}, {6, 5}, {3, 5},
    {3, 4}, {5, 4}, {5, 1}, {1, 1}, {1, 3},
    {2, 3}, {2, 2}, {4, 2}, {4, 3},
    {3, 3}});
// clang-format on

Cell middle_of(Rect area) { return {area.x + area.width / 2, area.y + area.height / 2}; }

Trip carve_design(CarvedMap& map, const Design& design) {
  const int pitch = std::min(map.width() / design.columns, map.height() / design.rows);
  const Sectors sectors(map, design.columns, design.rows, std::max(1, pitch / 4));
  for (std::size_t i = 1; i < design.turns.size(); ++i) {
    map.carve_bounding_box(sectors.area(design.turns[i - 1]), sectors.area(design.turns[i]));
  }
  // The outer wall is higher left of the entrance than right of it, which leaves a forecourt.
  const Rect entrance = sectors.area(design.turns.front());
  map.carve_bounding_box(entrance, {0, map.height() - 1, 1, 1});
  return {middle_of(entrance), middle_of(sectors.area(design.turns.back()))};
}

}  // namespace

Trip carve_labyrinth(CarvedMap& map) {
  for (const Design& design : {Design{15, 14, seven_circuits}, Design{7, 6, three_circuits}}) {
    if (map.width() > 2 * design.columns && map.height() > 2 * design.rows) return carve_design(map, design);
  }
  const Rect all{0, 0, map.width(), map.height()};
  map.carve(all);
  return {{0, map.height() - 1}, middle_of(all)};
}

}  // namespace taut::detail
