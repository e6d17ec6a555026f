#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <queue>
#include <vector>

#include "field_samples.hpp"
#include "support/reference.hpp"
#include "taut/field.hpp"
#include "taut/generate.hpp"
#include "taut/names.hpp"

namespace taut::test {
namespace {

const Options in_the_plane{.moves = Moves::any};

Point center_of(Cell cell) { return {cell.x + 0.5, cell.y + 0.5}; }

/// The costs from a center to all others on a map without walls, row by row. Paths may bend at 8 points on
/// each side of a cell, which makes them up to 0.2% too dear.
std::vector<double> finely_divided_costs(const Map& map, Cell source) {
  constexpr int parts = 8;
  const int across = map.width() * parts + 1;
  std::vector<double> least(across * (map.height() * parts + 1), impassable);
  std::priority_queue<std::pair<double, int>, std::vector<std::pair<double, int>>, std::greater<>> open;
  const auto center = [&](Cell cell) {
    return (cell.y * across + cell.x) * parts + (across + 1) * parts / 2;
  };
  open.emplace(least[center(source)] = 0, center(source));
  for (; !open.empty();) {
    const auto [cost, point] = open.top();
    open.pop();
    if (cost > least[point]) continue;
    const int x = point % across;
    const int y = point / across;
    const auto reach = [&, cost = cost](int other, Cell cell) {
      const int dx = other % across - x;
      const int dy = other / across - y;
      const double total = cost + map.cost(cell) * std::sqrt(dx * dx + dy * dy) / parts;
      if (total < least[other]) open.emplace(least[other] = total, other);
    };
    for (int row = std::max(y - 1, 0) / parts; row <= std::min(y / parts, map.height() - 1); ++row) {
      for (int column = std::max(x - 1, 0) / parts; column <= std::min(x / parts, map.width() - 1);
           ++column) {
        const int first = (row * across + column) * parts;
        reach(center({column, row}), {column, row});
        for (int i = 0; i <= parts; ++i) {
          for (const int offset : {i, i * across, parts * across + i, i * across + parts})
            reach(first + offset, {column, row});
        }
      }
    }
  }
  std::vector<double> costs;
  costs.reserve(map.costs().size());
  for (int i = 0; i < map.width() * map.height(); ++i)
    costs.push_back(least[center({i % map.width(), i / map.width()})]);
  return costs;
}

void expect_steps_to_a_source(const Field& field, const Map& map, Cell cell, const Options& options,
                              double limit = Field::unreached) {
  for (std::size_t steps = 0; field.step(cell) != Field::at_source; ++steps) {
    ASSERT_LT(steps, map.costs().size()) << "the steps go in a circle";
    const Cell next = field.next(cell).value();
    if (options.radius > 0 && limit != Field::unreached && !field.reaches(next)) return;
    ASSERT_TRUE(field.reaches(next));
    if (options.radius == 0) {
      const Moves rule = has_size(options) ? Moves::eight : Moves::eight_cut;
      ASSERT_NE(move_cost(map, {cell.x, cell.y}, {next.x, next.y}, rule), impassable);
      ASSERT_LT(field.cost(next), field.cost(cell));
    }
    cell = next;
  }
}

TEST(AnyAngleFields, LeadEveryAgentToASourceOnAClearPath) {
  Field field;
  for_random_queries(Algorithm::dijkstra, 60, [&](World& world, FullQuery& query) {
    Options& options = query.options;
    options.moves = Moves::any;
    add_field_agent(world, options);
    const std::vector<Goal> sources = random_sources(world);
    const double limit = world.chance.among({Field::unreached, Field::unreached, 0.0, 7.5});
    field.compute(world.grid, sources, options, limit);
    const Map map = map_for(world.grid, options, start_among(sources));
    const Map passable = passable_for(world.grid, options, start_among(sources));
    float dearest = 0;
    for (const float cost : map.costs()) dearest = std::max(dearest, cost == blocked ? 0 : cost);
    Options stepping = options;
    stepping.moves = Moves::eight;
    const Field octagon(world.grid, sources, stepping, limit);
    ASSERT_EQ(field.status(), octagon.status());

    for (int i = 0; i < map.width() * map.height() && !testing::Test::HasFailure(); ++i) {
      const Cell cell{i % map.width(), i / map.width()};
      SCOPED_TRACE(testing::Message() << cell.x << ',' << cell.y);
      ASSERT_EQ(field.cost(cell) == 0, octagon.cost(cell) == 0);
      ASSERT_LE(std::min(field.cost(cell), limit), octagon.cost(cell) * (1 + 1e-9) + dearest / 2);
      ASSERT_TRUE(field.reaches(cell) == octagon.reaches(cell) || limit != Field::unreached ||
                  options.radius > 0);
      const Heading direction = field.direction(cell);
      ASSERT_NEAR(std::hypot(direction.x, direction.y), field.reaches(cell) && field.cost(cell) > 0 ? 1 : 0,
                  1e-6);
      if (!field.reaches(cell)) continue;
      ASSERT_LE(field.cost(cell), limit * (1 + 1e-7));
      expect_steps_to_a_source(field, map, cell, options, limit);
      if (!world.chance.percent(10)) continue;
      const Path path = field.path(cell);
      expect_clear_and_true(map, passable, options, path);
      EXPECT_EQ(path.points.back(), center_of(path.last_cell));
      EXPECT_EQ(field.cost(path.last_cell), 0);
      EXPECT_EQ(field.source(path.last_cell), path.goal);
    }
    world.edit_at_random();
  });
}

TEST(AnyAngleFields, AreExactOnOpenGround) {
  const Field field(Grid(150, 110), {40, 70}, in_the_plane);
  for (int i = 0; i < 150 * 110; ++i) {
    const Cell cell{i % 150, i / 150};
    const double length = distance(center_of(cell), {40.5, 70.5});
    ASSERT_NEAR(field.cost(cell), length, 1e-5);
    ASSERT_NEAR(field.direction(cell).x * length, 40 - cell.x, 1e-3);
    ASSERT_NEAR(field.direction(cell).y * length, 70 - cell.y, 1e-3);
  }
  EXPECT_EQ(field.path({149, 3}).points.size(), 2U);
  const Field range(Grid(900, 900), {400, 500}, in_the_plane, 100.001);
  EXPECT_EQ(range.area(), (Rect{300, 400, 201, 201}));
  EXPECT_TRUE(range.reaches({480, 560}));
  EXPECT_FALSE(range.reaches({480, 561}));
}

TEST(AnyAngleFields, AreWithinOnePercentOfTheShortestPathOnEveryKindOfMap) {
  for (std::size_t kind = 0; kind < names<MapKind>.size(); ++kind) {
    const GeneratedMap made = generate(static_cast<MapKind>(kind), 120, 90);
    const Endpoint source{made.goal.x, made.goal.y};
    Planner planner(made.grid);
    for (const Options& options : {in_the_plane, Options{.moves = Moves::any, .size = 2}}) {
      const Field field(made.grid, source, options);
      for (const Trip trip : random_trips(made.grid, 25 * effort())) {
        const Path best = planner.find({trip.start.x, trip.start.y}, source, options);
        ASSERT_EQ(field.reaches(trip.start), static_cast<bool>(best));
        if (!best.optimal || best.length < 30) continue;
        EXPECT_NEAR(field.cost(trip.start), best.cost, 0.01 * best.cost) << names<MapKind>[kind];
        EXPECT_NEAR(field.path(trip.start).cost, best.cost, 0.015 * best.cost) << names<MapKind>[kind];
      }
    }
  }
}

TEST(AnyAngleFields, PointAlongTheShortestPathAroundWalls) {
  Grid grid(90, 70);
  grid.fill({30, 0, 4, 50}, blocked);
  grid.fill({55, 30, 6, 40}, blocked);
  const Field field(grid, {5, 8}, in_the_plane);
  Planner planner(grid);
  for (const Trip trip : random_trips(grid, 200)) {
    const Path best = planner.find(trip.start, {5, 8}, in_the_plane);
    if (best.points.size() < 2) continue;
    const Point ahead{best.points[1].x - best.points[0].x, best.points[1].y - best.points[0].y};
    const Heading way = field.direction(trip.start);
    EXPECT_GT((way.x * ahead.x + way.y * ahead.y) / distance({}, ahead), 0.995) << describe(best);
    EXPECT_EQ(field.path(trip.start).points, best.points);
  }
}

TEST(AnyAngleFields, AreNearTheShortestPathOfADisc) {
  const GeneratedMap made = generate(MapKind::rooms, 120, 90);
  Planner planner(made.grid);
  for (const double radius : {0.2, 0.5}) {
    const Options options{.moves = Moves::any, .radius = radius};
    const Field field(made.grid, made.goal, options);
    for (const Trip trip : random_trips(made.grid, 15)) {
      const Path best = planner.find(trip.start, made.goal, options);
      ASSERT_TRUE(best);
      EXPECT_NEAR(field.cost(trip.start), best.cost, 0.025 * best.cost + 0.2);
    }
  }
}

TEST(AnyAngleFields, RefractBySnellsLaw) {
  for (const float dear : {0.25F, 1.5F, 4.0F}) {
    Grid grid(100, 80);
    grid.fill({0, 30, 100, 50}, dear);
    const Field field(grid, {10, 5}, in_the_plane);
    for (int i = 0; i < 100 * 50; i += 37) {
      const Cell cell{i % 100, 30 + i / 100};
      double least = impassable;
      for (double x = 0; x < 100; x += 1.0 / 32)
        least = std::min(least, distance({10.5, 5.5}, {x, 30}) + dear * distance({x, 30}, center_of(cell)));
      ASSERT_NEAR(field.cost(cell), least, 0.01 * least);
      ASSERT_NEAR(field.path(cell).cost, least, 0.01 * least + 0.2 * dear) << describe(field.path(cell));
    }
  }
}

TEST(AnyAngleFields, AreWithinOnePercentOfAFinelyDividedMapOfPatches) {
  Chance chance(3);
  for (int maps = 0; maps < effort(); ++maps) {
    Grid grid(64, 48);
    for (int i = 0; i < 25; ++i) {
      grid.fill({chance.between(0, 50), chance.between(0, 34), chance.between(1, 14), chance.between(1, 14)},
                chance.among({0.5F, 1.0F, 2.0F, 5.0F}));
    }
    const std::vector<double> fine = finely_divided_costs(Map(grid), {3, 4});
    const Field field(grid, {3, 4}, in_the_plane);
    int far_cells = 0;
    int misses = 0;
    for (int i = 0; i < 64 * 48; ++i) {
      if (distance(center_of({i % 64, i / 64}), {3.5, 4.5}) < 30) continue;
      // At the edge of a patch, a cost can be off by a fifth of the dearest cell.
      ASSERT_NEAR(field.costs()[i], fine[i], 0.01 * fine[i] + 1) << "cell " << i;
      ++far_cells;
      misses += std::abs(field.costs()[i] - fine[i]) > 0.01 * fine[i] ? 1 : 0;
    }
    EXPECT_LT(misses, far_cells / 100) << "map " << maps;
  }
}

TEST(AnyAngleFields, NameTheNearerOfTwoSourcesThatAreCloseTogether) {
  const std::vector<Goal> sources{{{10, 10}}, {{6, 20}}};
  const Field field(Grid(300, 200), sources, in_the_plane);
  for (int i = 0; i < 300 * 200; ++i) {
    const Point at = center_of({i % 300, i / 300});
    const double named = distance(at, center_of(sources.at(field.sources()[i]).at.cell()));
    ASSERT_NEAR(named, field.costs()[i], 0.5 + 0.002 * named);
  }
}

TEST(AnyAngleFields, TakeADiscThroughAGapJustAsWideAsItself) {
  const Grid grid = Map("...#..#.../...#..#.../........../........../...#..#.../...#..#...").to_grid();
  const Field field(grid, {1, 1}, {.moves = Moves::any, .radius = 1});
  EXPECT_TRUE(sweeps_clear(Map(grid), {.radius = 1}, field.path({8, 4})));
  EXPECT_EQ(field.path({8, 4}).last_cell, (Cell{1, 1}));
  EXPECT_FALSE(Field(grid, {1, 1}, {.moves = Moves::any, .radius = 1.01}).reaches({8, 4}));
}

TEST(AnyAngleFields, LeadToTheSourceWhateverTheRangeOfCosts) {
  Grid grid(40, 9);
  grid.fill({5, 0, 1, 9}, 3e38F);
  grid.fill({20, 0, 9, 9}, 1e-30F);
  const Field field(grid, {0, 1}, in_the_plane);
  EXPECT_TRUE(is_close(field.path({39, 7}).cost, 3e38F));
  expect_steps_to_a_source(field, Map(grid), {39, 7}, {});
}

}  // namespace
}  // namespace taut::test
