#include <pthread.h>

#include <algorithm>
#include <functional>

#include "support/samples.hpp"
#include "taut/generate.hpp"
#include "taut/geometry.hpp"

namespace taut::test {
namespace {

void run_on_small_stack(std::function<void()> task) {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  // Some systems have a higher minimum.
  const auto size = std::max<std::size_t>(std::size_t{64} * 1024, PTHREAD_STACK_MIN);
  ASSERT_EQ(pthread_attr_setstacksize(&attributes, size), 0);
  pthread_t thread{};
  const auto run = [](void* argument) -> void* {
    (*static_cast<std::function<void()>*>(argument))();
    return nullptr;
  };
  ASSERT_EQ(pthread_create(&thread, &attributes, run, &task), 0);
  pthread_join(thread, nullptr);
  pthread_attr_destroy(&attributes);
}

struct Spiral {
  Grid grid;
  Endpoint end;
  int steps = 0;
};

/// A corridor one cell wide that winds from the top left to the middle.
Spiral make_spiral(int side) {
  Map map(side, side, blocked);
  Cell at;
  Cell heading{1, 0};
  int steps = 0;
  map.set(at, 1);
  for (int leg = 0, length = side - 1; length > 0; ++leg) {
    for (int i = 0; i < length; ++i, ++steps) {
      at = {at.x + heading.x, at.y + heading.y};
      map.set(at, 1);
    }
    heading = {-heading.y, heading.x};
    if (leg > 0 && leg % 2 == 0) length -= 2;
  }
  return {map.to_grid(), {at.x, at.y}, steps};
}

using Scale = AlgorithmTest;
INSTANTIATE_TEST_SUITE_P(Each, Scale, testing::ValuesIn(all_algorithms), algorithm_label);

TEST_P(Scale, TheLongestMapNeedsOnlyASmallStack) {
  run_on_small_stack([] {
    constexpr int last = Grid::max_side - 1;
    for (const Endpoint goal : {Endpoint{last, 0}, Endpoint{0, last}}) {
      const Grid grid(goal.x + 1, goal.y + 1);
      Planner planner(grid);
      for (const bool textbook : {false, true}) {
        const Path path = planner.find({0, 0}, goal, {.algorithm = GetParam(), .textbook = textbook});
        EXPECT_EQ(path.length, last);
        EXPECT_EQ(cells(grid, path).size(), std::size_t{Grid::max_side});
      }
    }
  });
}

TEST_P(Scale, APathOfMillionsOfStepsOverflowsNothing) {
#ifdef TAUT_SANITIZED
  if (GetParam() != Algorithm::astar && GetParam() != Algorithm::jps)
    GTEST_SKIP() << "Slow under sanitizers.";
#endif
  const Spiral spiral = make_spiral(2049);
  ASSERT_GT(spiral.steps, 2'000'000);
  const Path path = Planner(spiral.grid).find({0, 0}, spiral.end, {.algorithm = GetParam()});
  ASSERT_EQ(path.status, Status::found);
  // An any-angle path saves less than one cell at each turn.
  EXPECT_NEAR(path.cost, spiral.steps, path.moves == Moves::any ? 2 * 2049 : 0);
  EXPECT_LE(path.cost, spiral.steps);
  EXPECT_TRUE(is_clear(spiral.grid, path));
}

TEST_P(Scale, AnswersStayTheSameOverManyQueries) {
  // More queries than a 16-bit stamp can count, most of them cut short, so that old marks stay in memory.
  const Grid grid = generate(MapKind::rooms, 40, 40).grid;
  const Trip trip = random_trips(grid, 1).front();
  const Endpoint start{trip.start.x, trip.start.y};
  const Options options{.algorithm = GetParam()};
  Planner planner(grid);
  const Path first = planner.find(start, {trip.goal.x, trip.goal.y}, options);
  Path path;
  for (int i = 1; i < 66000; ++i) {
    const bool may_wrap = i % 65536 > 65530 || i % 65536 < 4;
    Options brief = options;
    if (!may_wrap) brief.max_expansions = 1;
    planner.find(start, {trip.goal.x, trip.goal.y}, brief, path);
    if (may_wrap) {
      ASSERT_TRUE(is_same(path, first)) << "query " << i;
    }
  }
}

TEST_P(Scale, AnswersFollowALongRunOfEditsOnALargerMap) {
  Chance chance(8);
  for (const MapKind kind : {MapKind::maze, MapKind::rooms, MapKind::random}) {
    World world(Map(generate(kind, 200, 140).grid), chance);
    for (int round = 0; round < 15; ++round) {
      // Cutting the last path again and again ends by splitting a region.
      FullQuery query = world.random_query(GetParam());
      query.options.textbook = false;
      for (int cut = 0; cut < 4; ++cut) {
        const std::vector<Cell> walk = cells(world.grid, world.find(query));
        const Cell cell = walk.empty() ? world.random_cell() : walk[walk.size() / 2];
        world.map.set(cell, blocked);
        world.grid.set_blocked(cell);
      }
      world.edit_at_random();
      const Path path = world.find(query);
      ASSERT_TRUE(is_same(path, World(world.map, chance).find(query))) << name(kind) << " in round " << round;
      ASSERT_TRUE(!path || is_valid(world.map, path)) << name(kind) << " in round " << round;
    }
  }
}

TEST_P(Scale, AnswersAreRightOnMapsOfEveryKind) {
  Chance chance(7);
  for (std::size_t kind = 0; kind < names<MapKind>.size(); ++kind) {
    World world(Map(generate(static_cast<MapKind>(kind), 70, 67, 5).grid), chance);
    for (int i = 0; i < 4; ++i) {
      const FullQuery query = world.random_query(GetParam());
      EXPECT_TRUE(is_right(world.map, query, world.find(query)))
          << names<MapKind>[kind] << ' ' << describe(query);
    }
  }
}

// A weighted search leaves much behind as its f falls, and a trap at the far end sends it back there.
TEST(WeightedSearch, KeepsItsBoundWhenItMustTurnBackALongWay) {
  constexpr int length = 3000;
  Map map(length, 5, 1);
  for (int x = 2; x < length - 1; ++x) map.set({x, 2}, blocked);
  for (const int y : {0, 1}) map.set({length - 2, y}, blocked);
  Chance chance(8);
  World world(map, chance);
  for (const Algorithm algorithm : {Algorithm::astar, Algorithm::theta, Algorithm::lazy_theta}) {
    for (const double weight : {1.04, 2.0, 1e6}) {
      const FullQuery query{{0, 0}, {length - 1, 0}, {.algorithm = algorithm, .weight = weight}};
      EXPECT_TRUE(is_right(world.map, query, world.find(query))) << describe(query);
    }
  }
}

TEST(FirstQuery, KnowsWhatIsConnectedHoweverFarTheWayAround) {
  for (const Moves moves : {Moves::four, Moves::eight_squeeze}) {
    for (const int wall_end : {330, 639, 640}) {
      Grid grid(640, 640);
      for (int y = 0; y < wall_end; ++y) grid.set_blocked({319, y});
      const Path path = Planner(grid).find({317, 319}, {322, 321}, {.moves = moves});
      EXPECT_EQ(path.status, wall_end < 640 ? Status::found : Status::unreachable);
      EXPECT_EQ(path.expansions == 0, wall_end == 640);
    }
  }
}

}  // namespace
}  // namespace taut::test
