// Small inputs on which pathfinders are known to go wrong. Each runs on every algorithm that can take it.

#include <algorithm>
#include <limits>
#include <vector>

#include "support/plane.hpp"
#include "support/samples.hpp"
#include "taut/geometry.hpp"

namespace taut::test {
namespace {

constexpr std::array all_moves{Moves::four, Moves::eight, Moves::eight_cut, Moves::eight_squeeze, Moves::any};

/// The answers of every algorithm that takes these moves, tuned and textbook, each checked by the judge.
std::vector<Path> all_answers(const Map& map, Endpoint start, Endpoint goal, Moves moves) {
  const Grid grid = map.to_grid();
  Planner planner(grid);
  std::vector<Path> paths;
  for (const Algorithm algorithm : all_algorithms) {
    for (const bool textbook : {false, true}) {
      const FullQuery query{start, goal, {.algorithm = algorithm, .moves = moves, .textbook = textbook}};
      if (query.moves() != moves) continue;
      const Path path = planner.find(start, goal, query.options);
      EXPECT_TRUE(is_right(map, query, path)) << describe(query);
      if (path.status != Status::refused) paths.push_back(path);
    }
  }
  EXPECT_FALSE(paths.empty());
  return paths;
}

std::vector<Path> all_answers(std::string_view drawing, Moves moves) {
  return all_answers(Map(drawing), find_mark(drawing, 'S'), find_mark(drawing, 'G'), moves);
}

/// An optimal answer must have this cost, and no answer may have less.
void expect_optimum(const std::vector<Path>& paths, double cost) {
  for (const Path& path : paths) {
    EXPECT_EQ(path.status, cost == impassable ? Status::unreachable : Status::found);
    if (!path) continue;
    EXPECT_GE(path.cost, cost - 1e-6) << describe(path);
    EXPECT_TRUE(!path.optimal || path.cost <= cost + 1e-6) << describe(path);
  }
}

TEST(Pitfalls, NothingJumpsThroughAWall) {
  for (const Moves moves : all_moves) expect_optimum(all_answers("S.#.G", moves), impassable);
}

TEST(Pitfalls, TheDefaultHeuristicNeverOverestimates) {
  expect_optimum(all_answers("...S/..#./G...", Moves::four), 5);
  expect_optimum(all_answers("...S/..#./G...", Moves::eight), 4.414214);
  expect_optimum(all_answers("...S/..#./G...", Moves::eight_cut), 3.828427);
  expect_optimum(all_answers("...S/..#./G...", Moves::any), 3.702459);
}

TEST(Pitfalls, SmoothingCutsThroughNoWall) {
  expect_optimum(all_answers(".#G/S..", Moves::eight), 3);
  expect_optimum(all_answers(".#G/S..", Moves::any), 2.288246);
}

TEST(Pitfalls, SightIsTheSameBothWays) {
  const Grid grid = Map("S#./..G").to_grid();
  EXPECT_FALSE(line_of_sight(grid, {0, 0}, {2, 1}));
  EXPECT_FALSE(line_of_sight(grid, {2, 1}, {0, 0}));
}

TEST(Pitfalls, DiagonalsObeyTheCornerRule) {
  for (const Moves moves : all_moves) {
    expect_optimum(all_answers("S#/#G", moves), moves == Moves::eight_squeeze ? 1.414214 : impassable);
  }
  expect_optimum(all_answers("S#/.G", Moves::eight), 2);
  expect_optimum(all_answers("S#/.G", Moves::eight_cut), 1.414214);
}

TEST(Pitfalls, NoPathSlipsThroughAPinch) {
  for (const Moves moves : {Moves::four, Moves::eight, Moves::any}) {
    expect_optimum(all_answers(Map("..../..#./.#../...."), {1, 1, Corner::se}, {2, 2, Corner::nw}, moves), 4);
  }
}

TEST(Pitfalls, NoPathRunsBetweenAWallAndTheEdge) {
  for (const Moves moves : {Moves::four, Moves::eight, Moves::any}) {
    expect_optimum(all_answers(Map(".#./.#./..."), {0, 0, Corner::ne}, {2, 0, Corner::nw}, moves), 5);
  }
}

TEST(Pitfalls, PathsDoNotWanderInOpenSpace) {
  for (const Moves moves : all_moves) {
    for (const Path& path : all_answers("S......G/......../........", moves)) {
      EXPECT_EQ(path.points, (std::vector<Point>{{0.5, 0.5}, {7.5, 0.5}}));
    }
  }
}

TEST(Pitfalls, AStartThatIsTheGoalIsAPathOfOnePoint) {
  for (const Moves moves : all_moves) {
    for (const Path& path : all_answers(Map("..."), {1, 0}, {1, 0}, moves)) {
      EXPECT_TRUE(path.status == Status::found && path.points.size() == 1 && path.cost == 0)
          << describe(path);
    }
  }
}

TEST(Pitfalls, ColumnsAndRowsAreNotSwapped) {
  for (const std::string_view drawing : {"S..../####./G....", "S#G/.#./.#./.#./..."}) {
    expect_optimum(all_answers(drawing, Moves::eight), 10);
    expect_optimum(all_answers(drawing, Moves::eight_cut), 8.828427);
  }
}

TEST(Pitfalls, ASecondQueryDoesTheSameWork) {
  const Grid grid(3, 1);
  Planner planner(grid);
  for (const Algorithm algorithm : all_algorithms) {
    const Path first = planner.find({0, 0}, {2, 0}, {.algorithm = algorithm});
    const Path second = planner.find({0, 0}, {2, 0}, {.algorithm = algorithm});
    EXPECT_TRUE(first.cost == 2 && second.cost == 2);
    EXPECT_EQ(first.expansions, second.expansions);
  }
}

TEST(Pitfalls, OnlyTheTextbookFormFloodsTheMapForAnUnreachableGoal) {
  Grid grid(512, 512);
  for (const Cell wall : {Cell{510, 511}, Cell{510, 510}, Cell{511, 510}}) grid.set_blocked(wall);
  Planner planner(grid);
  for (const Algorithm algorithm : all_algorithms) {
    const Path path = planner.find({0, 0}, {511, 511}, {.algorithm = algorithm});
    EXPECT_EQ(path.status, Status::unreachable);
    EXPECT_LT(path.expansions, 512U * 512 / 50);
  }
  const Path flood = planner.find({0, 0}, {511, 511}, {.algorithm = Algorithm::astar, .textbook = true});
  EXPECT_EQ(flood.status, Status::unreachable);
  EXPECT_EQ(flood.expansions, 512U * 512 - 4);
}

TEST(Pitfalls, ABadEndpointIsNamedAndNotSearchedFrom) {
  const auto expect_status = [](Endpoint start, Endpoint goal, Status status) {
    for (const Moves moves : all_moves) {
      for (const Path& path : all_answers(Map("#.."), start, goal, moves)) {
        EXPECT_TRUE(path.status == status && path.expansions == 0) << describe(path);
      }
    }
  };
  expect_status({0, 0}, {2, 0}, Status::start_blocked);
  expect_status({2, 0}, {0, 0}, Status::goal_blocked);
  expect_status({1, 0}, {3, 0}, Status::out_of_bounds);
  expect_status({1, std::numeric_limits<int>::min()}, {2, 0}, Status::out_of_bounds);
}

TEST(Pitfalls, JumpPointSearchRefusesCostsAndNamesAnAlternative) {
  expect_optimum(all_answers("S9G/...", Moves::eight), 2.828427);
  const Grid grid = Map("S9G/...").to_grid();
  const Path path = Planner(grid).find({0, 0}, {2, 0}, {.algorithm = Algorithm::jps});
  EXPECT_EQ(path.status, Status::refused);
  EXPECT_NE(path.refusal.find("astar"), std::string_view::npos) << path.refusal;
}

TEST(Pitfalls, CostsBelowOneDoNotBreakTheHeuristic) {
  expect_optimum(all_answers("S....G/rrrrrr", Moves::four), 2.5);
  expect_optimum(all_answers("S....G/rrrrrr", Moves::eight), 2.5);
}

TEST(Pitfalls, AShortcutIsPricedByTheCellsThatItCrosses) {
  for (const Path& path : all_answers("S.9.G/..9../.....", Moves::any)) EXPECT_LE(path.cost, 5.656855);
}

TEST(Pitfalls, AWeightThatIsNoPositiveNumberIsRefused) {
  const Grid grid(3, 1);
  for (const double weight : {-1.0, impassable, std::numeric_limits<double>::quiet_NaN()}) {
    EXPECT_EQ(Planner(grid).find({0, 0}, {2, 0}, {.weight = weight}).status, Status::refused) << weight;
  }
}

using Extremes = AlgorithmTest;
INSTANTIATE_TEST_SUITE_P(Each, Extremes, testing::ValuesIn(all_algorithms), algorithm_label);

TEST_P(Extremes, CostsOfVeryDifferentSizesKeepThePromise) {
  for (const float extreme : {1e-30F, 1e-6F, 1e6F, 1e30F}) {
    for_random_queries(GetParam(), 20, [&](World& world, FullQuery& query) {
      for (int i = 0; i < 3; ++i) {
        const Cell cell = world.random_cell();
        world.map.set(cell, extreme);
        world.grid.set_cost(cell, extreme);
      }
      EXPECT_TRUE(is_right(world.map, query, world.find(query))) << "where ? costs " << extreme;
    });
  }
}

}  // namespace
}  // namespace taut::test
