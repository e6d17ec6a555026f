#include <gtest/gtest.h>

#include <cmath>
#include <vector>

#include "support/judge.hpp"
#include "support/map.hpp"
#include "support/plane.hpp"
#include "taut/taut.hpp"

namespace taut::test {
namespace {

class IndexedRoom : public testing::Test {
 protected:
  Grid grid = Map("...../.###./...../#####/.....").to_grid();
  Index index = *Index::prepare(grid);
  IndexPlanner planner{grid, index};
};

TEST_F(IndexedRoom, SaysThatTheIndexAnswered) {
  const Path path = planner.find({0, 0}, {1, 2});
  EXPECT_EQ(answered_by(path), "index");
  EXPECT_EQ(path.points, (std::vector<Point>{{0.5, 0.5}, {0.5, 2.5}, {1.5, 2.5}}));
  EXPECT_EQ(planner.distance({0, 0}, {1, 2}), 3);
}

TEST_F(IndexedRoom, GivesEachBadEndpointItsStatusAndNoDistance) {
  const std::vector<Endpoint> goals{{0, 4}, {1, 1}, {5, 0}, {4, 0}};
  EXPECT_EQ(planner.find({0, 0}, goals[0]).status, Status::unreachable);
  EXPECT_EQ(planner.find({0, 0}, goals[1]).status, Status::goal_blocked);
  EXPECT_EQ(planner.find(goals[1], {0, 0}).status, Status::start_blocked);
  EXPECT_EQ(planner.find({0, 0}, goals[2]).status, Status::out_of_bounds);
  EXPECT_EQ(planner.distances(std::vector<Endpoint>{{-1, 0}, {0, 0}}, goals),
            (std::vector<double>{impassable, impassable, impassable, impassable, impassable, impassable,
                                 impassable, 4}));
  EXPECT_TRUE(planner.distances({}, goals).empty());
}

TEST_F(IndexedRoom, SearchesAfterAnEdit) {
  grid.set_blocked({0, 1});
  EXPECT_FALSE(planner.is_current());
  const Path path = planner.find({0, 0}, {0, 2});
  EXPECT_FALSE(path.indexed);
  EXPECT_EQ(path.cost, 10);
  EXPECT_EQ(planner.distance({0, 0}, {0, 2}), 10);
  EXPECT_EQ(planner.distances(std::vector<Endpoint>{{0, 0}}, std::vector<Endpoint>{{0, 2}}),
            std::vector<double>{10});
}

TEST_F(IndexedRoom, SearchesAfterACostChanges) {
  grid.set_cost({0, 1}, 3);
  EXPECT_EQ(planner.distance({0, 0}, {0, 2}), 4);
  EXPECT_FALSE(index.matches(grid));
}

TEST_F(IndexedRoom, SearchesAfterTheGridIsReplaced) {
  grid = Grid(2, 9);
  EXPECT_FALSE(planner.is_current());
  EXPECT_EQ(planner.distance({0, 0}, {0, 8}), 8);
}

TEST_F(IndexedRoom, MatchesOnlyGridsWithItsWalls) {
  Grid other = grid;
  EXPECT_TRUE(IndexPlanner(other, index).is_current());
  other.set_blocked({2, 3}, false);
  IndexPlanner stale(other, index);
  EXPECT_FALSE(stale.is_current());
  EXPECT_EQ(stale.distance({2, 2}, {2, 4}), 2);
  other.set_blocked({2, 3});
  EXPECT_TRUE(index.matches(other));
}

TEST_F(IndexedRoom, LeavesEveryOtherKindOfQueryToASearch) {
  Planner search(grid);
  const auto check = [&](Endpoint start, const Options& options) {
    const Path path = planner.find(start, {1, 2}, options);
    EXPECT_FALSE(path.indexed);
    EXPECT_TRUE(is_same(path, search.find(start, {1, 2}, options)));
  };
  const std::vector<Options> others{{.algorithm = Algorithm::astar},
                                    {.moves = Moves::four},
                                    {.moves = Moves::any},
                                    {.vertices = Vertices::corners},
                                    {.weight = 2},
                                    {.max_expansions = 1},
                                    {.nearest = true},
                                    {.radius = 0.4},
                                    {.size = 2},
                                    {.costs = {{0, 2}}},
                                    {.avoid = {{0, 1}}}};
  for (const Options& options : others) check({0, 0}, options);
  check({0, 0, Corner::se}, {});
  check(Endpoint::at({0.25, 0.75}), {});
}

TEST_F(IndexedRoom, LetsANamedCornerImplyTheVertices) {
  IndexPlanner between_corners(grid, *Index::prepare(grid, {.vertices = Vertices::corners}));
  EXPECT_TRUE(between_corners.find({0, 0, Corner::se}, {4, 2}, {}).indexed);
  EXPECT_FALSE(between_corners.find({0, 0}, {4, 2}, {}).indexed);
}

TEST(IndexBatch, GivesTheSamePathsOnAnyNumberOfThreads) {
  const Grid grid = generate(MapKind::rooms, 90, 70).grid;
  std::vector<Query> queries;
  for (const Trip& trip : random_trips(grid, 300))
    queries.push_back({{trip.start.x, trip.start.y}, {trip.goal.x, trip.goal.y}});
  for (const IndexForm form : {IndexForm::blocks, IndexForm::labels}) {
    const Index index = *Index::prepare(grid, {.moves = Moves::any, .fastest_form = form});
    const std::vector<Answer> answers = Batch(grid, index, index.options(), {.threads = 3}).solve(queries);
    for (std::size_t i = 0; i < queries.size(); i += 5) {
      EXPECT_TRUE(answers[i].path.indexed);
      EXPECT_TRUE(
          is_same(answers[i].path, IndexPlanner(grid, index).find(queries[i].start, queries[i].goal)));
    }
  }
}

}  // namespace
}  // namespace taut::test
