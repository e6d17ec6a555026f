#include <string>

#include "../../src/c/option_fields.hpp"
#include "fixture.hpp"
#include "support/option_trials.hpp"
#include "taut/maps.hpp"
#include "taut/planner.hpp"

namespace {

/// The same options as C has them.
struct COptions {
  explicit COptions(const taut::Options& from) {
    for (const auto [terrain, cost] : from.costs) costs.push_back({terrain, cost});
    for (const auto [x, y, floor] : from.avoid) avoid.push_back({x, y, floor});
    for (const auto [x, y, floor] : from.stop) stop.push_back({x, y, floor});
    for (const auto [at, cost] : from.extra_costs) extra_costs.push_back({{at.x, at.y, at.floor}, cost});
    options.costs = costs.data();
    options.avoid = avoid.data();
    options.stop = stop.data();
    options.extra_costs = extra_costs.data();
    taut::c::for_each_option_field([&](const auto& option, const auto& field) {
      if constexpr (requires { field.value; }) {
        taut::c::write_option(option, field, from, options);
      } else if constexpr (requires { field.count; }) {
        options.*field.count = option.get(from).size();
      } else {
        options.*field.width = option.get(from).width;
        options.*field.height = option.get(from).height;
      }
    });
  }

  taut_options options = taut_default_options();
  std::vector<taut_terrain_cost> costs;
  std::vector<taut_cell> avoid;
  std::vector<taut_cell> stop;
  std::vector<taut_cell_cost> extra_costs;
};

}  // namespace

TEST_F(CApi, PassesOnEveryOptionOfTheTable) {
  load(taut::test::trial_map);
  taut::Grid same = *taut::parse_map(taut::test::trial_map);
  const taut::Cell hill = taut::test::trial_hill;
  same.set_height(hill, 1);
  ASSERT_EQ(taut_grid_set_height(grid, {hill.x, hill.y}, 1), TAUT_OK);
  taut::for_each_option([&](const auto& option) {
    SCOPED_TRACE(std::string(option.name));
    for (const auto& [start, goal, before, changed] : taut::test::trials_of(option)) {
      const taut::Path expected = taut::Planner(same).find(start, goal, changed);
      const COptions given(changed);
      ASSERT_EQ(taut_planner_find(planner, at(start.x, start.y), at(goal.x, goal.y), &given.options, path),
                static_cast<taut_status>(expected.status));
      EXPECT_EQ(info().cost, expected.cost);
      EXPECT_EQ(info().expansions, expected.expansions);
    }
  });
}

TEST_F(CApi, TakesAUnitThatIsWiderThanHigh) {
  options.size = 2;
  EXPECT_EQ(find(at(0, 0), at(3, 0)), TAUT_UNREACHABLE);
  options.size_y = 1;
  EXPECT_EQ(find(at(0, 0), at(3, 0)), TAUT_OK);
}

TEST_F(CApi, ListsAMaskToAvoid) {
  std::vector<uint8_t> mask(15);
  mask[12] = 1;
  taut_cell door{};
  ASSERT_EQ(taut_cells_in_mask(grid, mask.data(), mask.size(), &door, 1, &options.avoid_count), TAUT_OK);
  options.avoid = &door;
  EXPECT_EQ(find(), TAUT_UNREACHABLE);
  size_t count = 0;
  EXPECT_EQ(taut_cells_in_mask(grid, mask.data(), 10, &door, 1, &count), TAUT_INVALID_ARGUMENT);
  EXPECT_EQ(taut_cells_in_mask(grid, mask.data(), mask.size(), nullptr, 0, &count), TAUT_BUFFER_TOO_SMALL);
  EXPECT_EQ(count, 1);
}

TEST_F(CApi, UnblocksAnAreaToItsEarlierCosts) {
  load("152#\n");
  ASSERT_EQ(taut_grid_fill(grid, {0, 0, 2, 1}, INFINITY, 0), TAUT_OK);
  ASSERT_EQ(taut_grid_unblock(grid, {0, 0, 4, 1}), TAUT_OK);
  EXPECT_THAT(costs(), ElementsAre(1, 5, 2, 1));
  EXPECT_EQ(taut_grid_unblock(grid, {0, 0, 5, 1}), TAUT_INVALID_ARGUMENT);
}
