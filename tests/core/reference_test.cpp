// The other tests are only as good as the reference, so it is held against answers worked out on paper.

#include "support/reference.hpp"

#include <cmath>

#include "support/judge.hpp"

namespace taut::test {
namespace {

double reference_cost(std::string_view drawing, Moves moves) {
  return least_cost(Map(drawing), find_mark(drawing, 'S'), find_mark(drawing, 'G'), moves);
}

TEST(Reference, FindsTheLeastCostUnderEachRule) {
  EXPECT_NEAR(reference_cost("...S/..#./G...", Moves::four), 5, 1e-6);
  EXPECT_NEAR(reference_cost("...S/..#./G...", Moves::eight), 4.414214, 1e-6);
  EXPECT_NEAR(reference_cost("...S/..#./G...", Moves::eight_cut), 3.828427, 1e-6);
  EXPECT_NEAR(reference_cost("...S/..#./G...", Moves::any), 3.702459, 1e-6);
  EXPECT_NEAR(reference_cost(".#G/S..", Moves::any), 2.288246, 1e-6);
  EXPECT_NEAR(reference_cost("S#/#G", Moves::eight_squeeze), 1.414214, 1e-6);
  EXPECT_NEAR(reference_cost("S....G/rrrrrr", Moves::eight), 2.5, 1e-6);
}

TEST(Reference, CrossesNoPinchAndNoSeam) {
  EXPECT_EQ(reference_cost("S#/#G", Moves::any), impassable);
  for (const Moves moves : {Moves::four, Moves::eight, Moves::any}) {
    EXPECT_EQ(least_cost(Map("..../..#./.#../...."), {1, 1, Corner::se}, {2, 2, Corner::nw}, moves), 4);
    EXPECT_EQ(least_cost(Map(".#./.#./..."), {0, 0, Corner::ne}, {2, 0, Corner::nw}, moves), 5);
  }
  EXPECT_EQ(segment_cost(Map("#./.#"), {0, 1, Corner::nw}, {1, 0, Corner::se}), impassable);
}

TEST(Reference, IntegratesCostAlongASegment) {
  EXPECT_DOUBLE_EQ(segment_cost(Map("..9.."), {0, 0}, {4, 0}), 12);
  EXPECT_DOUBLE_EQ(segment_cost(Map("29/3#"), {0, 0, Corner::sw}, {1, 0, Corner::se}), 11);
  EXPECT_DOUBLE_EQ(segment_cost(Map("12#/#34"), {0, 0}, {2, 1}), 2.5 * std::sqrt(5.0));
}

TEST(Judge, RejectsEachKindOfWrongAnswer) {
  const Map map(".#./.../...");
  const FullQuery query{{0, 0}, {2, 0}, {.algorithm = Algorithm::astar}};
  const auto answer = [](std::vector<Point> points, double cost) {
    return Path{.status = Status::found,
                .algorithm = Algorithm::astar,
                .optimal = true,
                .length = cost,
                .cost = cost,
                .points = std::move(points),
                .last_cell = {2, 0}};
  };
  const std::vector<Point> best{{0.5, 0.5}, {0.5, 1.5}, {2.5, 1.5}, {2.5, 0.5}};
  EXPECT_TRUE(is_right(map, query, answer(best, 4)));
  EXPECT_FALSE(is_right(map, query, answer(best, 3.99)));
  EXPECT_FALSE(is_right(map, query, Path{}));
  EXPECT_FALSE(is_right(map, query, answer({{0.5, 0.5}, {2.5, 0.5}}, 2)));
  EXPECT_FALSE(is_right(map, query, answer({{0.5, 0.5}, {1.5, 1.5}, {2.5, 0.5}}, std::sqrt(8.0))));
  EXPECT_FALSE(is_right(map, query, answer({{0.5, 0.5}, {0.5, 2.5}, {2.5, 2.5}, {2.5, 0.5}}, 6)));
  EXPECT_FALSE(is_right(map, query, answer({{0.5, 0.5}, {0.5, 1.5}, {1.5, 1.5}, {2.5, 1.5}, {2.5, 0.5}}, 4)));
}

TEST(Judge, RejectsAPathThatTurnsThroughAPinch) {
  const Path path{.moves = Moves::any, .points = {{0, 0}, {1, 1}, {2, 1}}, .last_cell = {1, 1}};
  EXPECT_EQ(walked_cost(Map(".#/#."), path), impassable);
  EXPECT_NE(walked_cost(Map(".#/.."), path), impassable);
}

}  // namespace
}  // namespace taut::test
