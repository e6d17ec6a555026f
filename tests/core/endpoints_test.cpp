#include <cmath>

#include "support/samples.hpp"
#include "taut/field.hpp"
#include "taut/geometry.hpp"

namespace taut::test {
namespace {

TEST(Endpoints, AStartIsNotBlockedByTheListThatItIsIn) {
  const Grid grid(8, 4);
  for (Options unit : {Options{}, Options{.radius = 1.2}, Options{.size = 2}}) {
    unit.avoid = {{1, 1}, {2, 1}, {1, 2}, {2, 2}};
    if (unit.radius == 0 && unit.size == 1) unit.avoid = {{1, 1}};
    const Path path = Planner(grid).find({1, 1}, {5, 1}, unit);
    EXPECT_EQ(path.length, 4);
    EXPECT_TRUE(is_clear(grid, path, unit));
    EXPECT_EQ(cells(grid, path, unit).size(), 5U);
    EXPECT_EQ(Field(grid, {1, 1}, unit).cost({5, 1}), 4);
    EXPECT_EQ(Planner(grid).find({5, 1}, {1, 1}, unit).status, Status::goal_blocked);
  }
}

TEST(Endpoints, ASnapCrossesNoWall) {
  const Grid grid = Map("...../#####/.....").to_grid();
  EXPECT_EQ(Planner(grid).find({2, 2}, {4, 0}, {.snap = true, .avoid = {{1, 2}, {2, 2}, {3, 2}}}).status,
            Status::unreachable);

  // Out of its own wall, it would have to go through a second one to find room.
  const Grid double_wall = Map("#.#.../#.#.../#.#...").to_grid();
  EXPECT_EQ(Planner(double_wall).find({0, 1}, {4, 1}, {.snap = true, .radius = 1}).status,
            Status::start_blocked);
}

TEST(Endpoints, APartialPathBetweenCornersEndsOnTheWall) {
  const Grid grid = Map("..#../..#..").to_grid();
  const Path path = Planner(grid).find({0, 0, Corner::nw}, {4, 0, Corner::nw}, {.nearest = true});
  EXPECT_EQ(path.points.back(), (Point{2, 0}));
}

TEST(Endpoints, APathOfStepsSlantsOnlyInsideTheirOwnCells) {
  for_random_queries(Algorithm::astar, 150, [](World& world, FullQuery& query) {
    const auto position_in = [&](Cell cell) {
      return Endpoint::at(
          {cell.x + world.chance.between(1, 99) / 100.0, cell.y + world.chance.between(1, 99) / 100.0});
    };
    const Path path =
        world.planner.find(position_in(query.start.cell()), position_in(query.goal.cell()), query.options);
    const float least = *std::min_element(world.map.costs().begin(), world.map.costs().end());
    const auto is_in = [&](Cell cell, Point point) {
      const bool may_be_dear = path.moves != Moves::four && world.map.cost(cell) > 8 * least;
      return std::max(std::abs(point.x - cell.x - 0.5), std::abs(point.y - cell.y - 0.5)) <=
             (may_be_dear ? 1 : 0.5);
    };
    for (std::size_t i = 1; i < path.points.size(); ++i) {
      const Point from = path.points[i - 1];
      const Point to = path.points[i];
      const double dx = std::abs(to.x - from.x);
      const double dy = std::abs(to.y - from.y);
      if (dx * dy == 0 || (std::abs(dx - dy) < 1e-9 && path.moves != Moves::four)) continue;
      EXPECT_TRUE((is_in(path.first_cell, from) && is_in(path.first_cell, to)) ||
                  (is_in(path.last_cell, from) && is_in(path.last_cell, to)))
          << describe(path);
    }
  });
}

TEST(Endpoints, APathOfStepsTakesTheShortWayOutOfADearCell) {
  Grid grid(20, 5);
  grid.set_cost({15, 2}, 1000);
  EXPECT_LT(Planner(grid).find({2, 2}, Endpoint::at({15.05, 2.05})).cost, 100);
}

TEST(Endpoints, TheWayIntoADearCellCutsNoCorner) {
  const Grid grid = Map("..#/9#.").to_grid();
  EXPECT_TRUE(std::isfinite(Planner(grid).find(Endpoint::at({2, 0.5}), Endpoint::at({1, 1})).cost));
}

TEST(Endpoints, AnAnyAnglePathHasNoHookBesideARealPosition) {
  for (const Algorithm algorithm : {Algorithm::astar_ps, Algorithm::theta, Algorithm::lazy_theta}) {
    for_random_queries(algorithm, 200, [](World& world, FullQuery& query) {
      if (!world.map.is_uniform()) return;
      const Endpoint goal = Endpoint::at({query.goal.x + 0.5, query.goal.y + 0.3});
      const Path path = world.planner.find(query.start, goal, query.options);
      const std::size_t count = path.points.size();
      // The start itself may be on a pinch.
      if (count < 4) return;
      EXPECT_FALSE(line_of_sight(world.grid, Endpoint::at(path.points[count - 3]), goal)) << describe(path);
    });
  }
}

TEST(Endpoints, AnAnyAnglePathHasAsFewCellsAsOneOfSteps) {
  const Grid grid(30, 15);
  for (int x = 0; x < 30; ++x) {
    const Path path = Planner(grid).find({1, 1}, {x, 11}, {.moves = Moves::any});
    EXPECT_EQ(cells(grid, path).size(), static_cast<std::size_t>(std::max(x - 1, 10) + 1)) << x;
  }
}

}  // namespace
}  // namespace taut::test
