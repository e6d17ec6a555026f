#include <cmath>
#include <cstddef>
#include <utility>

#include "fixture.hpp"

TEST_F(CApi, GivesAFieldInThePlaneItsDirections) {
  taut_grid* open = nullptr;
  ASSERT_EQ(taut_grid_create(50, 40, &open), TAUT_OK);
  adopt(open);
  const taut_goal corner{at(0, 0), 0};
  taut_field_info arrays{};
  taut_heading way{};
  ASSERT_EQ(taut_field_create(&field), TAUT_OK);
  ASSERT_EQ(taut_field_compute(field, grid, &corner, 1, &options, INFINITY), TAUT_OK);
  ASSERT_EQ(taut_field_get_info(field, &arrays), TAUT_OK);
  EXPECT_EQ(arrays.directions, nullptr);

  options.moves = TAUT_MOVES_ANY;
  ASSERT_EQ(taut_field_compute(field, grid, &corner, 1, &options, INFINITY), TAUT_OK);
  ASSERT_EQ(taut_field_get_info(field, &arrays), TAUT_OK);
  ASSERT_EQ(taut_field_get_direction(field, {40, 30}, &way), TAUT_OK);
  EXPECT_NEAR(way.x, -0.8, 0.02);
  EXPECT_NEAR(way.y, -0.6, 0.02);
  EXPECT_EQ(arrays.directions[30 * 50 + 40].y, way.y);
  EXPECT_EQ(taut_field_get_direction(field, {50, 0}, &way), TAUT_UNREACHABLE);
  ASSERT_EQ(taut_field_path(field, {40, 30}, path), TAUT_OK);
  EXPECT_NEAR(info().cost, 50, 0.1);
}

TEST_F(CApi, KeepsALiveFieldUpToDateASliceAtATime) {
  options.moves = TAUT_MOVES_4;
  taut_live_field* live = nullptr;
  ASSERT_EQ(taut_live_field_create(grid, &far_corner, 1, &options, INFINITY, &live), TAUT_OK);
  const std::unique_ptr<taut_live_field, void (*)(taut_live_field*)> owner(live, taut_live_field_destroy);
  taut_live_field_info state{};
  const auto cost_after_update = [&] {
    EXPECT_EQ(taut_live_field_update(live, UINT64_MAX), TAUT_OK);
    taut_field_cell cell{};
    taut_field_get_cell(state.field, {0, 0}, &cell);
    return cell.cost;
  };
  EXPECT_EQ(taut_live_field_update(live, 0), TAUT_IN_PROGRESS);
  ASSERT_EQ(taut_live_field_get_info(live, &state), TAUT_OK);
  EXPECT_FALSE(state.is_current);
  EXPECT_EQ(cost_after_update(), 8);

  ASSERT_EQ(taut_grid_set_blocked(grid, {2, 0}, 0), TAUT_OK);
  EXPECT_EQ(cost_after_update(), 4);
  const taut_cell other_unit{2, 0};
  ASSERT_EQ(taut_live_field_set_avoid(live, &other_unit, 1), TAUT_OK);
  EXPECT_EQ(cost_after_update(), 8);
  const taut_goal nearby{at(0, 1), 0};
  ASSERT_EQ(taut_live_field_set_sources(live, &nearby, 1), TAUT_OK);
  taut_planner_destroy(std::exchange(planner, nullptr));
  taut_grid_destroy(std::exchange(grid, nullptr));
  EXPECT_EQ(cost_after_update(), 1);
  ASSERT_EQ(taut_live_field_get_info(live, &state), TAUT_OK);
  EXPECT_TRUE(state.is_current && state.work > 0);

  ASSERT_EQ(taut_live_field_set_sources(live, nullptr, 0), TAUT_OK);
  EXPECT_EQ(taut_live_field_update(live, UINT64_MAX), TAUT_REFUSED);
  EXPECT_EQ(taut_live_field_update(nullptr, 1), TAUT_INVALID_ARGUMENT);
}
