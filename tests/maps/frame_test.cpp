#include "taut/frame.hpp"

#include <gmock/gmock.h>

#include <numbers>
#include <vector>

#include "taut/planner.hpp"

namespace taut {
namespace {

using std::numbers::pi;
using testing::ElementsAre;

TEST(Frame, HasNoHalfCellError) {
  const Frame frame{0.05, {}, 4};
  EXPECT_EQ(frame.endpoint({0.06, 0.01}).cell(), (Cell{1, 3}));
  EXPECT_EQ(frame.to_world(Point{1.5, 3.5}), (Point{0.075, 0.025}));
  const Grid grid(4, 4);
  EXPECT_EQ(Planner(grid).find(frame.endpoint({-0.01, 0.01}), {1, 1}).status, Status::out_of_bounds);
}

TEST(Frame, TurnsAboutTheLowerLeftCorner) {
  const Frame frame{2, {10, 20, pi / 2}, 3};
  EXPECT_EQ(frame.to_world(Point{0, 3}), (Point{10, 20}));
  EXPECT_EQ(frame.to_world(Point{1, 3}), (Point{10, 22}));
  EXPECT_EQ(frame.to_world(Point{0, 0}), (Point{4, 20}));
}

TEST(Frame, GivesBackEveryCenterAndCornerExactly) {
  for (const Frame frame :
       {Frame{0.03, {-15.1, -25, 0}, 1674}, {0.1, {2, 3, 1}, 32768}, {0.05, {5e5, 4.2e6, -2.5}, 99}}) {
    for (int halves = 0; halves < 65536; halves += 7) {
      const Point point{halves / 2.0, halves * 31 % (2 * frame.height) / 2.0};
      ASSERT_EQ(frame.to_plane(frame.to_world(point)), point);
    }
  }
}

TEST(Frame, PutsATypedBorderInTheCellAboveAndToTheRight) {
  const Frame frame{0.05, {-10, -10, 0}, 400};
  for (int i = 0; i < 400; ++i) {
    const double typed = (5 * i - 1000) / 100.0;
    ASSERT_EQ(frame.endpoint({typed, typed}).cell(), (Cell{i, 399 - i}));
  }
  EXPECT_EQ(frame.endpoint({-9.850001, -9.850001}).cell(), (Cell{2, 397}));
}

TEST(Frame, GivesAPathFromTheOriginInMeters) {
  const Frame frame{0.05, {}, 4};
  const Grid grid(4, 4);
  const Path path = frame.to_world(
      Planner(grid).find(frame.endpoint({0, 0}), frame.endpoint({0.15, 0}), {.moves = Moves::any}));
  EXPECT_THAT(path.points, ElementsAre(Point{0, 0}, Point{0.15, 0}));
  EXPECT_EQ(path.length, 0.15);
  EXPECT_EQ(path.cost, 0.15);
  EXPECT_EQ(frame.to_cells(0.15), 3);
}

TEST(Poses, KeepEveryTurnAndHeadForTheNext) {
  const std::vector<Point> points = {{0, 0}, {0.3, 0}, {0.3, -0.15}};
  EXPECT_THAT(*poses_along(points, 0.1),
              ElementsAre(Pose{0, 0, 0}, Pose{0.1, 0, 0}, Pose{0.2, 0, 0}, Pose{0.3, 0, -pi / 2},
                          Pose{0.3, -0.075, -pi / 2}, Pose{0.3, -0.15, -pi / 2}));
  EXPECT_EQ(poses_along(points)->size(), 3);
  EXPECT_THAT(*poses_along(std::span(points).first(1), 0.1), ElementsAre(Pose{}));
  EXPECT_FALSE(poses_along(points, -1));
  EXPECT_FALSE(poses_along(points, 1e-300));
}

}  // namespace
}  // namespace taut
