// The reference itself, against answers worked out by hand and against the older one for flat maps.

#include "support/reference.hpp"

#include <cmath>

#include "support/world/samples.hpp"
#include "support/world/segments.hpp"

namespace taut::test::world {
namespace {

double cost_between(const WorldMap& map, Cell start, Cell goal, const Options& options = {}) {
  return flood_from(Mover(map, options, start), start)[map.index(goal)].cost;
}

TEST(WorldReference, PricesTheRulesAsTheManualDoes) {
  WorldMap map(4, 4);
  EXPECT_DOUBLE_EQ(cost_between(map, {0, 0}, {3, 3}, {.diagonal = alternating}), 4);
  EXPECT_DOUBLE_EQ(cost_between(map, {0, 0}, {3, 0}, {.turn_cost = 1, .heading = Compass::w}), 5);
  EXPECT_DOUBLE_EQ(
      cost_between(map, {0, 0}, {2, 0}, {.moves = Moves::four, .stop = {{0, 0}, {1, 0}, {2, 0}}}), 4);
  map[{1, 0}] = {3, 2};
  EXPECT_DOUBLE_EQ(cost_between(map, {0, 0}, {1, 0}, {.pay = Pay::enter, .climb_cost = {0.5, 9}}), 4);
  EXPECT_EQ(cost_between(map, {0, 0}, {1, 0}, {.max_step = {1, 2}}), impassable);
  map.hex = HexLayout::odd_r;
  map.wrap = Wrap::x;
  EXPECT_DOUBLE_EQ(cost_between(map, {0, 2}, {3, 3}, {.turn_cost = 3, .heading = Compass::w}), 3);
}

TEST(WorldReference, LetsAPathTouchTheEndOfAThinWallButNotSlipThroughIt) {
  WorldMap map(2, 3);
  map.set_side({0, 0}, Compass::e, Passage::wall);
  map.set_side({0, 1}, Compass::e, Passage::in);
  const Mover mover(map, {.moves = Moves::any}, std::nullopt);
  const auto shortest = [&](Cell start, Cell goal) {
    return least_plane_cost(mover, start, goal_values(mover, std::vector<Goal>{{goal}}));
  };
  EXPECT_DOUBLE_EQ(shortest({0, 0}, {1, 0}), 2 * std::hypot(0.5, 1.5));
  EXPECT_DOUBLE_EQ(shortest({1, 0}, {0, 0}), 2 * std::hypot(0.5, 0.5));
  EXPECT_TRUE(has_sight(mover, {0, 1}, {1, 2}));
  EXPECT_FALSE(has_sight(Mover(map, {.radius = 0.1}, std::nullopt), {1, 0}, {0, 1}));
  const Path through{.moves = Moves::any, .points = {{0.5, 0.5}, {1, 1}, {1.5, 0.5}}, .last_cell = {1, 0}};
  EXPECT_EQ(walk(mover, through).fault, "segment 1 is not clear");
}

TEST(WorldReference, AgreesWithThatForFlatMaps) {
  for_random_queries(Algorithm::automatic, 40, [](World& flat, FullQuery& query) {
    const Cell start = query.start.cell();
    const Cell goal = query.goal.cell();
    WorldMap map(flat.map.width(), flat.map.height());
    if (!flat.map.is_free(start) || !flat.map.is_free(goal) || map.size() > 150) return;
    for (int i = 0; i < map.size(); ++i) map.contents[i].cost = flat.map.costs()[i];
    const Mover mover(map, {.moves = query.options.moves}, std::nullopt);
    EXPECT_EQ(has_sight(mover, start, goal), segment_cost(flat.map, start, goal) != impassable);
    if (mover.moves == Moves::any && !flat.map.is_uniform()) return;
    const Costs values = goal_values(mover, std::vector<Goal>{{goal}});
    EXPECT_PRED2(is_equal, least_cost(flat.map, start, goal, mover.moves),
                 mover.moves == Moves::any ? least_plane_cost(mover, start, values)
                                           : flood_to(mover, values)[map.index(start)]);
  });
}

TEST(WorldReference, FindsTheSameCostsForwardAndBackward) {
  for_random_worlds(Scale::tiny, 150, [](Sample& sample) {
    const WorldQuery query{
        sample.random_cell(), {{sample.random_cell()}}, sample.random_options(Motion::steps)};
    const Mover mover(sample.map, query.options, query.start.cell());
    EXPECT_PRED2(is_equal,
                 cost_between(sample.map, query.start.cell(), query.goals[0].at.cell(), query.options),
                 flood_to(mover, goal_values(mover, query.goals))[sample.map.index(query.start.cell())])
        << describe(query);
  });
}

}  // namespace
}  // namespace taut::test::world
