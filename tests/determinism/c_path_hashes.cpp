// c_path_hashes queries.txt: holds a C library, as it is shipped, to the pinned hashes.

#include <taut.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

#include "cases.hpp"

namespace {

/// The value of a constant, whose names are given in order.
int32_t place_among(const std::vector<std::string>& names, const std::string& name) {
  return static_cast<int32_t>(std::find(names.begin(), names.end(), name) - names.begin());
}

taut_grid* grid_of(const determinism::Case& c) {
  taut_grid* grid = nullptr;
  taut_generate(place_among({"drunkard", "maze", "rooms", "random", "labyrinth"}, c.map), c.width, c.height,
                c.seed, nullptr, &grid);
  std::vector<float> costs(static_cast<std::size_t>(c.width) * c.height);
  taut_grid_get_costs(grid, nullptr, costs.data(), costs.size());
  for (int i = 0; i < c.width * c.height && c.costs == "varied"; ++i) {
    if (costs[i] != INFINITY) costs[i] = determinism::varied_cost(i % c.width, i / c.width);
  }
  taut_grid_assign(grid, costs.data(), costs.size());
  return grid;
}

/// A call that fails leaves no points, and so changes the hash.
uint32_t hash_of(const determinism::Case& c, taut_path* path) {
  taut_options options = taut_default_options();
  options.algorithm = place_among(
      {"auto", "dijkstra", "astar", "jps", "astar-ps", "theta", "lazy-theta", "exact"}, c.algorithm);
  options.moves = place_among({"4", "8", "8-cut", "8-squeeze", "any"}, c.moves);
  options.vertices = c.ends == "corners" ? TAUT_VERTICES_CORNERS : TAUT_VERTICES_CENTERS;
  options.radius = c.radius;
  const auto placed = [&](taut_endpoint cell) {
    return c.ends == "plane"
               ? taut_endpoint{cell.x + determinism::plane_x, cell.y + determinism::plane_y, TAUT_POSITION}
               : cell;
  };

  taut_grid* const grid = grid_of(c);
  taut_planner* planner = nullptr;
  taut_planner_create(grid, &planner);
  std::vector<taut_query> trips(determinism::trip_count);
  taut_random_trips(grid, c.seed, trips.data(), trips.size());
  determinism::Hash hash;
  for (const taut_query& trip : trips) {
    taut_planner_find(planner, placed(trip.start), placed(trip.goal), &options, path);
    taut_path_info info{};
    taut_path_get_info(path, &info);
    for (std::size_t i = 0; i < info.point_count; ++i) {
      hash.add(info.points[i].x);
      hash.add(info.points[i].y);
    }
  }
  taut_planner_destroy(planner);
  taut_grid_destroy(grid);
  return hash.value;
}

/// The library throws and catches this refusal inside, which needs the platform's unwinder.
bool refuses_bad_size() {
  taut_grid* grid = nullptr;
  return taut_grid_create(-1, 1, &grid) == TAUT_INVALID_ARGUMENT;
}

}  // namespace

int main(int argc, char** argv) {
  std::ifstream file(argc == 2 ? argv[1] : "");
  taut_path* path = nullptr;
  taut_path_create(&path);
  int count = 0;
  int wrong = 0;
  for (std::string line; std::getline(file, line);) {
    if (determinism::is_comment(line)) continue;
    determinism::Case c;
    ++count;
    if (std::istringstream(line) >> c && hash_of(c, path) == c.hash) continue;
    std::cout << "Differs: " << line << '\n';
    ++wrong;
  }
  taut_path_destroy(path);
  std::cout << wrong << " of " << count << " hashes differ\n";
  return count != 0 && wrong == 0 && refuses_bad_size() ? 0 : 1;
}
