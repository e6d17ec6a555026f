#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <vector>

#include "support/reference.hpp"
#include "support/samples.hpp"
#include "taut/generate.hpp"
#include "taut/geometry.hpp"
#include "taut/maps.hpp"
#include "taut/search.hpp"

namespace taut::test {
namespace {

constexpr Options exact_options{.algorithm = Algorithm::exact};

/// The textbook form has no cache, no horizon and no dead ends, so it checks those on maps too large for
/// the reference.
constexpr Options exact_by_the_book{.algorithm = Algorithm::exact, .textbook = true};

Map speckled_map(int side, int per_thousand, Chance& chance) {
  Map map(side, side);
  for (int left = side * side * per_thousand / 1000; left > 0; --left)
    map.set({chance.between(0, side - 1), chance.between(0, side - 1)}, blocked);
  return map;
}

/// The parameter is a public map, and a scenario of true shortest lengths between north-west corners.
using ExactOnPublicMaps = testing::TestWithParam<std::pair<std::string, std::string>>;

std::vector<ExactOnPublicMaps::ParamType> public_scenarios() {
  std::vector<ExactOnPublicMaps::ParamType> all{
      {"data/anyangle/AcrosstheCape.map", "data/anyangle/AcrosstheCape.map.scen"}};
  for (const std::filesystem::path stem :
       {"dao/brc202d", "sc1/AcrosstheCape", "bg512/AR0011SR", "street/Boston_0_512", "room/16room_000",
        "maze512/maze512-4-0", "random512/random512-25-0", "iron-harvest/scene_mp_2p_01"}) {
    all.emplace_back("data/movingai/" + stem.string() + ".map",
                     "bench/" + stem.filename().string() + ".anyangle.scen");
  }
  return all;
}

INSTANTIATE_TEST_SUITE_P(Each, ExactOnPublicMaps, testing::ValuesIn(public_scenarios()));

TEST_P(ExactOnPublicMaps, MatchesEveryPublishedLength) {
  const std::filesystem::path shared = TAUT_SHARED_DIR;
  if (!std::filesystem::exists(shared)) GTEST_SKIP() << "The public maps are not beside the checkout.";
  const auto read = [&](const std::string& file) {
    std::ostringstream text;
    text << std::ifstream(shared / file).rdbuf();
    return text.str();
  };
  const Result<Grid> grid = parse_map(read(GetParam().first));
  ASSERT_TRUE(grid) << grid.error().message();
  const auto queries = parse_scenario(read(GetParam().second), *grid);
  ASSERT_TRUE(queries) << queries.error().message();
  ASSERT_GE(queries->size(), 200U);
#ifdef TAUT_SANITIZED
  const std::size_t stride = queries->size() / 5;
#else
  const std::size_t stride = 1;
#endif
  Planner planner(*grid);
  for (std::size_t i = 0; i < queries->size(); i += stride) {
    const auto& [start, goal, shortest] = (*queries)[i];
    const Path path =
        planner.find({start.x, start.y, Corner::nw}, {goal.x, goal.y, Corner::nw}, exact_options);
    ASSERT_PRED2(is_close, path.length, shortest) << "query " << i;
    ASSERT_TRUE(path.optimal && is_clear(*grid, path)) << "query " << i;
  }
}

TEST(Exact, IsTheAutomaticChoiceOnlyWhereItIsRight) {
  Grid grid = Map("..../.#../....").to_grid();
  Planner planner(grid);
  EXPECT_EQ(planner.find({0, 1}, {3, 1}, {.moves = Moves::any}).algorithm, Algorithm::exact);
  EXPECT_EQ(planner.find({0, 1}, {3, 1}, {.moves = Moves::any, .radius = 0.25}).algorithm, Algorithm::exact);
  grid.set_cost({0, 0}, 2);
  EXPECT_EQ(planner.find({0, 1}, {3, 1}, {.moves = Moves::any}).algorithm, Algorithm::theta);
  EXPECT_NE(planner.find({0, 1}, {3, 1}, exact_options).refusal.find("theta"), std::string_view::npos);
}

TEST(Exact, TakesTheSameStepsWarmOrColdAsTheMapIsEdited) {
  Chance chance(11);
  std::vector<Map> maps{speckled_map(300, 10, chance), speckled_map(150, 80, chance),
                        speckled_map(90, 300, chance)};
  for (std::size_t kind = 0; kind < names<MapKind>.size(); ++kind)
    maps.emplace_back(generate(static_cast<MapKind>(kind), 130, 90, 3).grid);
  for (const Map& map : maps) {
    if (!map.is_uniform()) continue;
    World world(map, chance);
    world.planner.warm_up(exact_options);
    for (int i = 0; i < 12; ++i) {
      FullQuery query = world.random_query(Algorithm::exact);
      query.options = {.algorithm = Algorithm::exact, .vertices = query.options.vertices};
      const Path before = world.find(query);
      if (!before) continue;
      const Point turn = before.points[before.points.size() / 2];
      const Cell cell{static_cast<int>(turn.x) - chance.between(0, 1),
                      static_cast<int>(turn.y) - chance.between(0, 1)};
      if (world.grid.contains(cell)) world.grid.set_blocked(cell, world.grid.is_free(cell));

      const Path warm = world.find(query);
      Search cold(world.grid, query.start, query.goal, query.options);
      cold.resume();
      ASSERT_TRUE(is_same(warm, cold.path())) << describe(query);
      ASSERT_EQ(warm.expansions, cold.path().expansions) << describe(query);
      query.options.textbook = true;
      ASSERT_NEAR(warm.length, world.find(query).length, 1e-9) << describe(query);
    }
  }
}

TEST(Exact, WidensItsHorizonUntilItFindsTheWayAroundAWall) {
  Chance chance(12);
  Grid grid = speckled_map(400, 8, chance).to_grid();
  grid.fill({190, 195, 20, 10}, 1);
  Planner planner(grid);
  for (const int reach : {2, 9, 40, 199}) {
    grid.fill({200, 200 - reach, 1, 2 * reach}, blocked);
    const Path path = planner.find({195, 200}, {205, 201}, exact_options);
    ASSERT_TRUE(path && is_clear(grid, path));
    EXPECT_GT(path.length, 2 * reach - 1);
    EXPECT_NEAR(path.length, planner.find({195, 200}, {205, 201}, exact_by_the_book).length, 1e-9);
  }
}

/// Views are so rich here that a search soon keeps to the shadows of the specks.
TEST(Exact, FindsTheShortestWayAroundWallsAmongSpecks) {
  Chance chance(17);
  for (int round = 0; round < 6 * effort(); ++round) {
    Grid grid = speckled_map(512, 10, chance).to_grid();
    grid.fill({256, 100, 1, 312}, blocked);
    for (int bar = 0; bar < 10; ++bar) {
      const int length = chance.between(5, 60);
      grid.fill({chance.between(257, 450), chance.between(50, 400), length, 1}, blocked);
      grid.fill({chance.between(257, 450), chance.between(50, 400), 1, length}, blocked);
    }
    Planner planner(grid);
    const auto free_end = [&](int left, int right) {
      const Cell cell{chance.between(left, right), chance.between(200, 300)};
      grid.set_blocked(cell, false);
      return chance.among({Endpoint{cell.x, cell.y}, Endpoint::at({cell.x + 0.3, cell.y + 0.6})});
    };
    const Endpoint start = free_end(0, 100);
    std::vector<Goal> goals{{free_end(257, 400)}};
    if (round % 3 == 1) goals = {{free_end(270, 400), 6}};
    while (round % 3 == 2 && goals.size() < 12) goals.push_back({free_end(257, 500)});

    const Path cold = planner.find_cheapest(start, goals, exact_options);
    const Path by_the_book = planner.find_cheapest(start, goals, exact_by_the_book);
    ASSERT_TRUE(cold && is_clear(grid, cold));
    EXPECT_NEAR(cold.length, by_the_book.length, 1e-9);
    const Path warm = planner.find_cheapest(start, goals, exact_options);
    EXPECT_TRUE(is_same(warm, cold));
    EXPECT_EQ(warm.expansions, cold.expansions);
  }
}

TEST(Exact, GivesUpAWeightThatLeadsNowhere) {
  Chance chance(18);
  Grid grid = speckled_map(200, 100, chance).to_grid();
  grid.fill({90, 100, 21, 1}, 1);
  grid.fill({100, 20, 1, 160}, blocked);
  Planner planner(grid);
  Options greedy = exact_options;
  greedy.weight = 2;
  const Path best = planner.find({90, 100}, {110, 100}, exact_options);
  const Path path = planner.find({90, 100}, {110, 100}, greedy);
  ASSERT_TRUE(best && path && is_clear(grid, path));
  EXPECT_NEAR(path.length, best.length, 1e-9);
  EXPECT_LT(path.expansions, best.expansions * 5 / 4);
}

TEST(Exact, FindsTheNearestOfManyGoals) {
  const auto check = [](World& world, const FullQuery& query, int goal_count) {
    std::vector<Goal> goals;
    double nearest = impassable;
    for (int i = 0; i < goal_count; ++i) {
      const Cell cell = world.random_cell();
      goals.push_back({{cell.x, cell.y}});
      const Path path = world.planner.find(query.start, goals.back().at, query.options);
      if (path) nearest = std::min(nearest, path.cost);
    }
    const Path path = world.planner.find_cheapest(query.start, goals, query.options);
    ASSERT_PRED2(is_close, path ? path.cost : impassable, nearest);
    EXPECT_TRUE(!path || (is_valid(world.map, path) && path.last_cell == goals.at(path.goal).at.cell()));
  };
  for_random_queries(Algorithm::exact, 60, [&](World& world, FullQuery& query) {
    check(world, query, world.chance.among({2, 3, 12}));
  });
  Chance chance(13);
  World large(speckled_map(200, 150, chance), chance);
  for (const int goal_count : {3, 20, 300}) check(large, large.random_query(Algorithm::exact), goal_count);
}

TEST(Exact, ComesWithinADistanceAsCheaplyAsToAnyVertexThere) {
  Chance chance(16);
  for (int round = 0; round < 400 * effort(); ++round) {
    World world(speckled_map(30, chance.among({20, 100, 300}), chance), chance);
    const Corner corner = chance.among({Corner::none, Corner::nw});
    const Cell from = world.random_cell();
    const Cell to = world.random_cell();
    const Goal disc{{to.x, to.y, corner}, chance.between(10, 90) / 10.0};
    std::vector<Goal> vertices;
    for (int i = 0; i < 31 * 31; ++i) {
      const Point at = point_of({i % 31, i / 31, corner});
      if (distance(at, point_of(disc.at)) > disc.within) continue;
      for (const Endpoint side : sides_of(world.map, at)) vertices.push_back({side});
    }
    const Path path = world.planner.find_cheapest({from.x, from.y, corner}, {&disc, 1}, exact_options);
    const Path best = world.planner.find_cheapest({from.x, from.y, corner}, vertices, exact_options);
    ASSERT_PRED2(is_close, path ? path.cost : impassable, best ? best.cost : impassable)
        << world.map.drawing() << ' ' << describe(path);
  }
}

/// The shortest way between two positions that are on no pinch, by Floyd and Warshall over all grid points.
double shortest_between(const Grid& grid, Point from, Point to) {
  const Map map(grid);
  std::vector<Point> points{from, to};
  for (int y = 1; y < grid.height(); ++y) {
    for (int x = 1; x < grid.width(); ++x) {
      if (sides_of(map, {1.0 * x, 1.0 * y}).size() == 1) points.push_back({1.0 * x, 1.0 * y});
    }
  }
  std::vector<std::vector<double>> lengths(points.size());
  for (std::size_t i = 0; i < points.size(); ++i) {
    for (const Point other : points) {
      const bool is_seen = line_of_sight(grid, Endpoint::at(points[i]), Endpoint::at(other));
      lengths[i].push_back(is_seen ? distance(points[i], other) : impassable);
    }
  }
  for (std::size_t via = 0; via < points.size(); ++via) {
    for (std::vector<double>& row : lengths) {
      for (std::size_t j = 0; j < row.size(); ++j) row[j] = std::min(row[j], row[via] + lengths[via][j]);
    }
  }
  return lengths[0][1];
}

TEST(Exact, JoinsRealPositionsByTheShortestPath) {
  Chance chance(14);
  for (int round = 0; round < 500; ++round) {
    World world(speckled_map(7, chance.among({100, 250, 400}), chance), chance);
    const auto position = [&] {
      const Cell cell = world.random_cell();
      const auto inset = [&] {
        return chance.among({0.0, 0.5, 0.25, 1e-9, chance.between(1, 999) / 1000.0});
      };
      return Point{cell.x + inset(), cell.y + inset()};
    };
    const Point from = position();
    const Point to = position();
    if (is_pinch(world.map, from) || is_pinch(world.map, to)) continue;
    const Path path = world.planner.find(Endpoint::at(from), Endpoint::at(to), exact_options);
    if (path.status == Status::start_blocked || path.status == Status::goal_blocked) continue;
    SCOPED_TRACE(world.map.drawing() + ' ' + describe(path));
    ASSERT_PRED2(is_close, path ? path.length : impassable, shortest_between(world.grid, from, to));
    if (!path) continue;
    EXPECT_TRUE(path.optimal && is_clear(world.grid, path));
    EXPECT_TRUE(path.points.front() == from && path.points.back() == to);
  }
}

TEST(Exact, StaysClearWhereDecimalPositionsLineUpWithCorners) {
  Chance chance(15);
  const auto position = [&] {
    return Endpoint::at({chance.between(0, 79) / 10.0, chance.between(0, 79) / 10.0});
  };
  for (int round = 0; round < 300; ++round) {
    World world(speckled_map(8, 160, chance), chance);
    for (int i = 0; i < 100; ++i) {
      const Endpoint from = position();
      const Path path = world.planner.find(from, position(), exact_options);
      ASSERT_TRUE(!path || is_clear(world.grid, path)) << world.map.drawing() << ' ' << describe(path);
    }
  }
}

}  // namespace
}  // namespace taut::test
