#include <array>
#include <cmath>

#include "support/body_reference.hpp"
#include "support/plane.hpp"
#include "support/samples.hpp"
#include "taut/field.hpp"
#include "taut/geometry.hpp"
#include "taut/replanner.hpp"
#include "taut/search.hpp"

namespace taut::test {
namespace {

using Bodies = AlgorithmTest;
INSTANTIATE_TEST_SUITE_P(Each, Bodies,
                         testing::Values(Algorithm::astar_ps, Algorithm::theta, Algorithm::lazy_theta,
                                         Algorithm::exact),
                         algorithm_label);

/// Rooms with doors, and blocks with gaps between them, at about the scale of the bodies.
Map cluttered_map(Chance& chance) {
  Map map(chance.between(8, 18), chance.between(6, 14));
  for (int i = chance.between(0, 2); i > 0; --i) {
    const int x = chance.between(2, map.width() - 3);
    const int door = chance.between(0, map.height() - 1);
    const int end = door + chance.between(1, 4);
    for (int y = 0; y < map.height(); ++y) {
      if (y < door || y >= end) map.set({x, y}, blocked);
    }
  }
  for (int i = chance.between(0, map.width() * map.height() / 14); i > 0; --i) {
    Cell cell{chance.between(0, map.width() - 1), chance.between(0, map.height() - 1)};
    const Cell step{chance.between(-1, 1), chance.between(-1, 1)};
    for (int left = chance.among({1, 1, 2, 5}); left > 0 && map.contains(cell); --left) {
      map.set(cell, blocked);
      cell = {cell.x + step.x, cell.y + step.y};
    }
  }
  return map;
}

Options random_body(Chance& chance, Algorithm algorithm) {
  Options agent{.algorithm = algorithm,
                .vertices = chance.among({Vertices::centers, Vertices::corners}),
                .textbook = chance.percent(25)};
  if (chance.percent(35)) {
    agent.size = chance.between(1, 3);
    agent.size_y = chance.between(agent.size == 1 ? 2 : 0, 2);
  }
  if (!has_size(agent) || chance.percent(15))
    agent.radius =
        chance.among({0.2, 0.5, 0.6, 0.7, 0.8, 1.0, 1.1, 1.4, 1.5, 1.9, chance.between(1, 200) / 100.0});
  return agent;
}

/// A position where the body fits, if it finds one. Half of them are on the lattice of half cells.
std::optional<Point> random_place(Chance& chance, const Map& map, const Options& agent) {
  for (int tries = 0; tries < 60; ++tries) {
    const int parts = chance.among({2, 1000});
    const Point at{1.0 * chance.between(0, map.width() * parts) / parts,
                   1.0 * chance.between(0, map.height() * parts) / parts};
    if (sweeps_clear(map, agent, at, at)) return at;
  }
  return std::nullopt;
}

void expect_right_path(const Map& map, const Options& agent, Point from, Point to, const Path& path) {
  if (!path) {
    ASSERT_EQ(path.status, Status::unreachable);
    Options wider = agent;
    if (!has_size(agent) || agent.radius > 0.5) wider.radius = radius_of(agent) + 0.25;
    EXPECT_FALSE(can_pass(map, wider, from, to, 4)) << "even a wider body can pass";
    EXPECT_FALSE(can_pass(map, agent, from, to, 2)) << "it can pass along the middles of the gaps";
    EXPECT_TRUE(agent.algorithm != Algorithm::exact || polygon_length(map, agent, from, to) == impassable);
    return;
  }
  EXPECT_EQ(path.points.front(), from);
  EXPECT_EQ(path.points.back(), to);
  EXPECT_TRUE(sweeps_clear(map, agent, path));
  EXPECT_TRUE(is_clear(map.to_grid(), path, agent));
  if (agent.algorithm != Algorithm::exact) return;
  EXPECT_TRUE(path.optimal);
  // The polygon around an arc adds 0.6% to it at most.
  EXPECT_LE(path.length, polygon_length(map, agent, from, to) * (1 + 1e-9) + 0.006 * agent.radius);
}

TEST_P(Bodies, PassEveryGapThatFitsAndOverlapNoWallAcrossEdits) {
  Chance chance(3);
  int found = 0;
  for (int i = 0; i < 120 * effort() && !HasFailure(); ++i) {
    World world(cluttered_map(chance), chance);
    const Options agent = random_body(chance, GetParam());
    for (int round = 0; round < 4 && !HasFailure(); ++round) {
      const std::optional<Point> from = random_place(chance, world.map, agent);
      const std::optional<Point> to = random_place(chance, world.map, agent);
      if (!from || !to) break;
      const Path path = world.planner.find(Endpoint::at(*from), Endpoint::at(*to), agent);
      SCOPED_TRACE(testing::Message() << describe(path) << " from " << from->x << ',' << from->y << " to "
                                      << to->x << ',' << to->y << " on " << world.map.drawing() << ", radius "
                                      << agent.radius << ", size " << agent.size << 'x' << rows_of(agent));
      expect_right_path(world.map, agent, *from, *to, path);
      found += path ? 1 : 0;

      const Grid fresh = world.grid;
      Search search(fresh, Endpoint::at(*from), Endpoint::at(*to), agent);
      while (!search.resume(50)) {
      }
      EXPECT_TRUE(is_same(search.path(), path));
      EXPECT_EQ(search.path().expansions, path.expansions);

      const Cell cell{chance.between(0, world.map.width() - 1), chance.between(0, world.map.height() - 1)};
      world.map.set(cell, world.map.is_free(cell) ? blocked : 1);
      world.grid.set_cost(cell, world.map.cost(cell));
    }
  }
  EXPECT_GT(found, 150);
}

Grid door(int width) {
  Grid grid(12, width + 8);
  grid.fill({6, 0, 1, 4}, blocked);
  grid.fill({6, 4 + width, 1, 4}, blocked);
  return grid;
}

TEST_P(Bodies, GoStraightThroughADoorThatIsJustWideEnough) {
  for (const Vertices vertices : {Vertices::centers, Vertices::corners}) {
    for (const auto& [width, radius] :
         {std::pair{2, 0.6}, {2, 1.0}, {3, 1.1}, {3, 1.5}, {4, 1.9}, {4, 2.0}}) {
      const Grid grid = door(width);
      const Endpoint from = Endpoint::at({2.5, 4 + width / 2.0});
      const Endpoint to = Endpoint::at({9.5, 4 + width / 2.0});
      Options disc{.algorithm = GetParam(), .vertices = vertices, .radius = radius};
      EXPECT_DOUBLE_EQ(Planner(grid).find(from, to, disc).length, 7) << width << ' ' << radius;
      EXPECT_TRUE(Planner(grid).find({2, 2}, {9, 2}, disc)) << width << ' ' << radius;
      disc.radius = width / 2.0 + 1e-6;
      EXPECT_EQ(Planner(grid).find(from, to, disc).status, Status::unreachable);
    }
  }
}

TEST_P(Bodies, StandWhereNoCenterHasRoom) {
  const Grid grid(5, 2);
  const Options disc{.algorithm = GetParam(), .snap = true, .radius = 0.7};
  const Path path = Planner(grid).find(Endpoint::at({1, 1}), Endpoint::at({4, 1}), disc);
  EXPECT_EQ(path.length, 3);
  EXPECT_FALSE(path.snapped);
  EXPECT_TRUE(Planner(grid).find({0, 0}, Endpoint::at({4, 1}), disc).snapped);
}

TEST_P(Bodies, GetWithinRangeAndAsNearAsTheyCanInANarrowCorridor) {
  const Grid grid = Map("..........#./..........#.").to_grid();
  const Options disc{.algorithm = GetParam(), .nearest = true, .radius = 1};
  const Path in_range = Planner(grid).find_cheapest(Endpoint::at({1, 1}), std::array{Goal{{10, 0}, 4}}, disc);
  EXPECT_EQ(in_range.status, Status::found);
  EXPECT_NEAR(in_range.length, 6, 0.6);
  const Path near = Planner(grid).find(Endpoint::at({1, 1}), {11, 0}, disc);
  EXPECT_EQ(near.status, Status::partial);
  EXPECT_NEAR(near.length, 8, 0.6);
}

TEST_P(Bodies, WithASizeKeepTheirWholeSquareOutOfWalls) {
  const Map map("...../...../...../..#../...../.....");
  const Grid grid = map.to_grid();
  const Options unit{.algorithm = GetParam(), .size = 2};
  EXPECT_TRUE(sweeps_clear(map, unit, Planner(grid).find({0, 2}, {3, 1}, unit)));
  const Grid tight = Map("..#/..#").to_grid();
  EXPECT_EQ(Planner(tight).find(Endpoint::at({0.5, 0.5}), Endpoint::at({0.99, 0.99}), unit).status,
            Status::goal_blocked);
}

TEST(Body, OnCostsAndInAReplannerPassesADoorThatIsJustWideEnough) {
  Grid grid = door(2);
  const Options robot{.moves = Moves::any, .radius = 1, .wall_cost = 2};
  Replanner replanner(grid, {9, 2}, robot);
  for (const Path& path : {Planner(grid).find({2, 2}, {9, 2}, robot), replanner.find({2, 2})}) {
    ASSERT_TRUE(path);
    EXPECT_TRUE(sweeps_clear(Map(grid), robot, path));
  }
  grid.set_blocked({6, 4});
  EXPECT_EQ(replanner.find({2, 2}).status, Status::unreachable);
}

TEST(Body, OfADiscGoesAroundAPostByItsArc) {
  Grid grid(21, 21);
  grid.set_blocked({10, 10});
  const Path path = Planner(grid).find({4, 10}, {16, 10}, {.moves = Moves::any, .radius = 2});
  // A tangent and an arc on either side of the post's top edge.
  const double to_corner = std::sqrt(5.5 * 5.5 + 0.5 * 0.5);
  const double turn = std::atan2(0.5, 5.5) + std::asin(2 / to_corner);
  const double shortest = 2 * (std::sqrt(to_corner * to_corner - 4) + 2 * turn) + 1;
  EXPECT_GE(path.length, shortest);
  EXPECT_LT(path.length, shortest + 0.006 * 4 * turn);
}

TEST(Body, PaysForTheDearestCellUnderIt) {
  Grid grid(30, 8);
  grid.fill({5, 4, 20, 2}, 1000);
  const Options unit{.size = 3};
  const Path path = Planner(grid).find({0, 3}, {26, 3}, unit);
  EXPECT_LT(path.cost, 30);
  for (const Cell cell : cells(grid, path, unit)) EXPECT_TRUE(cell.y < 2 || cell.x < 3 || cell.x > 24);
  EXPECT_PRED2(is_close, Field(grid, {26, 3}, unit).cost({3, 3}),
               Planner(grid).find({3, 3}, {26, 3}, unit).cost);
}

TEST(Body, PaysForACellThatItOnlyHalfCovers) {
  Grid grid(44, 5);
  grid.fill({2, 2, 38, 1}, 1000);
  for (const Algorithm algorithm : {Algorithm::theta, Algorithm::lazy_theta, Algorithm::astar_ps}) {
    const Path path = Planner(grid).find({0, 0}, {42, 1}, {.algorithm = algorithm, .size = 2});
    EXPECT_LT(path.cost, 43);
    EXPECT_EQ(path.points[1].y, 0.5) << describe(path);
    EXPECT_GE(path.points[1].x, 39.5) << describe(path);
  }
  const Options between_corners{.vertices = Vertices::corners, .size = 2};
  EXPECT_GT(Planner(grid).find({5, 1}, {6, 1}, between_corners).cost, 999);
}

TEST(Body, IsWithinRangeByItsNearestCell) {
  Grid grid(40, 40);
  grid.fill({20, 20, 6, 6}, blocked);
  const std::array building{Goal{{22, 22}, 4}};
  EXPECT_EQ(Planner(grid).find_cheapest({2, 22}, building, {.size = 3}).last_cell, (Cell{16, 22}));
  EXPECT_EQ(Field(grid, building, {.size = 3}).cost({2, 22}), 14);
}

TEST(Body, MayBeWiderThanItIsTall) {
  const Grid grid = door(1);
  EXPECT_TRUE(Planner(grid).find({0, 0}, {8, 0}, {.size = 3, .size_y = 1}));
  EXPECT_EQ(Planner(grid).find({0, 0}, {8, 0}, {.size = 1, .size_y = 2}).status, Status::unreachable);
}

}  // namespace
}  // namespace taut::test
