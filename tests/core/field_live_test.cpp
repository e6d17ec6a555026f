#include <gmock/gmock.h>

#include <algorithm>
#include <vector>

#include "field_samples.hpp"
#include "taut/generate.hpp"
#include "taut/live_field.hpp"

namespace taut::test {
namespace {

template <class Value>
bool are_equal(std::span<const Value> a, std::span<const Value> b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end());
}

void expect_same_costs(const Field& field, const Field& fresh) {
  ASSERT_EQ(field.status(), fresh.status());
  ASSERT_EQ(field.area(), fresh.area());
  EXPECT_TRUE(are_equal(field.costs(), fresh.costs()));
}

void expect_same_field(const Field& field, const Field& fresh) {
  expect_same_costs(field, fresh);
  EXPECT_TRUE(are_equal(field.steps(), fresh.steps()));
  EXPECT_TRUE(are_equal(field.sources(), fresh.sources()));
  EXPECT_TRUE(are_equal(field.directions(), fresh.directions()));
}

/// Holds a current live field against a plain one and a live one that have seen no edit and no slice.
void expect_as_if_new(const LiveField& live, const Grid& grid, const std::vector<Goal>& sources,
                      const Options& options, double limit = Field::unreached) {
  ASSERT_TRUE(live.is_current());
  expect_same_costs(live.field(), Field(grid, sources, options, limit));
  LiveField fresh(grid, sources, options, limit);
  ASSERT_TRUE(fresh.update());
  expect_same_field(live.field(), fresh.field());
}

TEST(LiveFields, EndLikeANewFieldWhateverTheSlicesAndEdits) {
  for_random_queries(Algorithm::dijkstra, 40, [](World& world, FullQuery& query) {
    Chance& chance = world.chance;
    Options& options = query.options;
    if (chance.percent(50)) options.moves = Moves::any;
    add_field_agent(world, options);
    std::vector<Goal> sources = random_sources(world);
    const double limit = chance.among({Field::unreached, Field::unreached, Field::unreached, 3.0, 20.0});
    LiveField live(world.grid, sources, options, limit);
    for (int round = 0; round < 6 && !testing::Test::HasFailure(); ++round) {
      const auto work = chance.among<std::uint64_t>({1, 30, unlimited});
      for (int edits_left = 2; !live.update(work);) {
        ASSERT_EQ(live.field().status(), Status::budget_exhausted);
        if (chance.percent(4) && edits_left-- > 0) world.edit_at_random();
      }
      expect_as_if_new(live, world.grid, sources, options, limit);
      const Cell from = world.random_cell();
      expect_clear_and_true(map_for(world.grid, options, start_among(sources)),
                            passable_for(world.grid, options, start_among(sources)), options,
                            live.field().path(from));

      for (int i = chance.between(1, 3); i > 0; --i) world.edit_at_random();
      if (chance.percent(15)) {
        const Cell source = sources[0].at.cell();
        if (world.grid.contains(source)) world.grid.set_blocked(source, world.grid.is_free(source));
        world.map = Map(world.grid);
      }
      if (chance.percent(15)) {
        options.avoid.resize(chance.between(0, 3), from);
        live.set_avoid(options.avoid);
      }
      if (chance.percent(5)) live.set_sources(sources = random_sources(world));
    }
  });
}

TEST(LiveFields, StayRightAcrossEditsOfAMapOfManyTiles) {
  Chance chance(7);
  for (const Options& options :
       {Options{}, Options{.size = 2, .wall_cost = 2}, Options{.moves = Moves::any},
        Options{.moves = Moves::any, .radius = 1, .wall_cost = 1}, Options{.moves = Moves::any, .size = 2}}) {
    Grid grid(130, 100);
    const std::vector<Goal> sources{{{20, 30}}, {{100, 70}, 3}};
    LiveField live(grid, sources, options);
    for (int i = 0; i < 12 * effort() && !testing::Test::HasFailure(); ++i) {
      grid.fill({chance.between(0, 120), chance.between(0, 90), chance.between(1, 9), chance.between(1, 9)},
                chance.among({blocked, blocked, 1.0F, 0.4F, 3.0F}));
      while (!live.update(500)) continue;
      expect_as_if_new(live, grid, sources, options);
    }
  }
}

TEST(LiveFields, StayRightAmongSpecksAndPinches) {
  Chance chance(246);
  Grid grid(60, 60);
  const auto toggle = [&](int percent) {
    const Cell cell{chance.between(0, 59), chance.between(0, 59)};
    grid.set_blocked(cell, chance.percent(percent));
  };
  for (int i = 0; i < 1000; ++i) toggle(100);
  const std::vector<Goal> sources{{{30, 30}, 2}};
  LiveField live(grid, sources, {.moves = Moves::any});
  for (int i = 0; i < 150 * effort() && !testing::Test::HasFailure(); ++i) {
    for (int edits = 0; edits < 4; ++edits) toggle(22);
    live.update();
    expect_same_field(live.field(), Field(grid, sources, {.moves = Moves::any}));
  }
}

TEST(LiveFields, WorkInProportionToWhatChanged) {
  for (const Moves moves : {Moves::eight, Moves::any}) {
    Grid grid(600, 600);
    LiveField live(grid, {20, 30}, {.moves = moves});
    live.update();
    const std::uint64_t flood = live.work();
    for (const float cost : {blocked, 1.0F, 0.5F, 4.0F}) {
      const std::uint64_t before = live.work();
      grid.fill({570, 560, 5, 5}, cost);
      EXPECT_FALSE(live.is_current());
      live.update();
      EXPECT_LT(live.work() - before, flood / 20);
    }
    // A wall beside the source changes nearly every cost.
    const std::uint64_t before = live.work();
    grid.fill({22, 0, 1, 60}, blocked);
    live.update();
    EXPECT_LT(live.work() - before, 2 * flood);
    expect_as_if_new(live, grid, {{{20, 30}}}, {.moves = moves});
  }
}

TEST(LiveFields, KeepEverySliceNearItsBudget) {
  const Grid grid(700, 500);
  const std::vector<Goal> sources{{{300, 200}, 150}};
  LiveField live(grid, sources, {.moves = Moves::any, .wall_cost = 1}, 120);
  EXPECT_EQ(live.work(), 0U);
  for (std::uint64_t before = 0; !live.is_current(); before = live.work()) {
    live.update(2000);
    ASSERT_LT(live.work() - before, 3100U);
  }
}

TEST(LiveFields, FinishThoughEditsComeWithEverySlice) {
  Grid grid(200, 200);
  LiveField live(grid, {5, 5});
  int slices = 0;
  for (; slices < 5000 && !live.update(300); ++slices) grid.set_blocked({6, 6}, slices % 2 == 0);
  EXPECT_GT(slices, 100);
  expect_as_if_new(live, grid, {{{5, 5}}}, {});
}

TEST(LiveFields, StartAgainAfterUnknownEditsOrOnAnotherGrid) {
  Grid grid(90, 90);
  LiveField live(grid, {80, 80}, {.moves = Moves::any});
  live.update();
  for (int i = 0; i < 5000; ++i) grid.set_cost({i % 90, i / 90}, 2);
  live.update();
  expect_as_if_new(live, grid, {{{80, 80}}}, {.moves = Moves::any});

  grid = Grid(50, 50);
  EXPECT_TRUE(live.update());
  EXPECT_EQ(live.field().status(), Status::out_of_bounds);
  grid = generate(MapKind::drunkard, 120, 100).grid;
  live.update();
  expect_as_if_new(live, grid, {{{80, 80}}}, {.moves = Moves::any});
}

TEST(LiveFields, GrowTheirWindowWhenARoadOpens) {
  Grid grid(900, 40);
  LiveField live(grid, {10, 20}, {}, 12);
  live.update();
  grid.fill({0, 20, 900, 1}, 1.0F / 64);
  live.update();
  EXPECT_TRUE(live.field().reaches({770, 20}));
  expect_as_if_new(live, grid, {{{10, 20}}}, {}, 12);
}

TEST(LiveFields, GoOnAfterACancel) {
  const Grid grid(200, 200);
  LiveField live(grid, {5, 5}, {.cancel = {[](void*) { return true; }}});
  int calls = 1;
  while (calls < 1000 && !live.update()) ++calls;
  EXPECT_GT(calls, 5);
  expect_as_if_new(live, grid, {{{5, 5}}}, {});
}

TEST(LiveFields, AreRefusedAtOnce) {
  const Grid grid(4, 4);
  const LiveField live(grid, {1, 1}, {.weight = 2});
  EXPECT_TRUE(live.is_current());
  EXPECT_THAT(std::string(live.field().refusal()), testing::HasSubstr("weight"));
}

}  // namespace
}  // namespace taut::test
