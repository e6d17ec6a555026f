#include <gtest/gtest.h>

#include "taut/taut.hpp"

namespace taut::test {
namespace {

/// A check that cancels once, when it has been asked `*asks_left` times.
CancelCheck cancel_after(int* asks_left) {
  return {[](void* left) { return --*static_cast<int*>(left) == 0; }, asks_left};
}

TEST(CancelCheck, ChangesNoAnswerUnlessItCancels) {
  const GeneratedMap map = generate(MapKind::random, 400, 400);
  const Endpoint start{map.start.x, map.start.y};
  const Endpoint goal{map.goal.x, map.goal.y};
  Planner planner(map.grid);
  for (const Algorithm algorithm :
       {Algorithm::astar, Algorithm::jps, Algorithm::theta, Algorithm::lazy_theta, Algorithm::exact}) {
    int asks_left = 0;
    const Path plain = planner.find(start, goal, {.algorithm = algorithm});
    const Path checked =
        planner.find(start, goal, {.algorithm = algorithm, .cancel = cancel_after(&asks_left)});
    EXPECT_LT(asks_left, 0) << name(algorithm);
    EXPECT_EQ(checked.points, plain.points) << name(algorithm);
    EXPECT_EQ(checked.expansions, plain.expansions) << name(algorithm);
  }
}

TEST(CancelCheck, StopsASearchAFieldAndAReplanner) {
  const Grid grid(200, 200);
  int asks_left = 2;
  const Options options{.heuristic = Heuristic::zero, .cancel = cancel_after(&asks_left)};
  const Path path =
      Planner(grid).find({0, 0}, {199, 199}, {.algorithm = Algorithm::dijkstra, .cancel = options.cancel});
  EXPECT_EQ(path.status, Status::budget_exhausted);
  EXPECT_EQ(path.expansions, 2 * CancelCheck::interval);

  asks_left = 2;
  const Field field(grid, Endpoint{0, 0}, options);
  EXPECT_EQ(field.status(), Status::budget_exhausted);
  EXPECT_FALSE(field.reaches({0, 0}));

  asks_left = 2;
  Replanner replanner(
      grid, Endpoint{0, 0},
      {.algorithm = Algorithm::astar, .heuristic = Heuristic::zero, .cancel = options.cancel});
  EXPECT_EQ(replanner.find({199, 199}).status, Status::budget_exhausted);
  EXPECT_EQ(replanner.find({199, 199}).points.size(), 2U);
}

}  // namespace
}  // namespace taut::test
