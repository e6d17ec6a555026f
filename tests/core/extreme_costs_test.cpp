#include <array>
#include <cmath>
#include <numbers>

#include "support/reference.hpp"
#include "support/samples.hpp"
#include "taut/field.hpp"
#include "taut/replanner.hpp"
#include "taut/search.hpp"

namespace taut::test {
namespace {

using ExtremeCosts = AlgorithmTest;
INSTANTIATE_TEST_SUITE_P(Each, ExtremeCosts,
                         testing::Values(Algorithm::automatic, Algorithm::dijkstra, Algorithm::astar_ps,
                                         Algorithm::theta, Algorithm::lazy_theta),
                         algorithm_label);

/// Maps on which the path from (2, 20) to (57, 20) must pay a huge cost, and is then a straight line.
std::vector<Grid> maps_with(float huge) {
  std::vector<Grid> grids(3, Grid(60, 41));
  grids[0].set_cost({2, 20}, huge);
  grids[1].set_cost({57, 20}, huge);
  grids[2].fill({10, 0, 2, 41}, huge);
  return grids;
}

TEST_P(ExtremeCosts, LeaveTheCheapPartOfAPathStraight) {
  for (const float huge : {1e11F, 1e20F, 3e38F}) {
    for (const Grid& grid : maps_with(huge)) {
      for (const bool textbook : {false, true}) {
        const Options options{.algorithm = GetParam(), .textbook = textbook};
        const Path path = Planner(grid).find({2, 20}, {57, 20}, options);
        EXPECT_EQ(path.length, 55) << huge;
        Search search(grid, {2, 20}, {57, 20}, options);
        while (!search.resume(100)) {
        }
        EXPECT_TRUE(is_same(search.path(), path));
      }
    }
  }
}

TEST(ExtremeCost, LeavesThePathOfAFieldAndOfAReplannerStraight) {
  for (const float huge : {1e13F, 1e20F, 3e38F}) {
    for (const Grid& grid : maps_with(huge)) {
      EXPECT_EQ(Field(grid, {2, 20}).path({57, 20}).length, 55) << huge;
      EXPECT_EQ(Replanner(grid, {57, 20}).find({2, 20}).length, 55) << huge;
    }
  }
}

TEST(ExtremeCost, IsAddedUpTrulyWhereAWallCostTakesItPastTheGreatestFloat) {
  const Grid grid = Grid::from_costs(3, 1, std::array{1.0F, 3e38F, 2.0F});
  const Options shy{.wall_cost = 2};
  const double cost = 3e38 * (1 + 2 * (1 - 0.5 / 4));
  EXPECT_PRED2(is_close, Planner(grid).find({0, 0}, {2, 0}, shy).cost, cost);
  EXPECT_PRED2(is_close, Field(grid, {0, 0}, shy).cost({2, 0}), cost);
  EXPECT_PRED2(is_close, Field(grid, {0, 0}, shy, 6e38).cost({1, 0}), cost / 2);
}

TEST(ExtremeCost, AtAGoalDoesNotFloodTheMap) {
  for (const float dear : {100.0F, 1e6F, 1e20F}) {
    for (const int side : {1, 5}) {
      Grid grid(300, 300);
      grid.fill({150 - side / 2, 150 - side / 2, side, side}, dear);
      for (const Algorithm algorithm : {Algorithm::automatic, Algorithm::theta, Algorithm::lazy_theta}) {
        const Path path = Planner(grid).find({135, 147}, {150, 150}, {.algorithm = algorithm});
        EXPECT_LT(path.expansions, 400U) << describe(path);
      }
    }
  }
}

TEST(ExtremeCost, OfAWidePatchAtAGoalDoesNotFloodTheMap) {
  Grid grid(500, 500);
  grid.fill({235, 235, 31, 31}, 1000);
  EXPECT_LT(Planner(grid).find({200, 240}, {250, 250}).expansions, 5000U);
}

TEST(ExtremeCost, ThatIsTinyAndFarAwayCausesNoSecondSearch) {
  Grid grid(100, 100);
  grid.set_cost({99, 99}, 1e-3F);
  const std::uint64_t expansions = Planner(grid).find({0, 0}, {60, 0}).expansions;
  grid.set_cost({99, 99}, 1e-8F);
  EXPECT_LT(Planner(grid).find({0, 0}, {60, 0}).expansions, expansions * 3 / 2);
}

TEST(ExtremeCost, AroundGoalsLeavesPathsOptimal) {
  for_random_queries(Algorithm::astar, 300, [](World& world, FullQuery& query) {
    for (int i = 0; i < 6; ++i) {
      const Cell cell{query.goal.x + world.chance.between(-1, 1) * std::min(i, 1),
                      query.goal.y + world.chance.between(-1, 1) * std::min(i, 1)};
      if (!world.map.is_free(cell)) continue;
      world.map.set(cell, world.chance.among({40.0F, 70.0F, 1000.0F}));
      world.grid.set_cost(cell, world.map.cost(cell));
    }
    query.options.algorithm = query.options.moves == Moves::any ? Algorithm::theta : Algorithm::astar;
    query.options.weight = world.chance.among({1.0, 1.0, 1.5});
    EXPECT_TRUE(is_right(world.map, query, world.find(query)));
  });
}

TEST(ExtremeCost, ThatAFloatRoundsUpStillFitsAFieldsLimit) {
  const Grid grid = Map(13, 1, 0.2F).to_grid();
  const Field field(grid, {0, 0}, {}, 2);
  EXPECT_TRUE(field.reaches({10, 0}));
  EXPECT_FALSE(field.reaches({11, 0}));
}

}  // namespace
}  // namespace taut::test
