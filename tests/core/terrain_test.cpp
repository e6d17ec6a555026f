#include <cmath>
#include <numbers>
#include <tuple>
#include <vector>

#include "grid/grid_state.hpp"
#include "search/tuned/tiles/tile_relaxation.hpp"
#include "support/samples.hpp"
#include "taut/field.hpp"
#include "taut/generate.hpp"
#include "taut/geometry.hpp"
#include "taut/replanner.hpp"

namespace taut::test {
namespace {

Grid with_noise(Grid grid, Chance& chance) {
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) {
      if (grid.is_free({x, y})) grid.set_cost({x, y}, static_cast<float>(chance.between(10, 90)) / 10);
    }
  }
  return grid;
}

std::uint64_t expansions_of(const Grid& grid, const Options& options) {
  Planner planner(grid);
  std::uint64_t sum = 0;
  for (const auto& trip : random_trips(grid, 12, 1))
    sum += planner.find(trip.start, trip.goal, options).expansions;
  return sum;
}

TEST(Tiles, AreRelaxedAlikeInAnyNumberOfLanes) {
  using namespace detail;
  Chance chance(1);
  const Grid grid = with_noise(generate(MapKind::random, 40, 30).grid, chance);
  for (int i = 0; i < 24; ++i) {
    const Moves moves = chance.among({Moves::four, Moves::eight, Moves::eight_squeeze});
    TileSteps steps(grid.state().surface, step_rule(moves, Vertices::centers), moves);
    steps.interpolates = i % 3 == 0;
    const Vertex origin{i % 2 * tile_pitch, i / 2 % 2 * tile_pitch};
    TileValues before;
    for (TileRow& row : before) row.fill(Field::unreached);
    for (int source = 0; source < 5; ++source) before[chance.between(0, 6)][chance.between(0, 16)] = 0;
    TileValues expected = before;
    const TileBits gains = relax_tile(steps, origin, orthogonals, 1, expected);
    EXPECT_NE(gains, TileBits{});
    for (const auto relax : {+[](const TileSteps&s, Vertex o, TileValues&g) {
                               return relax_in_lanes<1>(s, o, orthogonals, 1, g);
                             },
                             +[](const TileSteps&s, Vertex o, TileValues&g) {
                               return relax_in_lanes<portable_lanes>(s, o, orthogonals, 1, g);
                             }}) {
      TileValues g = before;
      EXPECT_EQ(relax(steps, origin, g), gains);
      EXPECT_TRUE(g == expected);
    }
  }
}

// The field is Dijkstra's algorithm a cell at a time, and is held against the reference on smaller maps.
TEST(Terrain, CostsWhatAFieldSaysAsPaintSpreadsOverALargeMap) {
  Chance chance(2);
  for (int round = 0; round < 4 * effort(); ++round) {
    Grid grid = generate(chance.among({MapKind::rooms, MapKind::drunkard}), 190, 140, round).grid;
    Planner planner(grid);
    const Options options{.moves = chance.among({Moves::eight, Moves::four, Moves::eight_cut}),
                          .radius = chance.among({0.0, 0.0, 0.6})};
    for (int patches = 1; patches < 1000; patches *= 3) {
      for (int i = 0; i < patches; ++i) {
        grid.fill(
            {chance.between(0, 185), chance.between(0, 135), chance.between(1, 4), chance.between(1, 4)},
            chance.among({0.01F, 0.5F, 1.5F, 7.3F, 1e6F, blocked}));
      }
      const auto trips = random_trips(grid, 5, patches);
      const Field field(grid, trips.front().goal, options);
      for (const auto& trip : trips) {
        const Path path = planner.find(trip.start, trips.front().goal, options);
        const double least = field.cost({trip.start.x, trip.start.y});
        ASSERT_EQ(static_cast<bool>(path), least != Field::unreached);
        if (path) {
          ASSERT_NEAR(path.cost, least, 1e-10 * least) << "round " << round << ", patches " << patches;
        }
      }
    }
  }
}

TEST(Terrain, OfOnePaintedCellAddsFewExpansions) {
  const Grid plain = generate(MapKind::rooms, 300, 300).grid;
  const auto middle = random_trips(plain, 1, 7).front().start;
  for (const float cost : {0.001F, 0.5F, 1.5F, 1e9F}) {
    Grid painted = plain;
    painted.set_cost({middle.x, middle.y}, cost);
    EXPECT_LT(expansions_of(painted, {}), 2 * expansions_of(plain, {})) << cost;
    EXPECT_LT(expansions_of(painted, {.moves = Moves::any}), 4 * expansions_of(plain, {.moves = Moves::any}))
        << cost;
  }
}

TEST(Terrain, AtAnyAngleCostsNoMoreThanThetaStarOnAverage) {
  Chance chance(3);
  Grid patchy = generate(MapKind::rooms, 150, 150).grid;
  for (int i = 0; i < 60; ++i)
    patchy.fill({chance.between(0, 130), chance.between(0, 130), 15, 9}, chance.among({0.5F, 2.0F, 4.0F}));
  for (const Grid& grid : {patchy, with_noise(Grid(100, 100), chance)}) {
    Planner planner(grid);
    double excess = 0;
    for (const auto& trip : random_trips(grid, 10, 1)) {
      const double by_theta =
          planner.find(trip.start, trip.goal, {.algorithm = Algorithm::theta, .textbook = true}).cost;
      const double share = planner.find(trip.start, trip.goal, {.moves = Moves::any}).cost / by_theta - 1;
      EXPECT_LT(share, 0.01);
      excess += share;
    }
    EXPECT_LT(excess, 0);
  }
}

TEST(Terrain, RefractsAPathIntoASwampAndOntoARoad) {
  Grid swamp(100, 100);
  swamp.fill({40, 40, 20, 20}, 5);
  Grid road(200, 200);
  for (int i = 20; i < 180; ++i) road.set_cost({i, i - 4}, 0.5);
  for (const auto& [grid, start, goal] :
       {std::tuple{&swamp, Cell{10, 40}, Cell{50, 50}}, {&road, {20, 80}, {180, 140}}}) {
    Planner planner(*grid);
    const double by_theta = planner.find(start, goal, {.algorithm = Algorithm::theta, .textbook = true}).cost;
    EXPECT_LT(planner.find(start, goal, {.moves = Moves::any}).cost, 1.001 * by_theta);
    EXPECT_LT(planner.find(goal, start, {.moves = Moves::any}).cost, 1.001 * by_theta);
  }
}

TEST(Terrain, GivesAShortTripTheSamePathHoweverMuchOfItsViewIsDerived) {
  Grid grid(300, 300);
  grid.set_cost({290, 290}, 0.01F);
  const Options wary{.moves = Moves::any, .wall_cost = 0.5};
  Planner planner(grid);
  const Path first = planner.find({10, 0}, {19, 1}, wary);
  planner.warm_up(wary);
  EXPECT_TRUE(is_same(planner.find({10, 0}, {19, 1}, wary), first));
}

TEST(Terrain, OfCostsFarApartLetsLazyThetaStarEnd) {
  Chance chance(6);
  for (int round = 0; round < 3; ++round) {
    Grid grid(120, 80);
    for (int i = 0; i < 120 * 80; ++i)
      grid.set_cost({i % 120, i / 120}, chance.among({1e-3F, 1e3F, 1e6F, 1e9F}));
    grid.fill({8, 8, 5, 5}, 1e9F);
    grid.set_cost({10, 10}, 1e3F);
    EXPECT_TRUE(Planner(grid).find({10, 10}, {100, 60},
                                   {.algorithm = Algorithm::lazy_theta, .max_expansions = 500'000}));
  }
}

/// The sharpest turn of a path, in degrees, that is further than `room` from every wall.
double sharpest_turn_in_the_open(const Grid& grid, const Path& path, int room) {
  double sharpest = 0;
  for (std::size_t i = 1; i + 1 < path.points.size(); ++i) {
    const Point at = path.points[i];
    if (!is_clear(grid,
                  Path{.moves = Moves::any,
                       .points = {at},
                       .first_cell = {static_cast<int>(at.x), static_cast<int>(at.y)},
                       .last_cell = {static_cast<int>(at.x), static_cast<int>(at.y)}},
                  {.radius = 1.0 * room}))
      continue;
    const double turn = std::atan2(path.points[i + 1].y - at.y, path.points[i + 1].x - at.x) -
                        std::atan2(at.y - path.points[i - 1].y, at.x - path.points[i - 1].x);
    sharpest =
        std::max(sharpest, std::abs(std::remainder(turn, 2 * std::numbers::pi)) * 180 / std::numbers::pi);
  }
  return sharpest;
}

TEST(Terrain, LeavesNoKinkInTheOpen) {
  Chance chance(4);
  const Options robot{.moves = Moves::any, .radius = 2.2, .wall_cost = 2, .wall_range = 5};
  Options smoothed = robot;
  smoothed.algorithm = Algorithm::astar_ps;
  Options stepping = robot;
  stepping.moves = Moves::eight;
  for (int round = 0; round < 2 * effort(); ++round) {
    Grid grid(240, 200);
    for (int i = 0; i < 9; ++i)
      grid.fill(
          {chance.between(0, 200), chance.between(0, 160), chance.between(3, 40), chance.between(3, 40)},
          blocked);
    Planner planner(grid);
    for (const auto& [start, goal] : random_trips(grid, 12, round)) {
      const Path steps = planner.find(start, goal, stepping);
      for (const Path& path : {planner.find(start, goal, robot), planner.find(start, goal, smoothed),
                               Replanner(grid, goal, robot).find(start), smooth(grid, steps, robot)})
        ASSERT_LT(sharpest_turn_in_the_open(grid, path, 14), 8) << describe(path);
    }
  }
}

TEST(Weights, AreTakenOnlyWhereTheySaveExpansions) {
  Chance chance(5);
  const Grid maze = generate(MapKind::maze, 201, 201).grid;
  const Grid specks = generate(MapKind::random, 200, 200).grid;
  const Grid noise = with_noise(Grid(200, 200), chance);
  for (const Grid* grid : {&maze, &specks, &noise}) {
    for (const Options& options :
         {Options{}, Options{.algorithm = Algorithm::astar}, Options{.moves = Moves::any}}) {
      for (const double weight : {1.01, 1.3, 2.0, 5.0}) {
        Options weighted = options;
        weighted.weight = weight;
        EXPECT_LE(expansions_of(*grid, weighted), expansions_of(*grid, options)) << weight;
      }
    }
  }
  EXPECT_LT(2 * expansions_of(noise, {.weight = 5}), expansions_of(noise, {}));
  EXPECT_LT(2 * expansions_of(specks, {.weight = 2}), expansions_of(specks, {}));
}

}  // namespace
}  // namespace taut::test
