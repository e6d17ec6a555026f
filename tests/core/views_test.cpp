// A view is derived on demand. How much of it has been must make no difference to an answer.

#include "support/samples.hpp"
#include "taut/agent_view.hpp"
#include "taut/field.hpp"
#include "taut/generate.hpp"
#include "taut/geometry.hpp"
#include "taut/search.hpp"

namespace taut::test {
namespace {

using Views = AlgorithmTest;
INSTANTIATE_TEST_SUITE_P(Each, Views, testing::ValuesIn(all_algorithms), algorithm_label);

Map large_map(Chance& chance, bool has_costs) {
  Map map(generate(chance.among({MapKind::rooms, MapKind::drunkard}), 200, 130, chance.between(0, 999)).grid);
  for (int i = 0; i < 4000; ++i) {
    const Cell cell{chance.between(0, 199), chance.between(0, 129)};
    if (i < 100 || has_costs) map.set(cell, i < 100 ? blocked : chance.among({0.5F, 2.0F, 30.0F}));
  }
  return map;
}

Cell cell_near(World& world, Cell cell) {
  return {std::clamp(cell.x + world.chance.between(-20, 20), 0, world.map.width() - 1),
          std::clamp(cell.y + world.chance.between(-20, 20), 0, world.map.height() - 1)};
}

TEST_P(Views, ThatAreNewOrStaleGiveTheAnswersOfWholeOnes) {
  Chance chance(4);
  for (int i = 0; i < 25 * effort(); ++i) {
    World world(large_map(chance, chance.percent(30)), chance);
    FullQuery query = world.random_query(GetParam());
    Options& options = query.options;
    options.textbook = false;
    world.add_agent(options);
    options.snap = chance.percent(30);
    options.nearest = chance.percent(30);
    for (int round = 0; round < 8; ++round) {
      const Cell start = world.random_cell();
      const std::vector<Goal> goals{{cell_near(world, start), chance.among({0.0, 0.0, 2.5})},
                                    {cell_near(world, start)}};
      const auto some_goals = std::span(goals).first(chance.among({1U, 1U, 2U}));
      for (int left = options.avoid.empty() ? 0 : 60; left > 0; --left)
        options.avoid.push_back(world.random_cell());
      const Grid whole = world.grid;
      Planner warm(whole);
      warm.warm_up(options);
      const Path expected = warm.find_cheapest(start, some_goals, options);

      const Path path = world.planner.find_cheapest(start, some_goals, options);
      ASSERT_TRUE(is_same(path, expected)) << "map " << i << ", round " << round;
      ASSERT_EQ(path.expansions, expected.expansions) << "map " << i << ", round " << round;
      const Grid blank = world.grid;
      EXPECT_EQ(is_clear(blank, path, options), is_clear(whole, path, options));
      Search search(blank, start, some_goals, options);
      while (!search.resume(chance.among({1, 300}))) {
      }
      ASSERT_TRUE(is_same(search.path(), expected)) << "map " << i << ", round " << round;
      if (chance.percent(50)) world.edit_at_random();
    }
  }
}

TEST(View, ThatIsNewGivesTheMovementRangeOfAWholeOne) {
  Chance chance(6);
  for (int i = 0; i < 30 * effort(); ++i) {
    World world(large_map(chance, chance.percent(50)), chance);
    Options options;
    world.add_agent(options);
    const Cell source = world.random_cell();
    const Field first(world.grid, source, options, 12);
    world.planner.warm_up(options);
    const Field second(world.grid, source, options, 12);
    EXPECT_TRUE(std::ranges::equal(first.costs(), second.costs()));
    EXPECT_TRUE(std::ranges::equal(first.steps(), second.steps()));
  }
}

TEST(View, LeavesAShortTripWithALongDetourToJumps) {
  Grid grid(300, 300);
  grid.fill({150, 0, 1, 290}, blocked);
  const Options agent{.size = 2};
  const Path first = Planner(grid).find({140, 5}, {160, 5}, agent);
  EXPECT_EQ(first.algorithm, Algorithm::jps);
  EXPECT_TRUE(is_same(Planner(grid).find({140, 5}, {160, 5}, agent), first));
}

TEST(View, FollowsTheCostsOfItsTerrains) {
  Grid grid(100, 40);
  const Options hovercraft{.costs = {{'S', 1}}};
  grid.fill({70, 20, 5, 5}, 3, 'S');
  EXPECT_TRUE(AgentView(grid, hovercraft).is_uniform());
  grid.set_cost({72, 22}, 2);
  EXPECT_FALSE(AgentView(grid, hovercraft).is_uniform());
  grid.set_blocked({72, 22});
  EXPECT_TRUE(AgentView(grid, hovercraft).is_uniform());
}

TEST(View, ThatIsNewIsDerivedOutOfTheBudgetOfASlicedSearch) {
  const Grid grid(512, 512);
  const auto slices_taken = [&] {
    Search search(grid, {5, 5}, {500, 400}, {.size = 3});
    int slices = 1;
    while (!search.resume(1000)) ++slices;
    EXPECT_EQ(search.path().status, Status::found);
    return slices;
  };
  EXPECT_GT(slices_taken(), 10);
  EXPECT_EQ(slices_taken(), 1);
}

TEST(View, ServesMoreKindsOfAgentThanTheGridKeeps) {
  const Grid grid(6, 3);
  Planner planner(grid);
  for (int kind = 0; kind < 2500; ++kind) {
    const double wall_cost = 1 + kind % 1200;
    ASSERT_PRED2(is_close, planner.find({1, 1}, {4, 1}, {.wall_cost = wall_cost, .wall_range = 3}).cost,
                 3 * (1 + wall_cost / 2));
  }
}

}  // namespace
}  // namespace taut::test
