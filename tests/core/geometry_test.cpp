#include "taut/geometry.hpp"

#include <cmath>
#include <vector>

#include "support/reference.hpp"
#include "support/samples.hpp"

namespace taut::test {
namespace {

TEST(LineOfSight, MatchesTheReferenceBothWaysAndFollowsEdits) {
  for_random_queries(Algorithm::automatic, 400, [](World& world, FullQuery& query) {
    if (world.chance.percent(30)) world.edit_at_random();
    for (int i = 0; i < 20 && !testing::Test::HasFailure(); ++i) {
      query = world.random_query(Algorithm::automatic);
      const bool is_seen = segment_cost(world.map, query.start, query.goal) != impassable;
      EXPECT_EQ(line_of_sight(world.grid, query.start, query.goal), is_seen);
      EXPECT_EQ(line_of_sight(world.grid, query.goal, query.start), is_seen);
    }
  });
}

TEST(LineOfSight, IsExactWhereALongLineGrazesACorner) {
  Chance chance(4);
  World world(Map(Grid::max_side, 300), chance);
  int blocked_lines = 0;
  for (int i = 0; i < 60; ++i) {
    const Endpoint from{chance.between(0, 99), chance.between(1, 20), static_cast<Corner>(i % 5)};
    const Endpoint to{chance.between(32000, 32767), chance.between(250, 298), static_cast<Corner>(i / 5 % 5)};
    const Point a = point_of(from);
    const Point b = point_of(to);
    const auto miss = [&](Cell corner) {
      return std::abs((corner.x - a.x) * (b.y - a.y) - (corner.y - a.y) * (b.x - a.x));
    };
    Cell nearest;
    for (int y = from.y + 2; y < to.y - 1; ++y) {
      const Cell corner{static_cast<int>(std::lround(a.x + (y - a.y) * (b.x - a.x) / (b.y - a.y))), y};
      if (miss(corner) < miss(nearest)) nearest = corner;
    }
    for (const Cell wall : {Cell{nearest.x - 1, nearest.y}, Cell{nearest.x, nearest.y - 1}}) {
      if (!world.map.contains(wall)) continue;
      world.map.set(wall, blocked);
      world.grid.set_blocked(wall);
      const bool is_seen = segment_cost(world.map, from, to) != impassable;
      ASSERT_EQ(line_of_sight(world.grid, from, to), is_seen) << describe({from, to});
      ASSERT_EQ(line_of_sight(world.grid, to, from), is_seen) << describe({to, from});
      blocked_lines += is_seen ? 0 : 1;
      world.map.set(wall, 1);
      world.grid.set_blocked(wall, false);
    }
  }
  EXPECT_TRUE(blocked_lines > 10 && blocked_lines < 110) << blocked_lines;
}

TEST(LineOfSight, EndsAtTheEdgeOfTheMap) {
  const Grid grid(3, 3);
  for (const Endpoint outside : {Endpoint{-1, 0}, Endpoint{3, 0, Corner::nw}, Endpoint{0, 2'000'000'000}}) {
    EXPECT_FALSE(line_of_sight(grid, {0, 0}, outside));
    EXPECT_FALSE(line_of_sight(grid, outside, {0, 0}));
  }
}

using PathTools = AlgorithmTest;
INSTANTIATE_TEST_SUITE_P(Each, PathTools, testing::ValuesIn(all_algorithms), algorithm_label);

TEST_P(PathTools, IsClearTellsWhetherAnEditCutThePath) {
  for_random_queries(GetParam(), 150, [](World& world, FullQuery& query) {
    const Path path = world.find(query);
    ASSERT_EQ(is_clear(world.grid, path), static_cast<bool>(path));
    if (!path) return;
    world.edit_at_random();
    const bool is_walkable = walked_cost(world.map, path) != impassable;
    EXPECT_EQ(is_clear(world.grid, path), is_walkable) << describe(path);
    EXPECT_EQ(cells(world.grid, path).empty(), !is_walkable) << describe(path);
  });
}

TEST_P(PathTools, CellsAreALegalWalkBetweenTheEnds) {
  for_random_queries(GetParam(), 151, [](World& world, FullQuery& query) {
    const Path path = world.find(query);
    const std::vector<Cell> walk = cells(world.grid, path);
    ASSERT_EQ(walk.empty(), !path);
    if (!path) return;
    EXPECT_TRUE(walk.front() == query.start.cell() && walk.back() == query.goal.cell());
    const Moves moves = path.moves == Moves::any ? Moves::eight : path.moves;
    double cost = 0;
    for (std::size_t i = 1; i < walk.size(); ++i) {
      cost += move_cost(world.map, {walk[i - 1].x, walk[i - 1].y}, {walk[i].x, walk[i].y}, moves);
      ASSERT_NE(cost, impassable) << "step " << i << " along " << describe(path);
    }
    if (path.moves != Moves::any && path.vertices == Vertices::centers) {
      EXPECT_PRED2(is_close, cost, path.cost);
    }
  });
}

TEST_P(PathTools, SmoothingKeepsThePathValidAndNoCostlier) {
  for_random_queries(GetParam(), 152, [](World& world, FullQuery& query) {
    Path path = world.find(query);
    const Path smoothed = smooth(world.grid, path);
    if (!path) {
      EXPECT_FALSE(smoothed);
      return;
    }
    // A step that squeezes through a pinch is no clear segment, and smoothing cannot make it one.
    path.moves = Moves::any;
    if (walked_cost(world.map, path) == impassable) return;
    EXPECT_EQ(smoothed.moves, Moves::any);
    ASSERT_TRUE(is_valid(world.map, smoothed));
    EXPECT_TRUE(smoothed.points.front() == path.points.front() &&
                smoothed.points.back() == path.points.back());
    EXPECT_LE(smoothed.cost, path.cost * (1 + 1e-6));
    if (smoothed.optimal) {
      EXPECT_PRED2(is_close, smoothed.cost,
                   least_cost(world.map, query.placed(query.start), query.placed(query.goal), Moves::any));
    }
  });
}

TEST(Smoothing, PricesTheDetourFromAnEndOnAPinch) {
  const Grid grid = Map(".2./#.r/2##").to_grid();
  const Path rough = Planner(grid).find({1, 1, Corner::sw}, {2, 0, Corner::sw});
  EXPECT_EQ(smooth(grid, rough).cost, 1.25);
}

TEST(Smoothing, StraightensAPathThroughOpenSpace) {
  const Grid grid(9, 5);
  const Path rough = Planner(grid).find({0, 0}, {8, 4}, {.moves = Moves::four});
  EXPECT_EQ(smooth(grid, rough).points, (std::vector<Point>{{0.5, 0.5}, {8.5, 4.5}}));
}

}  // namespace
}  // namespace taut::test
