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
