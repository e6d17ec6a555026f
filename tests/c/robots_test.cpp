#include <array>

#include "fixture.hpp"

using testing::FieldsAre;

TEST_F(CApi, ReadsDecodedSamplesAsAnImage) {
  const std::array<uint16_t, 3> samples{65535, 30000, 0};
  taut_image* image = nullptr;
  EXPECT_EQ(taut_image_from_samples(3, 1, 1, 12, samples.data(), 3, &image), TAUT_INVALID_ARGUMENT);
  EXPECT_EQ(taut_image_from_samples(3, 1, 1, 16, samples.data(), 2, &image), TAUT_BAD_DATA);
  ASSERT_EQ(taut_image_from_samples(3, 1, 1, 16, samples.data(), 3, &image), TAUT_OK);

  taut_grid* made = nullptr;
  ASSERT_EQ(taut_grid_from_image(image, nullptr, &made), TAUT_OK);
  adopt(made);
  EXPECT_THAT(costs(), ElementsAre(1, INFINITY, INFINITY));
  taut_image_options reading = taut_default_image_options();
  reading.threshold = 50;
  ASSERT_EQ(taut_grid_from_image(image, &reading, &made), TAUT_OK);
  adopt(made);
  EXPECT_THAT(costs(), ElementsAre(1, 1, INFINITY));
  taut_image_destroy(image);
}

TEST_F(CApi, ReadsTheImageOfARosMap) {
  const std::string_view file = "P2 3 1 255 254 205 0";
  taut_image* image = nullptr;
  ASSERT_EQ(taut_image_parse(file.data(), file.size(), &image), TAUT_OK);
  taut_ros_options ros = taut_default_ros_options();
  taut_grid* made = nullptr;
  ros.unknown_cost = 0;
  EXPECT_EQ(taut_grid_from_ros(image, &ros, &made), TAUT_INVALID_ARGUMENT);
  ros.unknown_cost = 4;
  ASSERT_EQ(taut_grid_from_ros(image, &ros, &made), TAUT_OK);
  adopt(made);
  EXPECT_THAT(costs(), ElementsAre(1, 4, INFINITY));
  taut_image_destroy(image);
}

TEST_F(CApi, ConvertsBetweenThePlaneAndMeters) {
  taut_frame frame{.resolution = 0.05, .origin = {-1, 2, 0}, .height = 1};
  taut_point point{1.5, 0.5};
  ASSERT_EQ(taut_frame_to_world(&frame, &point, &point, 1), TAUT_OK);
  EXPECT_THAT(point, FieldsAre(-0.925, 2.025));
  ASSERT_EQ(taut_frame_to_plane(&frame, &point, &point, 1), TAUT_OK);
  EXPECT_THAT(point, FieldsAre(1.5, 0.5));
  frame.resolution = 0;
  EXPECT_EQ(taut_frame_to_plane(&frame, &point, &point, 1), TAUT_INVALID_ARGUMENT);
}

TEST_F(CApi, SpacesPosesAlongAPath) {
  const std::array<taut_point, 2> points{{{0, 0}, {2, 0}}};
  std::array<taut_pose, 3> poses{};
  size_t count = 0;
  ASSERT_EQ(taut_poses_along(points.data(), 2, 1, poses.data(), 3, &count), TAUT_OK);
  EXPECT_THAT(poses, ElementsAre(FieldsAre(0, 0, 0), FieldsAre(1, 0, 0), FieldsAre(2, 0, 0)));
  EXPECT_EQ(taut_poses_along(points.data(), 2, 0.5, poses.data(), 3, &count), TAUT_BUFFER_TOO_SMALL);
  EXPECT_EQ(count, 5);
  EXPECT_EQ(taut_poses_along(points.data(), 2, -1, poses.data(), 3, &count), TAUT_INVALID_ARGUMENT);
}

TEST_F(CApi, ReadsASpeedMaskAsTime) {
  const std::string_view file = "P2 3 1 255 255 127 64";
  taut_image* image = nullptr;
  ASSERT_EQ(taut_image_parse(file.data(), file.size(), &image), TAUT_OK);
  taut_ros_options ros = taut_default_ros_options();
  ros.is_speed_mask = 1;
  taut_grid* made = nullptr;
  EXPECT_EQ(taut_grid_from_ros(image, &ros, &made), TAUT_BAD_DATA);
  EXPECT_THAT(taut_last_error(), HasSubstr("trinary"));
  ros.mode = TAUT_ROS_SCALE;
  ros.free_thresh = 0;
  ros.occupied_thresh = 1;
  ros.speed_base = 100;
  ros.speed_multiplier = -1;
  ASSERT_EQ(taut_grid_from_ros(image, &ros, &made), TAUT_OK);
  adopt(made);
  EXPECT_THAT(costs(), ElementsAre(1, 2, 4));
  taut_image_destroy(image);
}

TEST_F(CApi, ReadsACostmapRightSideUpAndThenTheNext) {
  taut_map_metadata metadata{.width = 2, .height = 2, .resolution = 0.05F, .origin = {1, 2, 0}};
  const std::array<uint8_t, 4> costmap{0, 126, 253, 255};
  taut_frame frame{};
  taut_grid* made = nullptr;
  ASSERT_EQ(taut_grid_from_costmap(&metadata, costmap.data(), 4, nullptr, &frame, &made), TAUT_OK);
  adopt(made);
  EXPECT_THAT(costs(), ElementsAre(INFINITY, INFINITY, 1, 2));
  EXPECT_THAT(frame, FieldsAre(0.05, FieldsAre(1, 2, 0), 2));

  metadata.origin.x = 3;
  const std::array<int8_t, 4> occupancy{-1, 70, 50, 0};
  taut_costmap_options reading = taut_default_costmap_options();
  reading.unknown_cost = 5;
  reading.lethal = 65;
  reading.cost_scale = 4;
  EXPECT_EQ(taut_grid_assign_occupancy(grid, &metadata, occupancy.data(), 4, &reading, nullptr),
            TAUT_INVALID_ARGUMENT);
  EXPECT_EQ(taut_grid_assign_costmap(grid, &metadata, costmap.data(), 3, nullptr, &frame), TAUT_BAD_DATA);
  EXPECT_THAT(costs(), ElementsAre(INFINITY, INFINITY, 1, 2));
  ASSERT_EQ(taut_grid_assign_occupancy(grid, &metadata, occupancy.data(), 4, &reading, &frame), TAUT_OK);
  EXPECT_THAT(costs(), ElementsAre(3, 1, 5, INFINITY));
  EXPECT_EQ(frame.origin.x, 3);
  ASSERT_EQ(taut_grid_from_occupancy(&metadata, occupancy.data(), 4, nullptr, &frame, &made), TAUT_OK);
  adopt(made);
  EXPECT_THAT(costs(), ElementsAre(51, 1, INFINITY, 71));
}
