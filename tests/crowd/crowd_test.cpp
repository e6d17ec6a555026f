// What a user expects of a crowd, one scene at a time.

#include <gmock/gmock.h>

#include <algorithm>

#include "crowd/referee.hpp"
#include "support/option_trials.hpp"
#include "support/samples.hpp"
#include "taut/generate.hpp"

namespace taut::test::crowd {
namespace {

using testing::Each;
using testing::HasSubstr;

struct Stage {
  world::WorldMap map;
  Grid grid = map.to_grid();
};

struct Scene : Stage, Referee {
  explicit Scene(world::WorldMap cells, const Options& options = {})
      : Stage{std::move(cells)}, Referee(map, grid, options) {}
  explicit Scene(std::string_view drawing, const Options& options = {}) : Scene(world_of(drawing), options) {}

  void fill(Rect area, float cost) {
    grid.fill(area, cost);
    for (int i = 0; i < area.width * area.height; ++i)
      map[{area.x + i % area.width, area.y + i / area.width}].cost = cost;
    note_edit();
  }

  /// Adds such an agent wherever it fits with its top-left cell in the area.
  void add_block(Rect area, CrowdAgent agent) {
    for (int i = 0; i < area.width * area.height; ++i) {
      agent.at = {area.x + i % area.width, area.y + i / area.width};
      crowd.add(agent);
    }
  }

  [[nodiscard]] Cell at(AgentId id) const { return crowd.cells()[id]; }
  [[nodiscard]] AgentState state(AgentId id) const { return crowd.states()[id]; }
  [[nodiscard]] std::vector<AgentState> states() const {
    return {crowd.states().begin(), crowd.states().end()};
  }
};

constexpr std::array step_rules{Moves::four, Moves::eight};

TEST(Crowd, RefusesBadCallsAndChangesNothing) {
  Scene scene("....#/.....");
  Crowd& crowd = scene.crowd;
  const CrowdAgent first{.at = {0, 0}, .size = 2};
  ASSERT_TRUE(crowd.add(first));
  EXPECT_THAT(crowd.add({.at = {1, 1}}).refusal, HasSubstr("another agent"));
  EXPECT_THAT(crowd.add({.at = {3, 0}, .size = 2}).refusal, HasSubstr("walls"));
  EXPECT_THAT(crowd.add({.at = {2, 0, 1}}).refusal, HasSubstr("outside"));
  EXPECT_THAT(crowd.add({.at = {2, 0}, .goal = Cell{-1, 0}}).refusal, HasSubstr("goal is outside"));
  EXPECT_THAT(crowd.add({.at = {2, 0}, .size = 17}).refusal, HasSubstr("size"));
  EXPECT_THAT(crowd.add({.at = {2, 0}, .ticks_per_step = 0}).refusal, HasSubstr("ticks"));
  EXPECT_THAT(crowd.update(0, {.at = {4, 0}}), HasSubstr("walls"));
  EXPECT_THAT(crowd.update(1, first), HasSubstr("id"));
  EXPECT_THAT(crowd.remove(1), HasSubstr("id"));
  EXPECT_THAT(crowd.send(std::array<AgentId, 2>{0, 7}, Cell{2, 0}), HasSubstr("id"));
  EXPECT_THAT(crowd.send(0, Cell{5, 0}), HasSubstr("outside"));
  EXPECT_EQ(crowd.cells().size(), 1U);
  EXPECT_TRUE(crowd.agent(0) == first);
  EXPECT_FALSE(crowd.agent_at({-1, 0}));
}

TEST(Crowd, GivesANewAgentTheLowestFreeId) {
  Scene scene("....");
  scene.add_block({0, 0, 3, 1}, {});
  EXPECT_EQ(scene.crowd.remove(2), "");
  EXPECT_EQ(scene.crowd.remove(0), "");
  EXPECT_EQ(scene.state(0), AgentState::absent);
  for (const AgentId id : {0, 2, 3}) EXPECT_EQ(scene.add({.at = {int(id), 0}}).id, id);
}

TEST(Crowd, RefusesTheOptionsThatItDoesNotHonor) {
  const Grid grid(4, 4);
  EXPECT_THAT(Crowd(grid, {.moves = Moves::any}).refusal(), HasSubstr("single steps"));
  EXPECT_THAT(Crowd(grid, {.moves = Moves::six}).refusal(), HasSubstr("hexes"));
  EXPECT_THAT(Crowd(grid, {.wall_cost = -1}).refusal(), HasSubstr("wall cost"));
  for_each_option([&](const auto& option) {
    using Value = typename std::remove_cvref_t<decltype(option)>::Value;
    Options options;
    option.set(options, trial_values<Value>().back());
    if (option.get(options) == option.get(Options())) option.set(options, trial_values<Value>().front());
    if (option.crowd.refusal.empty()) return;
    Crowd crowd(grid, options);
    EXPECT_EQ(crowd.refusal(), option.crowd.refusal) << option.name;
    EXPECT_EQ(crowd.add({}).refusal, option.crowd.refusal) << option.name;
  });
}

TEST(Crowd, MakesTheLowerPriorityGiveWay) {
  for (const AgentId winner : {0, 1}) {
    Scene scene("..######../........../..######..");
    scene.add({.at = {3, 1}, .goal = Cell{9, 1}, .priority = int(winner == 0)});
    scene.add({.at = {6, 1}, .goal = Cell{0, 1}, .priority = int(winner == 1)});
    for (int tick = 0; tick < 7; ++tick) scene.tick();
    EXPECT_EQ(scene.state(winner), AgentState::arrived) << scene.describe();
    EXPECT_TRUE(scene.settle(20));
  }
}

TEST(Crowd, HasIdleAgentsStepAsideAndPinnedOnesStay) {
  for (const Moves moves : step_rules) {
    for (const int size : {1, 2}) {
      Scene scene(world::WorldMap(40, 9), {.moves = moves});
      scene.fill({0, 4, 40, 2}, 0.25);
      scene.add({.at = {0, 4}, .goal = Cell{30, 4}, .size = size});
      scene.add({.at = {6, 4}, .size = 3 - size});
      scene.add({.at = {20, 4}, .goal = Cell{0, 0}, .size = 2, .is_pinned = true});
      EXPECT_TRUE(scene.settle(36)) << scene.describe();
      EXPECT_LE(scene.map.gap(scene.at(1), {6, 4}), 6) << scene.describe();
    }
  }
}

TEST(Crowd, LetsAQuickAgentOvertake) {
  for (const Moves moves : step_rules) {
    Scene scene(world::WorldMap(40, 3), {.moves = moves});
    scene.add({.at = {2, 1}, .goal = Cell{39, 1}, .ticks_per_step = 2});
    scene.add({.at = {0, 1}, .goal = Cell{38, 1}});
    for (int tick = 0; tick < 44; ++tick) scene.tick();
    EXPECT_EQ(scene.state(1), AgentState::arrived) << scene.describe();
    EXPECT_EQ(scene.at(0).x, 24);
  }
}

TEST(Crowd, SpreadsAGroupOverAGateAndGathersItAroundTheGoal) {
  for (const Moves moves : step_rules) {
    Scene scene(world::WorldMap(90, 40), {.moves = moves});
    scene.fill({40, 0, 2, 17}, blocked);
    scene.fill({40, 23, 2, 17}, blocked);
    const Cell goal{75, 20};
    scene.add_block({0, 2, 10, 10}, {.goal = goal});
    // In single file the last would pass the gate after 100 + 30 ticks.
    for (int tick = 0; tick < 85; ++tick) scene.tick();
    for (const Cell cell : scene.crowd.cells()) EXPECT_GT(cell.x, 41) << name(moves);
    ASSERT_TRUE(scene.settle(100));
    EXPECT_THAT(scene.states(), Each(AgentState::arrived));
    EXPECT_TRUE(scene.crowd.agent_at(goal));
    for (const Cell cell : scene.crowd.cells()) EXPECT_LE(scene.map.gap(cell, goal), 12) << name(moves);

    const std::map<AgentId, CrowdAgent> gathered = scene.agents();
    const std::uint64_t work = scene.crowd.work();
    for (int tick = 0; tick < 10; ++tick) scene.tick();
    EXPECT_TRUE(scene.agents() == gathered);
    EXPECT_EQ(scene.crowd.work(), work);
  }
}

TEST(Crowd, PassesTwoGroupsThroughOneDoor) {
  for (const Moves moves : step_rules) {
    for (const int size : {1, 2}) {
      Scene scene(world::WorldMap(44, 15), {.moves = moves});
      scene.fill({19, 0, 6, 7}, blocked);
      scene.fill({19, 7 + size, 6, 8 - size}, blocked);
      for (const int own : {1, size}) {
        scene.add_block({8 + own, 4 * own - 2, 5, 3}, {.goal = Cell{38, 7}, .size = own});
        scene.add_block({30 + own, 4 * own - 2, 5, 3}, {.goal = Cell{5, 7}, .size = own});
      }
      EXPECT_TRUE(scene.settle(250)) << scene.describe();
      for (const auto& [id, agent] : scene.agents()) EXPECT_LE(scene.map.gap(agent.at, *agent.goal), 8);
    }
  }
}

TEST(Crowd, PassesLargeAgentsThroughAGroupThatHasGatheredInAGate) {
  for (const Moves moves : step_rules) {
    Scene scene(world::WorldMap(50, 21), {.moves = moves});
    scene.fill({22, 0, 6, 9}, blocked);
    scene.fill({22, 12, 6, 9}, blocked);
    const Cell gate{25, 10};
    scene.add_block({32, 4, 6, 4}, {.goal = gate, .size = 2, .priority = 1});
    scene.add_block({16, 8, 6, 5}, {.goal = gate, .priority = 1});
    ASSERT_TRUE(scene.settle(100)) << scene.describe();
    scene.add_block({0, 7, 4, 6}, {.goal = Cell{45, 10}, .size = 2});
    EXPECT_TRUE(scene.settle(400)) << scene.describe();
    for (const auto& [id, agent] : scene.agents()) EXPECT_LE(scene.map.gap(agent.at, *agent.goal), 12);
  }
}

TEST(Crowd, LetsLargeAgentsPassEachOtherInTheOpen) {
  for (const Moves moves : step_rules) {
    for (const int size : {1, 2, 4}) {
      for (int y = 5; y < 12; ++y) {
        Scene scene(world::WorldMap(64, 20), {.moves = moves});
        scene.add({.at = {0, 8}, .goal = Cell{60, 8}, .size = 4});
        scene.add({.at = {60, y}, .goal = Cell{0, y}, .size = size});
        EXPECT_TRUE(scene.settle(85)) << scene.describe();
      }
    }
  }
}

TEST(Crowd, LetsStragglersThroughACorridorThatAGroupHasGatheredIn) {
  const Grid grid = generate(MapKind::rooms, 96, 64).grid;
  const std::vector<Trip> trips = random_trips(grid, 1200);
  Crowd crowd(grid);
  for (std::size_t next = 0; crowd.cells().size() < 200; ++next)
    crowd.add({.at = trips[next].start, .goal = trips[crowd.cells().size() % 2].goal});
  for (int tick = 0; tick < 400; ++tick) crowd.tick();
  EXPECT_EQ(crowd.under_way(), 0);
}

TEST(Crowd, GivesManyAgentsAWayOfTheirOwnSoon) {
  const Grid grid = generate(MapKind::rooms, 256, 256, 1).grid;
  const auto ticks_at = [&](std::uint64_t budget) {
    Crowd crowd(grid);
    for (const Trip& trip : random_trips(grid, 150, 1)) crowd.add({.at = trip.start, .goal = trip.goal});
    int ticks = 0;
    for (; crowd.under_way() != 0 && ticks < 5000; ++ticks) crowd.tick(budget);
    return ticks;
  };
  EXPECT_LT(ticks_at(1000), 1.5 * ticks_at(1000000));
}

TEST(Crowd, BringsGroupsWithGoalsSideBySideToRest) {
  for (int seed = 0; seed < 12 * effort() && !HasFailure(); ++seed) {
    Chance chance(seed);
    Scene scene(world::WorldMap(40, 40), {.moves = step_rules[seed % 2]});
    for (int i = chance.between(0, 25); i > 0; --i)
      scene.fill({chance.between(0, 37), chance.between(0, 37), chance.between(1, 3), chance.between(1, 3)},
                 blocked);
    for (int group = 0; group < 4; ++group) {
      const Cell goal{chance.between(16, 24), chance.between(16, 24)};
      for (int i = chance.among({1, 8, 25}); i > 0; --i) {
        scene.crowd.add({.at = {chance.between(0, 39), chance.between(0, 39)},
                         .goal = goal,
                         .size = chance.among({1, 1, 1, 2}),
                         .ticks_per_step = chance.among({1, 1, 2})});
      }
    }
    EXPECT_TRUE(scene.settle(600)) << "seed " << seed << scene.describe();
  }
}

TEST(Crowd, WaitsNearAGoalThatIsCutOffAndGoesOnOnceItIsNot) {
  Scene scene("....#..");
  scene.add({.at = {0, 0}, .goal = Cell{6, 0}});
  EXPECT_TRUE(scene.settle(5));
  EXPECT_EQ(scene.state(0), AgentState::cut_off);
  EXPECT_EQ(scene.at(0), (Cell{3, 0}));
  scene.fill({4, 0, 1, 1}, 1);
  scene.fill({3, 0, 1, 1}, blocked);
  scene.tick();
  EXPECT_EQ(scene.state(0), AgentState::blocked);
  scene.fill({3, 0, 1, 1}, 1);
  EXPECT_TRUE(scene.settle(3));
  EXPECT_EQ(scene.at(0), (Cell{6, 0}));
}

TEST(Crowd, IsNeverPushedDownAOneWayLaneThatLeadsAwayFromItsGoal) {
  world::WorldMap map = world_of("###.###/......./#####.#");
  map.set_side({3, 1}, Compass::n, Passage::out);
  Scene scene(map);
  scene.add({.at = {1, 1}, .goal = Cell{6, 1}, .priority = 1});
  scene.add({.at = {4, 1}, .goal = Cell{0, 1}});
  EXPECT_TRUE(scene.settle(40));
  EXPECT_THAT(scene.states(), Each(AgentState::arrived));
}

TEST(Crowd, CrossesGroundOfExtremeCost) {
  Scene scene("......./.#####./.#...#./...#...");
  scene.fill({0, 0, 7, 1}, blocked);
  scene.fill({5, 3, 1, 1}, 1e30F);
  scene.add({.at = {0, 1}, .goal = Cell{6, 1}});
  EXPECT_TRUE(scene.settle(14)) << scene.describe();
}

TEST(Crowd, FollowsAGridThatIsReplaced) {
  Scene scene(world::WorldMap(30, 30), {.avoid = {{1, 1}}});
  scene.add({.at = {0, 0}, .goal = Cell{29, 29}});
  scene.add({.at = {20, 20}, .goal = Cell{0, 0}, .size = 2});
  scene.add({.at = {4, 9}, .size = 2, .is_pinned = true});
  for (const int side : {30, 10, 40}) {
    scene.map = world::WorldMap(side, side);
    scene.grid = scene.map.to_grid();
    scene.note_edit();
    scene.tick();
    if (side != 10) continue;
    EXPECT_TRUE(scene.settle(20));
    EXPECT_EQ(scene.at(0), (Cell{9, 9}));
    EXPECT_THAT(scene.states(),
                testing::ElementsAre(AgentState::cut_off, AgentState::blocked, AgentState::pinned));
  }
  EXPECT_TRUE(scene.settle(40));
  EXPECT_EQ(scene.at(0), (Cell{29, 29}));
}

TEST(Crowd, SearchesOnceForAGroupAndSetsOutAtOnce) {
  const auto work_for = [](int count) {
    Grid grid(400, 400);
    grid.fill({200, 50, 2, 350}, blocked);
    Crowd crowd(grid);
    for (int i = 0; i < count; ++i)
      crowd.add({.at = {2 * (i % 10), 380 + 2 * (i / 10)}, .goal = Cell{399, 399}});
    crowd.tick(1);
    EXPECT_EQ(crowd.work(), 1U);
    EXPECT_EQ(std::count(crowd.states().begin(), crowd.states().end(), AgentState::moving), count);
    crowd.tick(~std::uint64_t{0});
    return crowd.work();
  };
  EXPECT_LT(work_for(100), 3 * work_for(1));
}

/// A run with edits, jams and changing goals. `meddle` uses the grid between ticks.
std::uint64_t hash_of_run(void (*meddle)(const Grid&)) {
  Grid grid = generate(MapKind::rooms, 60, 40, 5).grid;
  const std::vector<Trip> trips = random_trips(grid, 100, 2);
  Chance chance(3);
  Crowd crowd(grid);
  for (const Trip& trip : trips) {
    crowd.add({.at = trip.start,
               .goal = trips[chance.between(0, 20)].goal,
               .size = chance.among({1, 1, 1, 2}),
               .priority = chance.between(0, 1),
               .ticks_per_step = chance.between(1, 2)});
  }
  std::uint64_t hash = 0;
  for (int tick = 0; tick < 300; ++tick) {
    const Cell cell = trips[chance.between(0, 99)].goal;
    if (tick % 5 == 0) grid.set_cost(cell, chance.among({0.7F, 3.0F, blocked}));
    crowd.send(AgentId(chance.between(0, 40)), cell);
    meddle(grid);
    for (const Cell at : crowd.tick(1500)) hash = hash * 1000003 + std::uint64_t(at.y) * 64 + at.x;
  }
  return hash;
}

// tests/determinism pins the moves themselves.
TEST(Crowd, MovesAlikeWhateverElseUsesTheGrid) {
  const std::uint64_t hash = hash_of_run([](const Grid&) {});
  EXPECT_EQ(hash, hash_of_run([](const Grid& grid) {
              (void)Planner(grid).find({1, 1}, {50, 30}, {.size = 2, .pay = Pay::enter});
            }));
}

}  // namespace
}  // namespace taut::test::crowd
