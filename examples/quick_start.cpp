// Paths on a grid: make a map, search it, edit it and search again.

#include <iostream>
#include <taut/taut.hpp>

int main() {
  taut::Grid grid(20, 10);
  const taut::Cell door{10, 7};
  grid.fill({.x = 10, .y = 0, .width = 1, .height = 10}, taut::blocked);
  grid.set_blocked(door, false);

  taut::Planner planner(grid);  // One for each thread.
  taut::Path path = planner.find({1, 1}, {18, 2});
  std::cout << "8 moves: " << path.length << " long\n";

  path = planner.find({1, 1}, {18, 2}, {.moves = taut::Moves::any});
  std::cout << "any angle: " << path.length << " long, through";
  for (const taut::Point point : path.points) std::cout << " (" << point.x << ", " << point.y << ')';

  grid.set_blocked(door);  // The planner sees the edit by itself.
  if (!taut::is_clear(grid, path)) path = planner.find({1, 1}, {18, 2});
  std::cout << "\ndoor shut: " << taut::name(path.status) << '\n';
}
