#include "generate/carvers.hpp"

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "generate/sectors.hpp"

namespace taut::detail {
namespace {

Cell random_cell_in(Rect area, SeededRandom& random) {
  const int x = area.x + random.below(area.width);
  return {x, area.y + random.below(area.height)};
}

Cell step_toward(Cell from, Cell to) {
  if (std::abs(to.x - from.x) > std::abs(to.y - from.y)) return {to.x > from.x ? 1 : -1, 0};
  return {0, to.y > from.y ? 1 : -1};
}

/// Carves a random walk from `at` to `target`, in which one step in nine heads for `target`. Without that
/// bias, covering a map takes more than linear time, and a long map is left mostly solid.
void carve_biased_walk(CarvedMap& map, SeededRandom& random, Rect bounds, Cell at, Cell target) {
  while (at != target) {
    const Cell step = random.one_in(9) ? step_toward(at, target) : orthogonal_offsets[random.below(4)];
    at = {std::clamp(at.x + step.x, bounds.x, bounds.x + bounds.width - 1),
          std::clamp(at.y + step.y, bounds.y, bounds.y + bounds.height - 1)};
    map.carve(at);
  }
}

Rect random_room_in(Rect sector, SeededRandom& random) {
  const int width = random.between((sector.width + 1) / 2, sector.width);
  const int height = random.between((sector.height + 1) / 2, sector.height);
  const Cell corner =
      random_cell_in({sector.x, sector.y, sector.width - width + 1, sector.height - height + 1}, random);
  return {corner.x, corner.y, width, height};
}

}  // namespace

void carve_cave(CarvedMap& map, SeededRandom& random) {
  const Sectors sectors =
      Sectors::with_pitch(map, std::clamp(std::max(map.width(), map.height()) / 4, 2, 10));
  std::vector<Cell> anchors;
  sectors.for_each([&](Cell sector) {
    anchors.push_back(random_cell_in(sectors.area(sector), random));
    map.carve(anchors.back());
  });
  sectors.connect_with_loops(random, [&](Cell a, Cell b) {
    carve_biased_walk(map, random, sectors.interior(), anchors[sectors.index(a)], anchors[sectors.index(b)]);
  });
}

void carve_maze(CarvedMap& map, SeededRandom& random) {
  const Sectors sectors = Sectors::with_pitch(map, 2);
  map.carve(sectors.area({0, 0}));
  sectors.connect_as_tree(random,
                          [&](Cell a, Cell b) { map.carve_bounding_box(sectors.area(a), sectors.area(b)); });
}

void carve_rooms(CarvedMap& map, SeededRandom& random) {
  const Sectors sectors =
      Sectors::with_pitch(map, std::clamp(std::min(map.width(), map.height()) / 4, 6, 16));
  std::vector<Rect> rooms;
  sectors.for_each([&](Cell sector) {
    rooms.push_back(random_room_in(sectors.area(sector), random));
    map.carve(rooms.back());
  });
  sectors.connect_with_loops(random, [&](Cell a, Cell b) {
    const Cell from = random_cell_in(rooms[sectors.index(a)], random);
    const Cell to = random_cell_in(rooms[sectors.index(b)], random);
    const Rect elbow = a.y == b.y ? Rect{to.x, from.y, 1, 1} : Rect{from.x, to.y, 1, 1};
    map.carve_bounding_box({from.x, from.y, 1, 1}, elbow);
    map.carve_bounding_box(elbow, {to.x, to.y, 1, 1});
  });
}

void carve_noise(CarvedMap& map, SeededRandom& random) {
  for (int y = 0; y < map.height(); ++y) {
    for (int x = 0; x < map.width(); ++x) map.carve(Cell{x, y}, !random.one_in(4));
  }
  map.carve(Cell{0, 0});  // Even the smallest map gets a free cell.
}

}  // namespace taut::detail
