#include <algorithm>
#include <cmath>
#include <thread>

#include "support/agent.hpp"
#include "support/world/samples.hpp"
#include "taut/index_planner.hpp"
#include "taut/observer.hpp"

namespace taut::test::world {
namespace {

/// Checks a few queries in each world, with edits between them. `adjust` may change each query.
void check_queries(int worlds, Motion motion, const std::function<void(Sample&, WorldQuery&)>& adjust) {
  for_random_worlds(worlds, [&](Sample& sample) {
    for (int round = 0; round < 4; ++round) {
      WorldQuery query = sample.random_query(motion);
      adjust(sample, query);
      ASSERT_TRUE(is_right(sample.map, query, sample.find(query))) << "round " << round;
      for (int i = sample.chance.between(0, 2); i > 0; --i) sample.edit();
    }
  });
}

TEST(WorldPlanner, FindsTheCheapestPathOfAPlainAgent) {
  check_queries(240, Motion::steps, [](Sample&, WorldQuery& query) {
    query.options = {.moves = query.options.moves};
    query.goals = {{query.goals[0].at}};
  });
}

TEST(WorldPlanner, FindsTheCheapestPathUnderEveryCombinationOfRules) {
  check_queries(480, Motion::steps, [](Sample&, WorldQuery&) {});
}

TEST(WorldPlanner, KeepsThePromisesOfNamedAlgorithmsAndTheirTextbookForms) {
  check_queries(240, Motion::steps, [](Sample& sample, WorldQuery& query) {
    Options& options = query.options;
    options.algorithm = sample.chance.among({Algorithm::dijkstra, Algorithm::astar, Algorithm::jps});
    options.textbook = sample.chance.percent(50);
    if (options.algorithm == Algorithm::dijkstra || sample.chance.percent(60)) return;
    options.weight = sample.chance.among({0.5, 1.0, 1.5});
    options.heuristic = static_cast<Heuristic>(sample.chance.between(0, 5));
  });
}

TEST(WorldPlanner, FindsClearAnyAnglePathsThatCostNoMoreThanSteps) {
  check_queries(240, Motion::any_angle, [](Sample& sample, WorldQuery& query) {
    if (query.options.moves != Moves::any || sample.chance.percent(60)) return;
    query.options.algorithm =
        sample.chance.among({Algorithm::astar_ps, Algorithm::theta, Algorithm::lazy_theta});
    query.options.textbook = sample.chance.percent(40);
  });
}

TEST(WorldPlanner, SnapsAStartAndGoesAsNearAsItCan) {
  check_queries(240, Motion::either, [](Sample& sample, WorldQuery& query) {
    query.options.nearest = sample.chance.percent(80);
    query.options.snap = sample.chance.percent(60);
    query.start = sample.map.cell(sample.chance.between(0, sample.map.size() - 1));
  });
}

TEST(WorldPlanner, StartsAndEndsAtRealPositions) {
  check_queries(160, Motion::either, [](Sample& sample, WorldQuery& query) {
    const auto somewhere_in = [&](Cell cell) {
      const Point center = sample.map.center(cell);
      return Endpoint::at(
          {center.x + sample.chance.among({-0.3, 0.125}), center.y + sample.chance.between(-1, 1) / 4.0},
          cell.floor);
    };
    query.options = {.moves = query.options.moves == Moves::any ? Moves::any : Moves::eight,
                     .avoid = query.options.avoid};
    query.start = somewhere_in(query.start.cell());
    const Cell goal = query.goals[0].at.cell();
    query.goals = {{sample.chance.percent(70) ? somewhere_in(goal) : Endpoint(goal)}};
  });
}

TEST(WorldPlanner, RefusesJustWhatItCannotHonor) {
  check_queries(240, Motion::either, [](Sample& sample, WorldQuery& query) {
    Options& options = query.options;
    if (sample.map.is_flat()) query.goals[0].cost = 1;
    const std::vector<std::function<void()>> changes{
        [&] { options.vertices = Vertices::corners; },
        [&] {
          options.algorithm = sample.chance.among({Algorithm::jps, Algorithm::exact, Algorithm::theta});
        },
        [&] {
          options.moves = sample.chance.among({Moves::any, Moves::six, Moves::eight_cut});
        },
        [&] { options.size = 2; },
        [&] {
          options.radius = has_size(options) ? 0 : sample.chance.among({0.3, 0.9});
        },
        [&] { options.wall_cost = options.ties == Ties::any ? 1 : 0; },
        [&] { options.diagonal = 1.5; },
        [&] {
          options.heading = sample.chance.among({Compass::e, Compass::n});
        },
        [&] { options.heuristic = Heuristic::octile; },
        [&] { query.start.floor = sample.map.floors; }};
    changes[sample.chance.between(0, static_cast<int>(changes.size()) - 1)]();
    for (Goal& goal : query.goals) goal.in_sight = goal.in_sight && !has_body(options);
  });
}

TEST(WorldPlanner, WrapsAroundMapsOfOneOrTwoCells) {
  for (int i = 0; i < 24; ++i) {
    WorldMap map(1 + i % 2, 1 + i / 2 % 4);
    map.wrap = static_cast<Wrap>(1 + i / 8);
    map[{0, map.height / 2}].cost = 3;
    const Grid grid = map.to_grid();
    const std::vector<Label> labels = flood_from(Mover(map, {}, std::nullopt), Cell{});
    for (int goal = 0; goal < map.size(); ++goal)
      EXPECT_PRED2(is_equal, Planner(grid).find({0, 0}, map.cell(goal)).cost, labels[goal].cost)
          << map.drawing();
  }
}

/// The same world with every one-way side and link open in both directions.
WorldMap with_two_ways(WorldMap map) {
  for (WorldMap::Contents& contents : map.contents) {
    for (Passage& passage : contents.sides) passage = passage == Passage::wall ? passage : Passage::open;
  }
  for (Link& link : map.links) link.is_one_way = false;
  return map;
}

TEST(WorldPlanner, KnowsWithoutASearchThatWallsCutAGoalOff) {
  int cut_off = 0;
  for_random_worlds(240, [&](Sample& sample) {
    for (int round = 0; round < 4; ++round, sample.edit()) {
      const Options drawn = sample.random_options(Motion::either);
      const WorldQuery query{sample.random_cell(), {{sample.random_cell()}}, {.moves = drawn.moves}};
      const Path path = sample.find(query);
      if (path.status != Status::unreachable) continue;
      const WorldMap open = with_two_ways(sample.map);
      const Mover mover(open, query.options, std::nullopt);
      if (flood_from(mover, query.start.cell())[open.index(query.goals[0].at.cell())].cost != impassable)
        continue;
      ++cut_off;
      ASSERT_EQ(path.expansions, 0) << describe(query);
    }
  });
  EXPECT_GT(cut_off, 20);
}

TEST(WorldPlanner, KnowsWithoutASearchThatNoWayLeadsUpALedge) {
  Grid grid(150, 150, 2);
  for (int x = 0; x < 150; ++x) grid.set_side({x, 49}, Compass::s, Passage::out);
  grid.add_link({{5, 5, 1}, {5, 5}, 1, true});
  Planner planner(grid);
  for (const auto& [low, high] : {std::pair<Cell, Cell>{{70, 140}, {20, 10}}, {{20, 10}, {90, 90, 1}}}) {
    EXPECT_EQ(planner.find(high, low).status, Status::found);
    const Path up = planner.find(low, high);
    EXPECT_EQ(up.status, Status::unreachable);
    EXPECT_EQ(up.expansions, 0);
  }
}

TEST(WorldPlanner, GivesItsBestPathSoFarWhenTheBudgetRunsOut) {
  for_random_worlds(160, [](Sample& sample) {
    WorldQuery query = sample.random_query(Motion::either);
    query.options.nearest = true;
    query.options.max_expansions = sample.chance.between(1, sample.map.width);
    const Path path = sample.find(query);
    const Mover mover(sample.map, query.options, query.start.cell());
    SCOPED_TRACE(describe(query) + '\n' + describe(path));
    if (!mover.fits(query.start.cell())) return;
    ASSERT_TRUE(path);
    EXPECT_EQ(path.first_cell, query.start.cell());
    EXPECT_EQ(fault_of(mover, path), "");
    EXPECT_TRUE(path.status == Status::partial ||
                meets_goal(mover, path.last_cell, query.goals.at(path.goal)));
  });
}

TEST(WorldPlanner, GetsNearerToTheGoalOnASpentBudget) {
  for (int kind = 0; kind < 6; ++kind) {
    WorldMap map(120, 120);
    for (int y = 5; y < 120; ++y) map[{60, y}].cost = blocked;
    if (kind == 1) map[{3, 3}].cost = 4;
    if (kind == 2) map.hex = HexLayout::odd_r;
    if (kind == 3) map.set_side({3, 3}, Compass::e, Passage::wall);
    Options options{.algorithm = Algorithm::astar, .max_expansions = 300, .nearest = true};
    if (kind == 4) options.turn_cost = 1;
    if (kind == 5) options.algorithm = Algorithm::theta;
    const Grid grid = map.to_grid();
    const Path path = Planner(grid).find({40, 100}, {80, 100}, options);
    SCOPED_TRACE(describe(options) + '\n' + describe(path));
    if (path.status == Status::found) continue;
    ASSERT_EQ(path.status, Status::partial);
    EXPECT_EQ(fault_of(Mover(map, options, std::nullopt), path), "");
    EXPECT_LT(map.gap(path.last_cell, {80, 100}), 30);
  }
}

TEST(WorldTies, KeepAStraightPathWithinACellOfTheLineOnOpenGround) {
  Chance chance(5);
  for (int i = 0; i < 150 * effort(); ++i) {
    WorldMap map(70, 70);
    if (i % 3 == 2) map.hex = static_cast<HexLayout>(chance.between(1, 4));
    const Options options{.moves = i % 3 == 0 ? Moves::four : Moves::eight, .ties = Ties::straight};
    const Cell start = map.cell(chance.between(0, map.size() - 1));
    const Cell goal = map.cell(chance.between(0, map.size() - 1));
    const Grid grid = map.to_grid();
    const Path path = Planner(grid).find(start, goal, options);
    ASSERT_EQ(path.status, Status::found);
    const Point a = map.center(start);
    const Point b = map.center(goal);
    for (const Point point : path.points) {
      ASSERT_LE(std::abs((b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x)), distance(a, b))
          << map.drawing() << describe(options) << '\n'
          << describe(path);
    }
  }
}

struct Listener : Observer {
  void on_event(const Event& event) override { events.push_back(event); }

  std::vector<Event> events;
};

TEST(WorldObserver, HearsEachExpansionOnItsFloorAndChangesNothing) {
  for_random_worlds(160, [](Sample& sample) {
    WorldQuery query = sample.random_query(Motion::either);
    query.options.textbook = sample.chance.percent(30);
    const Path plain = sample.find(query);
    Listener listener;
    query.options.observer = &listener;
    const Path path = sample.find(query);
    SCOPED_TRACE(describe(query));
    ASSERT_TRUE(is_same(path, plain));
    const Mover mover(sample.map, query.options, query.start.cell());
    std::erase_if(listener.events, [](const Event& event) { return event.kind != EventKind::expand; });
    ASSERT_EQ(listener.events.size(), path.expansions);
    for (const Event& event : listener.events) {
      if (path.moves == Moves::any) break;
      ASSERT_TRUE(mover.fits(sample.map.cell_at(event.at, event.floor)));
      ASSERT_TRUE(mover.fits(sample.map.cell_at(event.from, event.from_floor)));
    }
  });
}

TEST(WorldIndex, AnswersRightAfterItsGridStopsBeingFlat) {
  for (const float cost : {1.0F, 4.0F}) {
    Chance chance(11);
    WorldMap map(40, 30);
    for (int y = 0; y < 25; ++y) map[{20, y}].cost = blocked;
    for (int i = 0; i < 300; ++i) map[{i % 15, 5 + i / 15}].cost = cost;
    Sample sample(map, chance);
    const Index index = *Index::prepare(sample.grid, {.threads = 1});
    IndexPlanner planner(sample.grid, index);
    for (int round = 0; round < 40 * effort(); ++round) {
      const WorldQuery query{sample.random_cell(),
                             {{sample.random_cell()}},
                             round % 2 == 0 ? Options() : sample.random_options(Motion::steps)};
      const Path path = planner.find(query.start, query.goals[0].at, query.options);
      ASSERT_TRUE(is_right(sample.map, query, path)) << sample.map.drawing();
      if (round % 2 == 0) {
        ASSERT_PRED2(is_equal, planner.distance(query.start, query.goals[0].at),
                     path ? path.cost : impassable);
      }
      if (round > 15) sample.edit_near(sample.random_cell());
    }
    ASSERT_FALSE(sample.grid.is_flat());
    EXPECT_FALSE(Index::prepare(sample.grid));
    EXPECT_FALSE(IndexPlanner(sample.grid, index).find({0, 0}, {39, 0}).indexed);
  }
}

TEST(WorldThreads, ShareOneWorldAndGiveTheSamePaths) {
  for_random_worlds(Scale::large, 3, [](Sample& sample) {
    std::vector<WorldQuery> queries(8);
    for (WorldQuery& query : queries) query = sample.random_query(Motion::either);
    std::vector<std::vector<Path>> answers(3);
    std::vector<std::thread> threads;
    threads.reserve(answers.size());
    for (std::vector<Path>& paths : answers) {
      threads.emplace_back([&, &own = paths] {
        Planner planner(sample.grid);
        for (const auto& [start, goals, options] : queries)
          own.push_back(planner.find_cheapest(start, goals, options));
      });
    }
    for (std::thread& thread : threads) thread.join();
    for (std::size_t i = 0; i < queries.size() * answers.size(); ++i)
      ASSERT_TRUE(is_same(answers[i % 3][i / 3], sample.find(queries[i / 3]))) << describe(queries[i / 3]);
  });
}

}  // namespace
}  // namespace taut::test::world
