#include "taut/replanner.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "support/agent.hpp"
#include "support/reference.hpp"
#include "support/samples.hpp"
#include "taut/generate.hpp"
#include "taut/geometry.hpp"

namespace taut::test {
namespace {

/// The next cell along a path of single steps.
Endpoint after_one_step(const Path& path) {
  const Point from = path.points.front();
  const Point to = path.points[std::min<std::size_t>(1, path.points.size() - 1)];
  return {static_cast<int>(from.x + std::clamp(to.x - from.x, -1.0, 1.0)),
          static_cast<int>(from.y + std::clamp(to.y - from.y, -1.0, 1.0))};
}

Endpoint any_center(World& world) {
  const Cell cell = world.random_cell();
  return {cell.x, cell.y};
}

Options replannable(World& world, Options options) {
  options.vertices = Vertices::centers;
  options.textbook = false;
  if (world.chance.percent(30)) options.algorithm = Algorithm::automatic;
  if (options.moves == Moves::any) options.moves = Moves::eight;
  options.heuristic = world.chance.among({Heuristic::automatic, Heuristic::automatic, Heuristic::automatic,
                                          Heuristic::euclidean, Heuristic::zero});
  return options;
}

Grid noisy_grid(int side, Chance& chance) {
  std::vector<float> costs(static_cast<std::size_t>(side) * side);
  for (float& cost : costs) cost = static_cast<float>(chance.between(10, 60)) / 10;
  return Grid::from_costs(side, side, costs);
}

testing::AssertionResult matches_fresh_search(const Path& path, const Path& fresh) {
  if (path.status == fresh.status && std::abs(path.cost - fresh.cost) <= 1e-9 * fresh.cost &&
      path.snapped == fresh.snapped && path.optimal == fresh.optimal) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure() << describe(path) << " against a fresh " << describe(fresh);
}

TEST(Replanning, AgreesWithTheReferenceWhileTheRobotWalksAndTheGridChanges) {
  for_random_queries(Algorithm::astar, 60, [](World& world, FullQuery& query) {
    query = {any_center(world), any_center(world), replannable(world, query.options)};
    Replanner replanner(world.grid, query.goal, query.options);
    for (int turn = 0; turn < 10; ++turn) {
      const Path path = replanner.find(query.start);
      ASSERT_TRUE(is_right(world.map, query, path)) << "turn " << turn;
      query.start = path && world.chance.percent(80) ? after_one_step(path) : any_center(world);
      for (int edits = world.chance.between(0, 3); edits > 0; --edits) world.edit_at_random();
    }
  });
}

TEST(Replanning, MatchesAFreshSearchForEveryAgentAndKindOfGoal) {
  for_random_queries(Algorithm::astar, 200, [](World& world, FullQuery& query) {
    Chance& chance = world.chance;
    Options& options = query.options = replannable(world, query.options);
    world.add_agent(options);
    options.snap = chance.percent(50);
    options.nearest = chance.percent(50);
    const auto any_goal = [&] { return Goal{any_center(world), chance.among({0.0, 0.0, 1.0, 3.5})}; };
    std::vector<Goal> goals(chance.between(1, 3));
    std::generate(goals.begin(), goals.end(), any_goal);
    Replanner replanner(world.grid, goals, options);
    query.start = any_center(world);
    for (int turn = 0; turn < 12; ++turn) {
      const Path path = replanner.find(query.start);
      ASSERT_TRUE(matches_fresh_search(path, world.planner.find_cheapest(query.start, goals, options)))
          << "turn " << turn;
      // A snapped path does not tell which avoided cells were under its start, and so did not count.
      Options checked = options;
      if (path.snapped) checked.avoid.clear();
      EXPECT_TRUE(!path || is_clear(world.grid, path, checked));
      query.start = path && chance.percent(80) ? after_one_step(path) : any_center(world);
      world.edit_at_random();
      if (chance.percent(15)) goals.back() = any_goal();
      if (chance.percent(20)) options.avoid.assign(chance.between(0, 1), world.random_cell());
      replanner.set_goals(goals);
      replanner.set_avoid(options.avoid);
    }
  });
}

TEST(Replanning, MatchesAFreshSearchOnALongWalkAcrossUnevenCosts) {
  Chance chance(7);
  for (const Options& options : {Options{}, Options{.radius = 0.8}, Options{.size = 2, .wall_cost = 1}}) {
    Grid grid = noisy_grid(90, chance);
    Planner planner(grid);
    Replanner replanner(grid, {80, 70}, options);
    Endpoint robot{5, 5};
    for (int turn = 0; turn < 90; ++turn) {
      const Path path = replanner.find(robot);
      ASSERT_TRUE(matches_fresh_search(path, planner.find(robot, {80, 70}, options))) << "turn " << turn;
      if (path) robot = after_one_step(path);
      const Rect area{chance.between(0, 86), chance.between(0, 86), chance.between(1, 4), 2};
      grid.fill(area, chance.among({blocked, 0.7F - static_cast<float>(turn) / 200, 30.0F}));
    }
  }
}

TEST(Replanning, RepairsASmallChangeNearTheRobotWithLittleWork) {
  Chance chance(1);
  Grid grid = noisy_grid(150, chance);
  Replanner replanner(grid, {140, 140});
  const Path first = replanner.find({10, 10});
  EXPECT_EQ(replanner.find({10, 10}).expansions, 0U);
  const Endpoint robot = after_one_step(first);
  grid.set_blocked(after_one_step(replanner.find(robot)).cell());
  const Path second = replanner.find(robot);
  EXPECT_TRUE(is_clear(grid, second));
  EXPECT_LT(second.expansions * 20, first.expansions);
}

TEST(Replanning, CrossesOpenGroundWithoutSpreadingOverIt) {
  const Grid grid(600, 600);
  EXPECT_LT(Replanner(grid, {590, 300}, {.algorithm = Algorithm::astar}).find({5, 5}).expansions, 2000U);
}

TEST(Replanning, JumpsWhileThatIsQuickAndOtherwiseComesToRepair) {
  const auto tenth_answer = [](const GeneratedMap& map) {
    Replanner replanner(map.grid, map.goal);
    const Path first = replanner.find(map.start);
    Path last;
    for (int call = 2; call <= 10; ++call) replanner.find(map.start, last);
    EXPECT_EQ(first.algorithm, Algorithm::jps);
    EXPECT_TRUE(matches_fresh_search(last, first));
    return last;
  };
  EXPECT_EQ(tenth_answer(generate(MapKind::rooms, 200, 200)).algorithm, Algorithm::jps);
  const Path in_maze = tenth_answer(generate(MapKind::maze, 300, 300));
  EXPECT_EQ(in_maze.algorithm, Algorithm::astar);
  EXPECT_EQ(in_maze.expansions, 0U);
}

TEST(Replanning, KeepsItsSearchWhileTheGoalIsCutOff) {
  Chance chance(2);
  Grid grid = noisy_grid(100, chance);
  grid.fill({10, 1, 1, 99}, blocked);
  Replanner replanner(grid, {90, 50});
  const Path open = replanner.find({2, 2});
  const float door = grid.cost({10, 0});
  grid.set_blocked({10, 0});
  EXPECT_EQ(replanner.find({2, 2}).status, Status::unreachable);
  grid.set_cost({10, 0}, door);
  const Path reopened = replanner.find({2, 2});
  EXPECT_TRUE(is_same(open, reopened));
  EXPECT_LT(reopened.expansions, 10U);
}

TEST(Replanning, SurvivesMoreEditsThanAreLoggedAndANewGrid) {
  Grid grid(80, 80);
  Replanner replanner(grid, {15, 3}, {.algorithm = Algorithm::astar});
  EXPECT_EQ(replanner.find({0, 3}).cost, 15);
  for (int i = 0; i < 80 * 80; ++i) grid.set_cost({i % 80, i / 80}, 2);
  EXPECT_EQ(replanner.find({0, 3}).cost, 30);
  grid = Grid(300, 4);
  EXPECT_EQ(replanner.find({215, 3}).cost, 200);
  grid = Grid(4, 4);
  EXPECT_EQ(replanner.find({0, 3}).status, Status::out_of_bounds);
  replanner.set_goal({3, 3});
  EXPECT_EQ(replanner.find({0, 3}).cost, 3);
}

TEST(Replanning, EndsWhateverTheRangeOfCosts) {
  Chance chance(3);
  Grid grid(24, 24);
  grid.fill({18, 0, 1, 24}, 1e30F);
  Replanner replanner(grid, {23, 12});
  Planner planner(grid);
  for (int turn = 0; turn < 200; ++turn) {
    const Endpoint robot{chance.between(0, 17), chance.between(0, 23)};
    ASSERT_TRUE(matches_fresh_search(replanner.find(robot), planner.find(robot, {23, 12})));
    grid.set_cost({chance.between(0, 22), chance.between(0, 23)}, chance.among({blocked, 1e-20F, 3e38F}));
  }
}

TEST(Replanning, GoesOnWhereItsBudgetRanOutEvenAcrossEdits) {
  Chance chance(4);
  Grid grid = noisy_grid(40, chance);
  Replanner replanner(grid, {39, 39}, {.max_expansions = 200});
  Path path;
  int calls = 0;
  do {
    grid.set_cost({calls % 40, 5}, 9);
    replanner.find({0, 0}, path);
    ASSERT_LE(path.expansions, 200U);
  } while (path.status == Status::budget_exhausted && ++calls < 100);
  EXPECT_GT(calls, 3);
  EXPECT_TRUE(matches_fresh_search(path, Planner(grid).find({0, 0}, {39, 39})));
}

TEST(Replanning, SmoothsAnyAnglePathsBetweenRealPositions) {
  Grid grid(20, 20);
  const Point start{1.25, 2.75};
  const Point goal{17.5, 9.125};
  Replanner replanner(grid, Endpoint::at(goal), {.moves = Moves::any});
  EXPECT_THAT(replanner.find(Endpoint::at(start)).points, testing::ElementsAre(start, goal));
  grid.fill({10, 0, 1, 15}, blocked);
  const Path path = replanner.find(Endpoint::at(start));
  EXPECT_EQ(path.algorithm, Algorithm::astar_ps);
  EXPECT_TRUE(is_clear(grid, path));
  EXPECT_EQ(path.points.front(), start);
  EXPECT_EQ(path.points.back(), goal);
}

TEST(Replanning, RefusesWhatItCannotHonorAndSaysWhatWould) {
  const Grid grid(4, 4);
  const std::vector<std::pair<Options, const char*>> cases{{{.algorithm = Algorithm::theta}, "astar-ps"},
                                                           {{.vertices = Vertices::corners}, "centers"},
                                                           {{.heuristic = Heuristic::manhattan}, "use auto"},
                                                           {{.weight = 2}, "at most 1"},
                                                           {{.textbook = true}, "planner"},
                                                           {{.size = 0}, "size"}};
  for (const auto& [options, advice] : cases) {
    const Path path = Replanner(grid, {3, 3}, options).find({0, 0});
    EXPECT_EQ(path.status, Status::refused);
    EXPECT_THAT(std::string(path.refusal), testing::HasSubstr(advice));
  }
}

}  // namespace
}  // namespace taut::test
