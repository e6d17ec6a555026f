#include <gmock/gmock.h>

#include <cmath>
#include <numbers>
#include <string>

#include "support/drive_reference.hpp"
#include "support/option_trials.hpp"
#include "taut/taut.hpp"
#include "vehicle/trigonometry.hpp"

namespace taut::test {
namespace {

using std::numbers::pi;
using testing::HasSubstr;

/// A cart of 9 by 6 cells on an open yard.
class Maneuver : public testing::Test {
 protected:
  VehiclePath find(Pose start, const VehicleGoal& goal) {
    return planner.find(start, goal, vehicle, options);
  }

  VehiclePath drive(Pose start, const VehicleGoal& goal) {
    VehiclePath path = find(start, goal);
    EXPECT_TRUE((DriveReference{grid, vehicle, options}).accepts(path, start, goal));
    return path;
  }

  void add_wall_with_door(int width) {
    grid.fill({80, 0, 2, 100}, blocked);
    grid.fill({80, 70, 2, width}, 1);
  }

  Grid grid{160, 100};
  VehiclePlanner planner{grid};
  Vehicle vehicle{rectangle_footprint(9, 6), 10, 2};
  Options options;
};

TEST(Trigonometry, AgreesWithTheCLibrary) {
  for (int i = -2000; i <= 2000; ++i) {
    const double angle = i * 0.00617;
    const Point unit = detail::driving::unit_vector(angle);
    ASSERT_NEAR(unit.x, std::cos(angle), 3e-15);
    ASSERT_NEAR(unit.y, std::sin(angle), 3e-15);
    ASSERT_NEAR(detail::driving::angle_of(unit), std::atan2(unit.y, unit.x), 1e-15);
    ASSERT_NEAR(detail::driving::decayed(std::abs(angle)), std::exp(-std::abs(angle)), 1e-9);
  }
}

TEST_F(Maneuver, OpenGroundTakesTheShortestCurve) {
  EXPECT_EQ(drive({20, 20, 0}, {90, 20, 0}).motions, (std::vector<Motion>{{{20, 20, 0}, 70}}));
  EXPECT_EQ(drive({20, 20, 0}, {12, 20, 0}).motions, (std::vector<Motion>{{{20, 20, 0}, 8, 0, true}}));
  EXPECT_NEAR(drive({20, 20, 0}, {20, 40, pi}).length, 10 * pi, 1e-9);
  EXPECT_NEAR(drive({20, 20, 0}, {30, 70}).length, 5 * pi + 40, 1e-9);
  EXPECT_THAT(drive({20, 20, 1}, {20, 20, 1}).motions, testing::IsEmpty());
  vehicle = {rectangle_footprint(9, 6)};
  EXPECT_NEAR(drive({20, 20, 2}, {50, 60, -1}).length, 50, 1e-9);
}

TEST_F(Maneuver, AGoalMayHaveTolerances) {
  VehicleGoal goal{90, 20, 0.2};
  goal.yaw_tolerance = 0.3;
  goal.within = 10;
  const VehiclePath path = drive({20, 20, 0}, goal);
  EXPECT_NEAR(path.length, 60, 1e-9);
  EXPECT_EQ(path.motions.size(), 1U);
}

TEST_F(Maneuver, ACartPassesADoorAsWideAsItself) {
  add_wall_with_door(6);
  for (const Vehicle& cart : {vehicle, Vehicle{vehicle.footprint, 10}, Vehicle{vehicle.footprint}}) {
    vehicle = cart;
    const VehiclePath path = drive({20, 20, 0}, {140, 20, 0});
    EXPECT_EQ(path.gear_changes, 0U);
    EXPECT_LE(path.motions.size(), 9U);
  }
}

TEST_F(Maneuver, ANarrowerDoorNeedsNoSearch) {
  add_wall_with_door(6);
  vehicle.footprint = rectangle_footprint(9, 6.01);
  const VehiclePath path = find({20, 20, 0}, {140, 20, 0});
  EXPECT_EQ(path.status, Status::unreachable);
  EXPECT_EQ(path.expansions, 0U);
}

TEST_F(Maneuver, ACarParksInASlotAlongTheCurb) {
  vehicle = {{{18, 4.5}, {18, -4.5}, {-4.5, -4.5}, {-4.5, 4.5}}, 22, 1.5};
  grid.fill({0, 0, 60, 10}, blocked);
  grid.fill({93, 0, 67, 10}, blocked);
  grid.fill({0, 32, 160, 68}, blocked);
  EXPECT_LE(drive({10, 20, 0}, {66, 5.5, 0}).gear_changes, 2U);
  vehicle.reverse = 0;
  EXPECT_EQ(find({10, 20, 0}, {66, 5.5, 0}).status, Status::unreachable);
}

TEST_F(Maneuver, ACartBacksIntoADeadEndToFaceOut) {
  grid.fill({100, 0, 60, 46}, blocked);
  grid.fill({100, 54, 60, 46}, blocked);
  const VehiclePath path = drive({20, 20, 0}, {150, 50, pi});
  EXPECT_EQ(path.gear_changes, 1U);
  EXPECT_TRUE(path.motions.back().is_reverse);
}

TEST_F(Maneuver, AWallInsideTheFootprintCounts) {
  grid.set_blocked({90, 20});
  EXPECT_EQ(find({20, 20, 0}, {90, 20, 0}).status, Status::goal_blocked);
  EXPECT_EQ(find({90, 20, 0}, {20, 20, 0}).status, Status::start_blocked);
  EXPECT_EQ(find({20, 20, 0}, {190, 20, 0}).status, Status::out_of_bounds);
}

TEST_F(Maneuver, SnapMovesBothEndsToWhereTheyCanSteer) {
  options.snap = true;
  const VehiclePath path = drive({20, 2, 0}, {140, 98.5, 0});
  EXPECT_TRUE(path.start_snapped && path.goal_snapped);
  EXPECT_NEAR(path.start.y, 4, 0.5);
  EXPECT_NEAR(path.end.y, 96, 0.5);
}

TEST_F(Maneuver, DearGroundIsDrivenAround) {
  grid.fill({60, 0, 40, 40}, 10, 'M');
  EXPECT_LT(drive({20, 20, 0}, {140, 20, 0}).cost, 135);
  options.costs = {{'M', 1}};
  EXPECT_EQ(find({20, 20, 0}, {140, 20, 0}).cost, 120);
}

TEST_F(Maneuver, AWallCostKeepsTheBodyOffTheWalls) {
  options = {.wall_cost = 3, .wall_range = 6};
  for (const double decay : {0.0, 0.5}) {
    vehicle.wall_decay = decay;
    EXPECT_GT(drive({10, 4, 0}, {150, 4, 0}).motions.size(), 1U);
    // One cell from the wall, and too short to leave it.
    EXPECT_NEAR(drive({20, 4, 0}, {22, 4, 0}).cost, 2 * (1 + 3 * (decay == 0 ? 5.0 / 6 : std::exp(-decay))),
                1e-3);
  }
}

TEST_F(Maneuver, AOneWayLaneIsDrivenOneWay) {
  add_wall_with_door(10);
  for (int y = 70; y < 80; ++y) grid.set_side({80, y}, Compass::e, Passage::out);
  drive({20, 20, 0}, {140, 20, 0});
  const VehiclePath back = find({140, 20, 0}, {20, 20, 0});
  EXPECT_EQ(back.status, Status::unreachable);
  EXPECT_EQ(back.expansions, 0U);
}

TEST_F(Maneuver, AnEditCanBlockAPath) {
  const VehiclePath path = drive({20, 20, 0}, {140, 20, 0});
  grid.set_blocked({80, 23});
  EXPECT_TRUE(planner.is_clear(path, vehicle));
  grid.set_blocked({80, 22});
  EXPECT_FALSE(planner.is_clear(path, vehicle));
}

TEST_F(Maneuver, PosesKeepTheirSpacingAndTheBodysHeading) {
  const VehiclePoses along = *poses_along_drive(drive({20, 20, 0}, {12, 20, 0}), 3);
  EXPECT_EQ(along.poses.size(), 4U);
  EXPECT_EQ(along.poses.back(), (Pose{12, 20, 0}));
  EXPECT_THAT(along.is_reverse, testing::Each(true));
  EXPECT_FALSE(poses_along_drive({}, -1));
}

TEST_F(Maneuver, AFrameMirrorsYawsAndFootprints) {
  const Frame frame{0.1, {3, -2, 0.7}, grid.height()};
  const Vehicle in_meters{{{0.5, 0.4}, {0.5, -0.1}, {-0.2, -0.1}, {-0.2, 0.4}}, 1};
  const Pose start = to_world(frame, Pose{20, 20, 0});
  const VehiclePath path =
      to_world(frame, planner.find(to_plane(frame, start), {90, 60, 1}, to_plane(frame, in_meters)));
  ASSERT_TRUE(path);
  EXPECT_NEAR(path.motions[0].at(1).x, path.motions[1].from.x, 1e-9);
  EXPECT_NEAR(path.motions[0].at(1).y, path.motions[1].from.y, 1e-9);
  const Point corner = frame.to_plane(footprint_at(in_meters.footprint, start)[0]);
  EXPECT_NEAR(corner.y, footprint_at(to_plane(frame, in_meters).footprint, {20, 20, 0})[0].y, 1e-6);
}

TEST_F(Maneuver, WhatMakesNoSenseIsRefusedWithItsCause) {
  const auto refusal = [&](const Vehicle& odd) {
    return std::string(planner.find({20, 20, 0}, {90, 20}, odd).refusal);
  };
  EXPECT_THAT(refusal({{{1, 1}, {-1, -1}, {1, -1}, {-1, 1}}}), HasSubstr("cross"));
  EXPECT_THAT(refusal({{{1, 1}, {-1, -1}}}), HasSubstr("three corners"));
  EXPECT_THAT(refusal({{{1, 1}, {2, 1}, {2, 2}}}), HasSubstr("hold the pose"));
  EXPECT_THAT(refusal({rectangle_footprint(NAN, 1)}), HasSubstr("1000 cells"));
  EXPECT_THAT(refusal({.turning_radius = -1}), HasSubstr("turning radius"));
  EXPECT_THAT(refusal({.reverse = 0.5}), HasSubstr("reversing"));
  EXPECT_THAT(refusal({.wall_decay = 1}), HasSubstr("wall cost"));
  EXPECT_THAT(std::string(find({20, 20, NAN}, {90, 20}).refusal), HasSubstr("finite"));
  grid.set_wrap(Wrap::x);
  EXPECT_THAT(refusal({}), HasSubstr("one floor"));
}

TEST(VehicleOptions, EachIsRefusedOrChangesAnAnswer) {
  const Grid grid = *parse_map(trial_map);
  VehiclePlanner planner(grid);
  for_each_option([&](const auto& option) {
    bool has_effect = false;
    for (const OptionTrial& trial : trials_of(option)) {
      const auto find = [&](const Options& options) {
        return planner.find({trial.start.x + 0.5, trial.start.y + 0.5, -0.6},
                            {trial.goal.x + 0.5, trial.goal.y + 0.5}, {rectangle_footprint(0.8, 0.5), 1, 2},
                            options);
      };
      const VehiclePath before = find(trial.before);
      const VehiclePath after = find(trial.options);
      if (after.status == Status::refused) {
        EXPECT_EQ(after.refusal, option.vehicle.refusal) << option.name;
      }
      has_effect |=
          after.status != before.status || after.cost != before.cost || after.expansions != before.expansions;
    }
    EXPECT_TRUE(has_effect) << option.name;
  });
}

}  // namespace
}  // namespace taut::test
