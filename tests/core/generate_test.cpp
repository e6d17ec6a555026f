#include "taut/generate.hpp"

#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include "support/reference.hpp"
#include "support/samples.hpp"
#include "taut/geometry.hpp"

namespace taut::test {
namespace {

constexpr std::array all_kinds{MapKind::drunkard, MapKind::maze, MapKind::rooms, MapKind::random,
                               MapKind::labyrinth};

bool is_walkable(const Map& map, Cell from, Cell to) {
  return least_cost(map, {from.x, from.y}, {to.x, to.y}, Moves::four) != impassable;
}

/// FNV-1a of a map, its suggested cells and some trips on it.
std::uint64_t fingerprint(const GeneratedMap& made) {
  std::string text = Map(made.grid).drawing();
  std::vector<Trip> trips = random_trips(made.grid, 10, 3);
  trips.push_back({made.start, made.goal});
  for (const Trip& trip : trips) {
    for (const int number : {trip.start.x, trip.start.y, trip.goal.x, trip.goal.y}) {
      text += ' ' + std::to_string(number);
    }
  }
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char letter : text) hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3;
  return hash;
}

TEST(Generate, GivesTheSameMapsOnEveryPlatform) {
  EXPECT_EQ(fingerprint(generate(MapKind::drunkard, 97, 60, 42)), 12768783208965159180U);
  EXPECT_EQ(fingerprint(generate(MapKind::maze, 97, 60, 42)), 13222778138477615494U);
  EXPECT_EQ(fingerprint(generate(MapKind::rooms, 97, 60, 42)), 17368575528117746144U);
  EXPECT_EQ(fingerprint(generate(MapKind::random, 97, 60, 42)), 8590666675104813167U);
  EXPECT_EQ(fingerprint(generate(MapKind::labyrinth, 97, 60, 42)), 14271973444262884131U);
}

TEST(Generate, GivesAnotherMapForAnotherSeed) {
  for (const MapKind kind : {MapKind::drunkard, MapKind::maze, MapKind::rooms, MapKind::random}) {
    EXPECT_NE(Map(generate(kind, 40, 30, 1).grid).drawing(), Map(generate(kind, 40, 30, 2).grid).drawing());
  }
}

TEST(Generate, JoinsTheSuggestedCellsAtEverySize) {
  for (const MapKind kind : all_kinds) {
    for (const int width : {1, 2, 3, 4, 7, 15, 16, 31, 45}) {
      for (const int height : {1, 2, 3, 6, 13, 29, 32}) {
        const GeneratedMap made = generate(kind, width, height, width + height);
        ASSERT_TRUE(made.grid.width() == width && made.grid.height() == height);
        EXPECT_TRUE(is_walkable(Map(made.grid), made.start, made.goal)) << Map(made.grid).drawing();
      }
    }
  }
}

TEST(Generate, SpansTheLongestMap) {
  for (const MapKind kind : {MapKind::drunkard, MapKind::maze, MapKind::rooms}) {
    const GeneratedMap made = generate(kind, Grid::max_side, 5);
    EXPECT_GT(made.goal.x - made.start.x, Grid::max_side - 50);
  }
}

TEST(Generate, RejectsASizeThatNoGridHas) {
  EXPECT_THROW((void)generate(MapKind::maze, 0, 5), std::invalid_argument);
  EXPECT_THROW((void)generate(MapKind::maze, 2'000'000'000, 2'000'000'000), std::invalid_argument);
}

TEST(Generate, AMazeHasNoLoop) {
  const Map map(generate(MapKind::maze, 41, 31).grid);
  int vertices = 0;
  int edges = 0;
  for (int y = 0; y < map.height(); ++y) {
    for (int x = 0; x < map.width(); ++x) {
      if (!map.is_free({x, y})) continue;
      ++vertices;
      edges += (map.is_free({x + 1, y}) ? 1 : 0) + (map.is_free({x, y + 1}) ? 1 : 0);
    }
  }
  EXPECT_EQ(vertices, 2 * 20 * 15 - 1);
  EXPECT_EQ(edges, vertices - 1);
}

TEST(Generate, TheLabyrinthIsOnePathThroughSevenCircuitsInTheClassicalOrder) {
  const GeneratedMap made = generate(MapKind::labyrinth, 31, 29);
  const Path path = Planner(made.grid).find({made.start.x, made.start.y}, {made.goal.x, made.goal.y},
                                            {.moves = Moves::four});
  Map unvisited(made.grid);
  std::vector<int> circuits;
  for (const Cell cell : cells(made.grid, path)) {
    unvisited.set(cell, blocked);
    if (cell.x == made.goal.x && cell.y < made.goal.y) circuits.push_back((cell.y + 1) / 2);
  }
  EXPECT_EQ(circuits, (std::vector{3, 2, 1, 4, 7, 6, 5}));
  // Only the forecourt, in the last two rows, is off the path.
  EXPECT_GE(unvisited.drawing().find('.'), std::size_t{32} * 27);
}

TEST(RandomTrips, JoinDifferentCellsInEveryRegion) {
  const Map map("..#.#../..##.#./#.#..#.");
  std::set<int> start_columns;
  const std::vector<Trip> trips = random_trips(map.to_grid(), 300);
  ASSERT_EQ(trips.size(), 300U);
  for (const Trip& trip : trips) {
    EXPECT_TRUE(trip.start != trip.goal && is_walkable(map, trip.start, trip.goal));
    start_columns.insert(trip.start.x);
  }
  EXPECT_EQ(start_columns, (std::set{0, 1, 3, 4, 5, 6}));
}

TEST(RandomTrips, AreNoneWhereNoCellsTouch) { EXPECT_TRUE(random_trips(Map(".#/#.").to_grid(), 5).empty()); }

}  // namespace
}  // namespace taut::test
