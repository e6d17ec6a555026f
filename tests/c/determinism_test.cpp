#include <algorithm>
#include <fstream>
#include <sstream>
#include <string>

#include "determinism/cases.hpp"
#include "fixture.hpp"

namespace {

/// The value of a constant, whose names are given in order.
int32_t place_among(const std::vector<std::string>& names, const std::string& name) {
  return static_cast<int32_t>(std::find(names.begin(), names.end(), name) - names.begin());
}

class CDeterminism : public CApi {
 protected:
  void set_up(const determinism::Case& c) {
    taut_grid* made = nullptr;
    const taut_map_kind kind = place_among({"drunkard", "maze", "rooms", "random", "labyrinth"}, c.map);
    ASSERT_EQ(taut_generate(kind, c.width, c.height, c.seed, nullptr, &made), TAUT_OK);
    adopt(made);
    std::vector<float> cells = costs();
    for (int i = 0; i < c.width * c.height && c.costs == "varied"; ++i) {
      if (cells[i] != INFINITY) cells[i] = determinism::varied_cost(i % c.width, i / c.width);
    }
    ASSERT_EQ(taut_grid_assign(grid, cells.data(), cells.size()), TAUT_OK);

    options.algorithm = place_among(
        {"auto", "dijkstra", "astar", "jps", "astar-ps", "theta", "lazy-theta", "exact"}, c.algorithm);
    options.moves = place_among({"4", "8", "8-cut", "8-squeeze", "any"}, c.moves);
    options.vertices = c.ends == "corners" ? TAUT_VERTICES_CORNERS : TAUT_VERTICES_CENTERS;
    options.radius = c.radius;
  }

  uint32_t hash_of(const determinism::Case& c) {
    set_up(c);
    const auto placed = [&](taut_endpoint cell) {
      if (c.ends != "plane") return cell;
      return at(cell.x + determinism::plane_x, cell.y + determinism::plane_y, TAUT_POSITION);
    };
    std::vector<taut_query> trips(determinism::trip_count);
    EXPECT_EQ(taut_random_trips(grid, c.seed, trips.data(), trips.size()), TAUT_OK);
    determinism::Hash hash;
    for (const taut_query& trip : trips) {
      find(placed(trip.start), placed(trip.goal));
      for (const double coordinate : coordinates()) hash.add(coordinate);
    }
    return hash.value;
  }
};

TEST_F(CDeterminism, PathsHaveTheirPinnedHashes) {
  std::ifstream file(TAUT_QUERIES);
  ASSERT_TRUE(file);
  for (std::string line; std::getline(file, line);) {
    if (determinism::is_comment(line)) continue;
    determinism::Case c;
    ASSERT_TRUE(std::istringstream(line) >> c) << line;
    EXPECT_EQ(hash_of(c), c.hash) << line;
  }
}

}  // namespace
