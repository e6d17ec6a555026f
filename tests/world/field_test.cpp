#include <cmath>

#include "support/world/samples.hpp"
#include "taut/live_field.hpp"

namespace taut::test::world {
namespace {

void check_fields(int worlds, Motion motion) {
  Field field;
  for_random_worlds(worlds, [&](Sample& sample) {
    for (int round = 0; round < 2; ++round, sample.edit()) {
      FieldQuery query = sample.random_field(motion);
      query.options.textbook = sample.chance.percent(15);
      field.compute(sample.grid, query.sources, query.options, query.limit, query.flow);
      ASSERT_TRUE(is_right(sample.map, query, field)) << "round " << round;
    }
  });
}

TEST(WorldField, HoldsTheLeastCostOfEachCellInEitherDirection) { check_fields(320, Motion::steps); }

TEST(WorldField, HoldsCostsOfThePlaneWithClearPaths) { check_fields(120, Motion::any_angle); }

TEST(WorldField, StartsFromAValueForEachCell) {
  for_random_worlds(120, [](Sample& sample) {
    FieldQuery query = sample.random_field(Motion::either);
    query.sources.clear();
    Costs values(sample.map.size());
    const int share = sample.chance.among({5, 30, 100});
    for (double& value : values) {
      value = sample.chance.percent(share) ? sample.chance.between(-20, 20) / 2.0
                                           : sample.chance.among({impassable, -impassable, std::nan("")});
    }
    Field field;
    field.compute_from(sample.grid, values, 0.5, query.options, query.limit, query.flow);
    for (double& value : values) value *= 0.5;
    ASSERT_TRUE(is_right(sample.map, query, values, field));
  });
}

TEST(WorldField, TurnsItsOwnCostsIntoAFleeMap) {
  for_random_worlds(80, [](Sample& sample) {
    const FieldQuery query{{}, sample.random_options(Motion::steps)};
    Field field(sample.grid, sample.random_cell(), query.options);
    if (!field) return;
    Costs values(field.costs().begin(), field.costs().end());
    for (double& value : values) value *= -1.2;
    field.compute_from(sample.grid, field.costs(), -1.2, query.options);
    ASSERT_TRUE(is_right(sample.map, query, values, field));
  });
}

TEST(WorldField, LeadsToItsSourceThoughALinkForgetsTheHeading) {
  Grid grid(3, 3);
  grid.set_blocked({1, 2}, true);
  grid.add_link({{2, 0}, {2, 2}});
  const Field field(grid, Cell{1, 0}, {.turn_cost = 7, .heading = Compass::s});
  Cell at{2, 2};
  for (int step = 0; step < 9; ++step) at = field.next(at).value();
  EXPECT_EQ(at, (Cell{1, 0}));
}

TEST(WorldField, OutlivesItsGrid) {
  for_random_worlds(Scale::tiny, 60, [](Sample& sample) {
    const FieldQuery query = sample.random_field(Motion::either);
    const Field field(sample.map.to_grid(), query.sources, query.options, query.limit, query.flow);
    ASSERT_TRUE(is_right(sample.map, query, field));
  });
}

TEST(WorldField, GivesThePlannersVeryPathUnderTheSameTies) {
  for_random_worlds(240, [](Sample& sample) {
    Options options = sample.random_options(Motion::steps);
    options.ties = sample.chance.among({Ties::straight, Ties::turns});
    options.avoid.clear();
    const Cell source = sample.random_cell();
    const bool is_inward = sample.chance.percent(50);
    const Field field(sample.grid, source, options, Field::unreached,
                      is_inward ? Flow::inward : Flow::outward);
    for (int i = 0; i < 4; ++i) {
      const Cell cell = sample.random_cell();
      const WorldQuery query{is_inward ? cell : source, {{is_inward ? source : cell}}, options};
      const Path planned = sample.find(query);
      const Path traced = field.path(cell);
      ASSERT_TRUE(traced.points == planned.points && traced.floors == planned.floors)
          << describe(query) << "\nplanner: " << describe(planned)
          << (is_inward ? "\ninward: " : "\noutward: ") << describe(traced);
    }
  });
}

TEST(WorldLiveField, EndsRightHoweverItIsSlicedAndEdited) {
  for_random_worlds(160, [](Sample& sample) {
    Chance& chance = sample.chance;
    FieldQuery query = sample.random_field(Motion::either);
    LiveField live(sample.grid, query.sources, query.options, query.limit, query.flow);
    for (int round = 0; round < 3; ++round) {
      while (!live.update(chance.between(1, sample.map.size()))) {
        if (chance.percent(10)) sample.edit();
      }
      ASSERT_TRUE(live.is_current());
      ASSERT_TRUE(is_right(sample.map, query, live.field())) << "round " << round;
      for (int i = chance.between(1, 3); i > 0; --i) sample.edit();
      if (!query.options.avoid.empty()) {
        query.options.avoid.back() = sample.random_cell();
        live.set_avoid(query.options.avoid);
      }
      if (chance.percent(10)) {
        query.sources = sample.random_goals(query.options);
        live.set_sources(query.sources);
      }
    }
  });
}

TEST(WorldLiveField, IsRepairedAfterEachOfManyEdits) {
  for_random_worlds(120, [](Sample& sample) {
    const Options drawn = sample.random_options(Motion::steps);
    const FieldQuery query{sample.random_goals(drawn),
                           {.moves = drawn.moves,
                            .size = drawn.size,
                            .pay = drawn.pay,
                            .max_step = drawn.max_step,
                            .climb_cost = drawn.climb_cost},
                           Field::unreached,
                           sample.chance.among({Flow::inward, Flow::outward})};
    LiveField live(sample.grid, query.sources, query.options, query.limit, query.flow);
    for (int round = 0; round < (sample.map.width > 40 ? 2 : 10); ++round, sample.edit()) {
      while (!live.update(50)) continue;
      ASSERT_TRUE(is_right(sample.map, query, live.field())) << "round " << round;
    }
  });
}

TEST(WorldLiveField, RepairsASmallEditWithLittleWork) {
  Grid grid(200, 200, 2);
  grid.add_link({{100, 100}, {100, 100, 1}});
  LiveField live(grid, Cell{5, 5});
  live.update();
  const std::uint64_t flood = live.work();
  grid.set_side({190, 150, 1}, Compass::e, Passage::wall);
  grid.set_cost({20, 190}, 5);
  ASSERT_TRUE(live.update());
  EXPECT_LT(live.work() - flood, flood / 50);
  const Field fresh(grid, Cell{5, 5});
  EXPECT_TRUE(std::equal(fresh.costs().begin(), fresh.costs().end(), live.field().costs().begin(), is_equal));
}

}  // namespace
}  // namespace taut::test::world
