#include "taut/grid.hpp"

#include <limits>
#include <stdexcept>
#include <vector>

#include "support/samples.hpp"

namespace taut::test {
namespace {

TEST(Grid, FollowsEveryKindOfEdit) {
  for_random_queries(Algorithm::automatic, 300, [](World& world, FullQuery&) {
    const Map before = world.map;
    const std::uint64_t version = world.grid.version();
    world.edit_at_random();
    EXPECT_EQ(Map(world.grid).costs(), world.map.costs());
    EXPECT_EQ(world.grid.is_uniform(), world.map.is_uniform());
    EXPECT_EQ(world.grid.version() > version, before.costs() != world.map.costs());
  });
}

TEST(Grid, GivesAnUnblockedCellItsCostAndTerrainBack) {
  Grid grid = Map("152/.#.").to_grid();
  grid.fill({1, 0, 1, 1}, 5, 'S');
  const Options wader{.costs = {{'S', 2}}};
  grid.set_blocked({1, 0});
  grid.set_blocked({1, 0});
  EXPECT_EQ(Planner(grid).find({0, 0}, {2, 0}, wader).status, Status::unreachable);
  Grid copy = grid;
  copy.set_blocked({1, 0}, false);
  EXPECT_EQ(Map(copy).drawing(), ".52/.#.");
  EXPECT_EQ(copy.terrain({1, 0}), 'S');

  grid.fill({0, 0, 3, 2}, blocked, 'B');
  grid.unblock({0, 0, 3, 2});
  EXPECT_EQ(Map(grid).drawing(), ".52/...");
  EXPECT_EQ(grid.terrain({1, 0}), 'S');
  EXPECT_EQ(grid.terrain({0, 0}), 0);
}

TEST(Grid, ForgetsWhatAWallCoveredOnceTheCellHasANewCost) {
  Grid grid = Map("55").to_grid();
  grid.fill({0, 0, 2, 1}, blocked);
  grid.set_cost({0, 0}, 1);
  grid.assign(Map("..").costs());
  grid.fill({0, 0, 2, 1}, blocked);
  grid.unblock({0, 0, 2, 1});
  EXPECT_EQ(Map(grid).drawing(), "..");
}

TEST(Grid, ReadsAMaskEitherWay) {
  const std::vector<std::uint8_t> mask{0, 1, 255, 0, 0, 7};
  const Grid free = Grid::from_mask(3, 2, mask, false);
  const Grid walls = Grid::from_mask(3, 2, mask, true);
  for (int i = 0; i < 6; ++i) {
    EXPECT_EQ(free.cost({i % 3, i / 3}), mask[i] != 0 ? 1 : blocked);
    EXPECT_EQ(walls.cost({i % 3, i / 3}), mask[i] != 0 ? blocked : 1);
  }
}

TEST(Grid, IsBlockedOutside) {
  const Grid grid(2, 3);
  for (const Cell cell :
       {Cell{-1, 0}, Cell{2, 0}, Cell{0, 3}, Cell{std::numeric_limits<int>::min(), 1 << 30}}) {
    EXPECT_FALSE(grid.contains(cell));
    EXPECT_FALSE(grid.is_free(cell));
    EXPECT_EQ(grid.cost(cell), blocked);
  }
}

TEST(Grid, RejectsMisuseAndChangesNothing) {
  EXPECT_THROW(Grid(0, 1), std::invalid_argument);
  EXPECT_THROW(Grid(Grid::max_side + 1, 1), std::invalid_argument);
  EXPECT_THROW(Grid(Grid::max_side, Grid::max_side), std::invalid_argument);
  Grid grid(2, 1);
  for (const float cost : {0.0F, -1.0F, -blocked, std::numeric_limits<float>::quiet_NaN()}) {
    EXPECT_THROW(grid.set_cost({0, 0}, cost), std::invalid_argument);
    EXPECT_THROW(grid.assign(std::vector{2.0F, cost}), std::invalid_argument);
  }
  EXPECT_THROW(grid.assign(std::vector{2.0F}), std::invalid_argument);
  EXPECT_THROW(grid.set_blocked({2, 0}), std::invalid_argument);
  EXPECT_THROW(grid.fill({1, 0, 2, 1}, blocked), std::invalid_argument);
  EXPECT_THROW(grid.fill({1, 0, std::numeric_limits<int>::max(), 1}, blocked), std::invalid_argument);
  EXPECT_EQ(Map(grid).drawing(), "..");
}

TEST(Grid, CopiesAreIndependent) {
  Grid original(3, 1);
  Planner planner(original);
  EXPECT_TRUE(planner.find({0, 0}, {2, 0}));
  Grid copy = original;
  copy.set_blocked({1, 0});
  EXPECT_FALSE(Planner(copy).find({0, 0}, {2, 0}));
  EXPECT_TRUE(planner.find({0, 0}, {2, 0}));
}

TEST(Grid, MayBeReplacedUnderItsPlanner) {
  for (const Algorithm algorithm : all_algorithms) {
    Grid grid(3, 1);
    Planner planner(grid);
    EXPECT_TRUE(planner.find({0, 0}, {2, 0}, {.algorithm = algorithm}));
    grid = Map(".#.").to_grid();
    EXPECT_FALSE(planner.find({0, 0}, {2, 0}, {.algorithm = algorithm}));
    const Grid larger(200, 90);
    grid = larger;
    EXPECT_EQ(planner.find({0, 89}, {199, 89}, {.algorithm = algorithm}).length, 199);
  }
}

}  // namespace
}  // namespace taut::test
