#include "taut/field.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>
#include <vector>

#include "field_samples.hpp"
#include "support/agent.hpp"
#include "support/reference.hpp"
#include "support/samples.hpp"
#include "taut/generate.hpp"

namespace taut::test {
namespace {

/// The reference's cost from every cell to one source, row by row.
std::vector<double> costs_to_source(const Map& map, const Goal& source, const Options& options) {
  std::vector<double> costs(map.costs().size(), impassable);
  for (int i = 0; i < map.width() * map.height(); ++i) {
    const Endpoint seed{i % map.width(), i / map.width()};
    const Point at = point_of(seed);
    const Point goal = source.at.position.value_or(point_of(source.at));
    if ((source.within > 0 ? distance_from_body(options, at, goal) : distance(at, goal)) > source.within ||
        !map.is_free(seed.cell()) || !keeps_radius(map, at, at, radius_of(options))) {
      continue;
    }
    for (const auto& [vertex, cost] : flood(map, seed, options.moves, radius_of(options))) {
      double& least = costs[vertex.y * map.width() + vertex.x];
      least = std::min(least, cost);
    }
  }
  return costs;
}

void expect_way_to_source(const Field& field, const Map& map, Cell cell, const Options& options) {
  const Cell next = field.next(cell).value_or(Cell{-1, -1});
  const Endpoint from{cell.x, cell.y};
  const Endpoint to{next.x, next.y};
  const double step = next == cell ? 0 : move_cost(map, from, to, options.moves);
  EXPECT_EQ(next == cell, field.cost(cell) == 0);
  EXPECT_TRUE(is_close(field.cost(cell), field.cost(next) + step));
  EXPECT_TRUE(keeps_radius(map, point_of(from), point_of(to), radius_of(options)));
  EXPECT_EQ(field.source(cell), field.source(next));
}

void expect_right_field(const Field& field, const Map& map, const std::vector<Goal>& sources,
                        const Options& options, double limit) {
  std::vector<std::vector<double>> by_source;
  by_source.reserve(sources.size());
  for (const Goal& source : sources) by_source.push_back(costs_to_source(map, source, options));
  bool reaches_any = false;
  for (int i = 0; i < map.width() * map.height() && !testing::Test::HasFailure(); ++i) {
    const Cell cell{i % map.width(), i / map.width()};
    double best = impassable;
    for (const std::vector<double>& costs : by_source) best = std::min(best, costs[i]);
    if (best > limit * (1 + 6e-8)) best = impassable;
    ASSERT_TRUE(is_close(field.cost(cell), best))
        << cell.x << ',' << cell.y << " costs " << best << ", not " << field.cost(cell);
    ASSERT_EQ(field.reaches(cell), best != impassable);
    ASSERT_EQ(field.source(cell) == Field::no_source, best == impassable);
    if (best == impassable) continue;
    reaches_any = true;
    EXPECT_TRUE(is_close(by_source.at(field.source(cell))[i], best));
    expect_way_to_source(field, map, cell, options);
  }
  EXPECT_EQ(field.status(), reaches_any ? Status::found : Status::goal_blocked);
}

TEST(Fields, AgreeWithTheReferenceForEveryAgentRuleAndLimitAcrossEdits) {
  Field field;
  for_random_queries(Algorithm::dijkstra, 90, [&](World& world, FullQuery& query) {
    Chance& chance = world.chance;
    Options& options = query.options;
    options.vertices = Vertices::centers;
    if (options.moves == Moves::any) options.moves = Moves::eight;
    if (chance.percent(50)) world.add_agent(options);
    const std::vector<Goal> sources = random_sources(world);
    const double limit = chance.among({Field::unreached, Field::unreached, 0.0, 3.0, 7.5, 70.0});
    field.compute(world.grid, sources, options, limit);
    const Map map = map_for(world.grid, options, start_among(sources));
    expect_right_field(field, map, sources, options, limit);

    const Cell from = world.random_cell();
    const Path path = field.path(from);
    ASSERT_EQ(static_cast<bool>(path), field.reaches(from));
    EXPECT_TRUE(!path || is_valid(map, path));
    EXPECT_TRUE(!path || (path.first_cell == from && field.cost(path.last_cell) == 0));
    world.edit_at_random();
  });
}

TEST(Fields, HandOutTheirArraysRowByRow) {
  const Grid grid = Map("..3./#...").to_grid();
  const std::vector<Goal> sources{{{0, 0}}, {{3, 1}}};
  Field first(grid, sources, {.moves = Moves::four});
  const double* const costs = first.costs().data();
  const Field field = std::move(first);
  EXPECT_EQ(field.costs().data(), costs);
  EXPECT_EQ(field.area(), (Rect{0, 0, 4, 2}));
  EXPECT_THAT(field.costs(), testing::ElementsAre(0, 1, 3, 1, impassable, 2, 1, 0));
  EXPECT_THAT(field.steps(), testing::ElementsAre(8, 4, testing::_, 2, 255, testing::_, 0, 8));
  EXPECT_THAT(field.sources(), testing::ElementsAre(0, 0, testing::_, 1, -1, testing::_, 1, 1));
  EXPECT_EQ(field.path({2, 1}).goal, 1U);
  EXPECT_EQ(field.path({0, 1}).status, Status::unreachable);
  EXPECT_EQ(field.path({4, 0}).status, Status::out_of_bounds);
  EXPECT_EQ(field.next({-1, 0}), std::nullopt);
}

TEST(Fields, WithALimitCoverOnlyWhatTheyReach) {
  Grid grid(1500, 1500);
  grid.set_cost({0, 0}, 1e-6F);
  EXPECT_EQ(Field(grid, {700, 800}, {}, 5).area(), (Rect{695, 795, 11, 11}));

  const Field wide(grid, {700, 800}, {}, 250);
  EXPECT_EQ(wide.area(), (Rect{450, 550, 501, 501}));
  EXPECT_EQ(wide.cost({950, 800}), 250);
  EXPECT_FALSE(wide.reaches({950, 801}));
}

TEST(Fields, ReachACellThatCostsJustTheLimit) {
  EXPECT_TRUE(Field(Grid(9, 9), {0, 0}, {}, 3 * std::numbers::sqrt2).reaches({3, 3}));
}

TEST(Fields, LeadToTheSourceWhateverTheRangeOfCosts) {
  Grid grid(40, 3);
  grid.fill({5, 0, 1, 3}, 3e38F);
  grid.fill({20, 0, 9, 3}, 1e-30F);
  const Path path = Field(grid, {0, 1}).path({39, 1});
  EXPECT_EQ(path.last_cell, (Cell{0, 1}));
  EXPECT_TRUE(is_close(path.cost, 3e38));
}

TEST(Fields, AndAStarStayOptimalWhenCostsDifferByManyOrders) {
  for_random_queries(Algorithm::astar, 60, [](World& world, FullQuery& query) {
    for (int i = 0; i < 6; ++i) {
      const Cell cell = world.random_cell();
      world.map.set(cell, world.chance.among({0.001F, 300.0F, 900.0F, 5000.0F, 1e7F}));
    }
    world.grid.assign(world.map.costs());
    EXPECT_TRUE(is_right(world.map, query, world.find(query)));
    const std::vector<Goal> sources{{{query.start.x, query.start.y}}, {{query.goal.x, query.goal.y}}};
    expect_right_field(Field(world.grid, sources), world.map, sources, {}, Field::unreached);
  });
}

TEST(Fields, AgreeWithThePlannerOnALargeCave) {
  const GeneratedMap cave = generate(MapKind::drunkard, 300, 200);
  const Endpoint source{cave.goal.x, cave.goal.y};
  Planner planner(cave.grid);
  for (const Options& options : {Options{}, Options{.wall_cost = 3}}) {
    const Field field(cave.grid, source, options);
    for (const Trip trip : random_trips(cave.grid, 20)) {
      const Path path = planner.find({trip.start.x, trip.start.y}, source, options);
      EXPECT_NEAR(field.cost(trip.start), path.cost, 1e-9 * path.cost);
    }
  }
}

TEST(Fields, RefuseWhatHasNoMeaningAndSayWhatWould) {
  const Grid grid(4, 4);
  const std::vector<std::pair<Options, const char*>> cases{
      {{.moves = Moves::any, .radius = 1, .size = 2}, "not both"},
      {{.vertices = Vertices::corners}, "centers"},
      {{.algorithm = Algorithm::jps}, "dijkstra"},
      {{.heuristic = Heuristic::octile}, "heuristic"},
      {{.weight = 2}, "weight"},
      {{.max_expansions = 9}, "limit"},
      {{.nearest = true}, "within"},
      {{.snap = true}, "within"},
      {{.radius = -1}, "radius"}};
  for (const auto& [options, advice] : cases) {
    const Field field(grid, {1, 1}, options);
    EXPECT_EQ(field.status(), Status::refused);
    EXPECT_THAT(std::string(field.path({1, 1}).refusal), testing::HasSubstr(advice));
    EXPECT_TRUE(field.costs().empty());
  }
  EXPECT_EQ(Field(grid, {1, 1}, {}, std::nan("")).status(), Status::refused);
  EXPECT_EQ(Field(grid, {1, 1, Corner::se}).status(), Status::refused);
  EXPECT_EQ(Field(grid, Endpoint::at({1.2, 1.2})).status(), Status::refused);
  EXPECT_EQ(Field(grid, std::vector<Goal>{}).status(), Status::refused);
  EXPECT_EQ(Field(grid, {4, 1}).status(), Status::out_of_bounds);
}

}  // namespace
}  // namespace taut::test
