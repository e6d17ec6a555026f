#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "maps/costs_text.hpp"
#include "taut/maps/ros.hpp"
#include "taut/planner.hpp"

namespace taut {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;

Image row_of(const std::vector<std::uint8_t>& gray, const std::vector<std::uint8_t>& alpha = {}) {
  return {static_cast<int>(gray.size()), 1, gray, alpha};
}

TEST(RosMap, NeverLoadsUnknownSpaceAsFree) {
  for (const double free_thresh : {0.196, 0.25}) {
    const Grid grid = *grid_from_ros(row_of({254, 205, 254, 120}), {.free_thresh = free_thresh});
    EXPECT_EQ(Planner(grid).find({0, 0}, {2, 0}).status, Status::unreachable);
    EXPECT_EQ(count_cells(grid), (CellCounts{.free = 2, .unknown = 2}));
  }
}

TEST(RosMap, WithOtherGraysFollowsItsThresholdsInclusively) {
  EXPECT_EQ(costs_text(grid_from_ros(row_of({206, 204, 203, 103, 102}),
                                     {.occupied_thresh = 0.6, .free_thresh = 0.2})),
            "1 1 ? ? #");
  EXPECT_EQ(costs_text(grid_from_ros(row_of({0, 100, 255}), {.negate = true})), "1 ? #");
}

TEST(RosMap, ReadsAColorAsTheGreaterObstacleOfItsLumaAndItsMean) {
  // White, yellow (luma 226, mean 170) and violet (luma 59, mean 118).
  const Image image =
      *make_image(3, 1, 3, std::vector<std::uint8_t>{255, 255, 255, 255, 255, 0, 100, 0, 255});
  EXPECT_EQ(costs_text(grid_from_ros(image, {})), "1 ? #");
  EXPECT_EQ(costs_text(grid_from_ros(image, {.negate = true, .free_thresh = 0.25})), "# # ?");
  EXPECT_EQ(
      costs_text(grid_from_ros(image, {.mode = RosMode::scale, .occupied_thresh = 1, .free_thresh = 0})),
      "1 34 78");
}

TEST(RosMap, GivesUnknownCellsTheChosenCost) {
  EXPECT_EQ(costs_text(grid_from_ros(row_of({205, 0}), {}, 2.5)), "?2.5 #");
  EXPECT_THAT(costs_text(grid_from_ros(row_of({205}), {}, 0)), HasSubstr("must be a positive"));
}

TEST(RosMap, InScaleModeHasCostsBetweenItsThresholds) {
  const RosSettings settings{.mode = RosMode::scale, .occupied_thresh = 0.6, .free_thresh = 0.2};
  EXPECT_EQ(costs_text(grid_from_ros(row_of({204, 153, 103, 102, 255}, {255, 255, 255, 255, 254}), settings)),
            "1 51 100 # ?");
}

TEST(RosMap, InRawModeIgnoresNegateAndAlpha) {
  EXPECT_EQ(costs_text(grid_from_ros(row_of({0, 99, 100, 101}, {0, 0, 0, 0}),
                                     {.mode = RosMode::raw, .negate = true})),
            "1 100 # ?");
}

TEST(RosMap, RefusesThresholdsInPercentOrSwapped) {
  EXPECT_FALSE(grid_from_ros(row_of({0}), {.occupied_thresh = 65, .free_thresh = 19.6}));
  EXPECT_FALSE(grid_from_ros(row_of({0}), {.occupied_thresh = 0.2, .free_thresh = 0.65}));
}

TEST(ImageAlone, IsBlockedWhereDarkAndLiesOnWhite) {
  EXPECT_EQ(costs_text(grid_from_image(row_of({127, 128, 128, 205, 0, 0}, {255, 255, 255, 255, 0, 200}))),
            "# 1 1 1 1 #");
  EXPECT_EQ(costs_text(grid_from_image(row_of({255, 205, 255, 0, 200}))), "1 ? 1 # 1");
  EXPECT_EQ(costs_text(grid_from_image(row_of({0, 205, 254}))), "# ? 1");
  EXPECT_EQ(costs_text(grid_from_image(row_of({9, 10, 205}), {.threshold = 10})), "# 1 1");
  EXPECT_EQ(costs_text(grid_from_image(row_of({255, 204, 2, 0}), {.as_costs = true})), "1 21 100 #");
}

TEST(ImageAlone, HoldsEveryWholeCostUpTo100) {
  Grid grid(101, 1);
  for (int x = 0; x <= 100; ++x) grid.set_cost({x, 0}, x == 0 ? blocked : static_cast<float>(x));
  EXPECT_EQ(costs_text(grid_from_image(*image_from_grid(grid, true), {.as_costs = true})), costs_text(grid));
  EXPECT_THAT(image_from_grid(grid).error().cause, HasSubstr("cell 2,0 would be lost"));
}

TEST(Samples, BecomeLumaAndAlpha) {
  const Image image = *make_image(2, 1, 4, std::vector<std::uint16_t>{65535, 0, 0, 65535, 0, 65535, 0, 257});
  EXPECT_THAT(image.gray, ElementsAre(76, 150));
  EXPECT_THAT(image.alpha, ElementsAre(255, 1));
  EXPECT_FALSE(make_image(2, 1, 3, std::vector<std::uint8_t>(5)));
}

TEST(Tiff, ThatHoldsValuesIsNotTakenForAPicture) {
  EXPECT_FALSE(check_tiff({.bits_per_sample = 8, .photometric = 1}));
  EXPECT_THAT(check_tiff({.bits_per_sample = 8, .is_geotiff = true})->cause, HasSubstr("raster of values"));
  EXPECT_THAT(check_tiff({.bits_per_sample = 32, .sample_format = 3})->cause, HasSubstr("raster of values"));
}

TEST(Pgm, TellsASpaceAfterItsHeaderFromAGray) {
  EXPECT_THAT(parse_netpbm("P5 2 1 255\n\n ")->gray, ElementsAre(10, 32));
  EXPECT_THAT(parse_netpbm("P5\r\n2 1\r\n255\r\n\n ")->gray, ElementsAre(10, 32));
  EXPECT_THAT(parse_netpbm("P5 2 1 255\r\n ")->gray, ElementsAre(10, 32));
}

TEST(Pgm, ThatContradictsItsHeaderIsRefused) {
  EXPECT_THAT(parse_netpbm("P5 2 1 255\n\0"s).error().cause, HasSubstr("cut short"));
  EXPECT_THAT(parse_netpbm("P2 2 1 15 1 16").error().cause, HasSubstr("not from 0 to 15"));
  EXPECT_THAT(parse_netpbm("P2 2 1 15 1 1 1").error().cause, HasSubstr("more pixels"));
  EXPECT_THAT(parse_netpbm("P5 32769 1 255\n").error().cause, HasSubstr("the limits are"));
}

}  // namespace
}  // namespace taut
