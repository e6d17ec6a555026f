#include <array>

#include "fixture.hpp"

namespace {

/// A cart of 0.9 by 0.6 m in a yard of 8 by 4 m, with a wall that leaves a door of 1 m.
class CVehicles : public CApi {
 protected:
  CVehicles() {
    taut_grid* yard = nullptr;
    EXPECT_EQ(taut_grid_create(80, 40, &yard), TAUT_OK);
    adopt(yard);
    EXPECT_EQ(taut_grid_fill(grid, {40, 10, 2, 30}, INFINITY, 0), TAUT_OK);
    EXPECT_EQ(taut_vehicle_planner_create(grid, &driver), TAUT_OK);
    for (taut_vehicle_path*& each : drives) EXPECT_EQ(taut_vehicle_path_create(&each), TAUT_OK);
    cart.footprint = corners.data();
    cart.corner_count = corners.size();
    cart.turning_radius = 1;
    cart.reverse = 2;
    cart.frame = &frame;
  }

  ~CVehicles() override {
    taut_vehicle_planner_destroy(driver);
    for (taut_vehicle_path* const each : drives) taut_vehicle_path_destroy(each);
  }

  taut_status drive() { return taut_vehicle_planner_find(driver, &query, &cart, &options, drives[0]); }

  [[nodiscard]] taut_vehicle_path_info drive_info(size_t which = 0) const {
    taut_vehicle_path_info result{};
    EXPECT_EQ(taut_vehicle_path_get_info(drives[which], &result), TAUT_OK);
    return result;
  }

  const std::array<taut_point, 4> corners{{{0.45, 0.3}, {0.45, -0.3}, {-0.45, -0.3}, {-0.45, 0.3}}};
  const taut_frame frame{0.1, {}, 40};
  taut_vehicle cart = taut_default_vehicle();
  taut_vehicle_query query{{1, 1, 0}, {7, 1, -1}};
  taut_vehicle_planner* driver = nullptr;
  std::array<taut_vehicle_path*, 2> drives{};
};

TEST_F(CVehicles, APathIsInMetersAndLeadsThroughTheDoor) {
  ASSERT_EQ(taut_vehicle_planner_warm_up(driver, &cart, nullptr), TAUT_OK);
  ASSERT_EQ(drive(), TAUT_OK);
  EXPECT_EQ(drive_info().motions[0].from.x, 1);
  EXPECT_EQ(drive_info().end.yaw, -1);
  size_t count = 0;
  ASSERT_EQ(taut_vehicle_path_poses(drives[0], 0.05, nullptr, nullptr, 0, &count), TAUT_BUFFER_TOO_SMALL);
  std::vector<taut_pose> poses(count);
  std::vector<taut_flag> is_reverse(count, 7);
  ASSERT_EQ(taut_vehicle_path_poses(drives[0], 0.05, poses.data(), is_reverse.data(), count, &count),
            TAUT_OK);
  EXPECT_THAT(poses, testing::Contains(testing::Field(&taut_pose::y, testing::Gt(3.29))));
  EXPECT_THAT(is_reverse, testing::Each(0));

  for (const taut_flag expected : {1, 0}) {
    taut_flag is_clear = 7;
    EXPECT_EQ(taut_vehicle_planner_is_clear(driver, drives[0], &cart, nullptr, &is_clear), TAUT_OK);
    EXPECT_EQ(is_clear, expected);
    taut_grid_set_blocked(grid, {40, 6}, 1);
  }
}

TEST_F(CVehicles, SlicesAndBatchesGiveThePlannersPath) {
  query.yaw_tolerance = INFINITY;
  ASSERT_EQ(drive(), TAUT_OK);
  const double cost = drive_info().cost;
  taut_vehicle_search* sliced = nullptr;
  ASSERT_EQ(taut_vehicle_search_create(grid, &query, &cart, nullptr, &sliced), TAUT_OK);
  EXPECT_EQ(taut_vehicle_search_resume(sliced, 5, drives[1]), TAUT_IN_PROGRESS);
  EXPECT_EQ(taut_vehicle_search_resume(sliced, UINT64_MAX, drives[1]), TAUT_OK);
  taut_vehicle_search_destroy(sliced);
  EXPECT_EQ(drive_info(1).cost, cost);

  const std::array queries{taut_vehicle_query{{1, 1, 0}, {4.1, 1, 0}}, query};
  ASSERT_EQ(taut_vehicle_find_all(grid, queries.data(), 2, &cart, nullptr, 2, drives.data()), TAUT_OK);
  EXPECT_EQ(drive_info(0).status, TAUT_GOAL_BLOCKED);
  EXPECT_EQ(drive_info(1).cost, cost);
}

TEST_F(CVehicles, ACallThatFailsSaysWhyAndLeavesNoPath) {
  ASSERT_EQ(drive(), TAUT_OK);
  cart.footprint = nullptr;
  EXPECT_EQ(drive(), TAUT_INVALID_ARGUMENT);
  EXPECT_EQ(drive_info().motion_count, 0U);
  cart.corner_count = 0;
  options.nearest = 1;
  EXPECT_EQ(drive(), TAUT_REFUSED);
  EXPECT_THAT(taut_last_error(), HasSubstr("a vehicle honors only"));
}

}  // namespace
