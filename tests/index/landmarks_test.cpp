#include <gmock/gmock.h>

#include <filesystem>
#include <vector>

#include "support/reference.hpp"
#include "support/samples.hpp"
#include "taut/index_planner.hpp"
#include "taut/io.hpp"

namespace taut::test {
namespace {

/// Patches of cost 2 to 9, with long walls that have doors.
Map walled_terrain(int width, int height, Chance& chance) {
  Map map(width, height, 3);
  for (int i = 0; i < width * height / 12; ++i) {
    const Cell first{chance.between(0, width - 1), chance.between(0, height - 1)};
    const bool is_wall = i % 150 == 149;
    const float cost = is_wall ? blocked : chance.among({2.0F, 2.7F, 5.0F, 9.0F});
    const int long_side = is_wall ? chance.between(10, 70) : 3;
    const Cell size = chance.percent(50) ? Cell{long_side, 2} : Cell{2, long_side};
    for (int y = first.y; y < std::min(height, first.y + size.y); ++y) {
      for (int x = first.x; x < std::min(width, first.x + size.x); ++x) map.set({x, y}, cost);
    }
  }
  return map;
}

/// Clears, cheapens, raises or blocks a cell, a line or an area.
void edit_terrain(World& world) {
  Chance& chance = world.chance;
  const Cell size = chance.among<Cell>({{1, 1}, {1, 1}, {4, 4}, {60, 1}, {1, 60}, {30, 30}});
  const Cell first{chance.between(0, world.map.width() - 1), chance.between(0, world.map.height() - 1)};
  const float cost = chance.among({0.01F, 1.0F, 1.9F, 3.0F, 20.0F, blocked});
  for (int y = first.y; y < std::min(world.map.height(), first.y + size.y); ++y) {
    for (int x = first.x; x < std::min(world.map.width(), first.x + size.x); ++x) {
      world.map.set({x, y}, cost);
      world.grid.set_cost({x, y}, cost);
    }
  }
}

std::uint64_t expansions_across(auto& planner, const Options& options = {}) {
  std::uint64_t sum = 0;
  for (int i = 10; i < 290; i += 20) sum += planner.find({i, 3}, {299 - i, 296}, options).expansions;
  return sum;
}

Grid noisy_grid() {
  Chance chance(5);
  std::vector<float> costs(300UL * 300);
  for (float& cost : costs) cost = static_cast<float>(chance.between(1, 9));
  return Grid::from_costs(300, 300, costs);
}

TEST(Landmarks, GiveTheCheapestPathThroughAnyEdits) {
  Chance chance(1);
  for (int round = 0; round < 6 * effort(); ++round) {
    World world(walled_terrain(chance.between(40, 110), chance.between(40, 93), chance), chance);
    const Moves prepared =
        chance.among({Moves::eight, Moves::eight, Moves::four, Moves::eight_cut, Moves::any});
    const Index index = *Index::prepare(world.grid, {.moves = prepared});
    ASSERT_EQ(index.form(), IndexForm::landmarks);
    IndexPlanner planner(world.grid, index);
    for (int i = 0; i < 16; ++i) {
      const Moves moves =
          chance.percent(75) ? prepared : chance.among({Moves::eight, Moves::four, Moves::any});
      const FullQuery query{world.random_cell(), world.random_cell(), {.moves = moves}};
      const Path path = planner.find(query.start, query.goal, query.options);
      ASSERT_TRUE(is_right(world.map, query, path)) << "round " << round << ", query " << i;
      ASSERT_TRUE(
          is_same(path, IndexPlanner(world.grid, index).find(query.start, query.goal, query.options)));
      if (chance.percent(40)) edit_terrain(world);
    }
    EXPECT_TRUE(planner.is_current());
  }
}

// A planner is held against the reference for all of these, and is quick enough for more and larger maps.
TEST(Landmarks, GiveEveryAgentThePlannersCostThroughAnyEdits) {
  Chance chance(2);
  for (int round = 0; round < 6 * effort(); ++round) {
    World world(walled_terrain(chance.between(100, 260), chance.between(93, 200), chance), chance);
    std::vector<Options> agents(3);
    for (Options& agent : agents) world.add_agent(agent);
    const Index index = *Index::prepare(world.grid, {.agent = agents.front()});
    IndexPlanner planner(world.grid, index);
    for (int i = 0; i < 40; ++i) {
      const Options& agent = agents[chance.among({0, 0, 1, 2})];
      const Cell start = world.random_cell();
      const Cell goal = world.random_cell();
      const Path path = planner.find(start, goal, agent);
      const Path plain = world.planner.find(start, goal, agent);
      ASSERT_EQ(path.status, plain.status) << "round " << round << ", query " << i;
      ASSERT_NEAR(path.cost, plain.cost, 1e-10 * plain.cost) << "round " << round << ", query " << i;
      if (chance.percent(round % 2 == 0 ? 10 : 60)) edit_terrain(world);
    }
  }
}

TEST(Landmarks, SaveMostExpansionsAfterBuildingAndForLargerAgents) {
  Grid grid = noisy_grid();
  const Index index = *Index::prepare(grid);
  EXPECT_LE(index.bytes().size(), 12U * 300 * 300);
  IndexPlanner guided(grid, index);
  Planner plain(grid);
  EXPECT_TRUE(guided.find({0, 0}, {200, 200}).indexed);
  EXPECT_LT(3 * expansions_across(guided), expansions_across(plain));
  for (int i = 30; i < 280; i += 40) grid.fill({i, i, 5, 5}, blocked);
  grid.set_cost({150, 140}, 0.9F);
  EXPECT_LT(3 * expansions_across(guided), expansions_across(plain));

  const Options wide{.size = 2, .wall_cost = 2};
  EXPECT_LT(expansions_across(guided, wide), expansions_across(plain, wide));
  IndexPlanner for_wide(grid, *Index::prepare(grid, {.agent = wide}));
  EXPECT_LT(3 * expansions_across(for_wide, wide), expansions_across(plain, wide));
}

TEST(Landmarks, GiveWayToASearchWhereTheyDoNotFit) {
  const Grid grid = noisy_grid();
  for (const PrepareOptions& options :
       {PrepareOptions{.memory_budget = 100'000}, PrepareOptions{.vertices = Vertices::corners}}) {
    const Index index = *Index::prepare(grid, options);
    EXPECT_EQ(index.form(), IndexForm::search);
    EXPECT_TRUE(index.matches(grid));
  }
  EXPECT_THAT(Index::prepare(grid, {.agent = {.radius = -1}}).error().cause, testing::HasSubstr("radius"));
  EXPECT_FALSE(Index::prepare(grid, {.progress = [](std::string_view, double) { return false; }}));
}

// Users keep such files, so the saved one must never be written again.
TEST(Landmarks, OfVersionTwoStillOpenAndAreTheSameOnEveryPlatform) {
  const std::filesystem::path saved = TAUT_SAVED_INDEXES;
  const Grid grid = load(saved / "fields.txt");
  const Index index = load_index(saved / "v2" / "landmarks.index", grid);
  EXPECT_TRUE(Index::prepare(grid, {.threads = 1})->bytes() == index.bytes());
  EXPECT_TRUE(Index::prepare(grid, {.threads = 3})->bytes() == index.bytes());
  const FullQuery query{{1, 1}, {47, 23}};
  const Path path = IndexPlanner(grid, index).find(query.start, query.goal);
  EXPECT_TRUE(path.indexed);
  EXPECT_TRUE(is_right(Map(grid), query, path));
}

}  // namespace
}  // namespace taut::test
