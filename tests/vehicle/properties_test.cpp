// Seeded vehicles on seeded maps, held against a reference that sweeps the real body.

#include <gmock/gmock.h>

#include <cmath>
#include <functional>
#include <string>

#include "support/drive_reference.hpp"
#include "support/samples.hpp"
#include "taut/taut.hpp"

namespace taut::test {
namespace {

/// A random vehicle on a random map.
struct Yard {
  explicit Yard(int seed) : chance(static_cast<std::uint32_t>(seed)) {
    const double size = real(0.4, 2.2);
    vehicle.footprint = chance.among<std::vector<Point>>(
        {{},
         rectangle_footprint(3, 2),
         rectangle_footprint(1, 2.5),
         {{3, 0.8}, {3, -0.8}, {-0.7, -0.8}, {-0.7, 0.8}},
         {{2, 0}, {-1, 1}, {-1, -1}},
         {{2.5, 0.5}, {0.5, 0.5}, {0.5, 2}, {-0.5, 2}, {-0.5, -0.5}, {2.5, -0.5}}});
    for (Point& corner : vehicle.footprint) corner = {size * corner.x, size * corner.y};
    if (vehicle.footprint.empty() || chance.percent(20)) options.radius = real(0.05, 1.2);
    if (chance.percent(75)) vehicle.turning_radius = size * real(0.3, 4);
    if (chance.percent(65)) vehicle.reverse = chance.among({1.0, 1.5, 2.0, 5.0});
    if (vehicle.reverse != 0 && chance.percent(25)) vehicle.gear_cost = real(0, 10);
    if (chance.percent(15)) options.turn_cost = real(0, 3);
    for (int walls = chance.between(0, 14); walls != 0; --walls) grid.fill(area(8), blocked);
    for (int patches = chance.percent(30) ? 8 : 0; patches != 0; --patches)
      grid.fill(area(15), chance.among({0.5F, 2.0F, 5.0F}));
    for (int fences = chance.percent(25) ? 4 : 0; fences != 0; --fences) add_fence();
    if (chance.percent(20)) options.wall_cost = real(0.5, 4);
    if (options.wall_cost != 0 && chance.percent(50)) vehicle.wall_decay = real(0.1, 2);
  }

  double real(double low, double high) { return low + (high - low) * chance.between(0, 99991) / 99991; }

  Rect area(int most) {
    const int width = chance.between(1, most);
    const int height = chance.between(1, most);
    return {chance.between(0, grid.width() - width), chance.between(0, grid.height() - height), width,
            height};
  }

  void add_fence() {
    const Rect run = area(20);
    const bool is_across = chance.percent(50);
    const Passage passage = chance.among({Passage::wall, Passage::in, Passage::out});
    for (int i = 0; i < run.width && (is_across || run.y + i < grid.height()); ++i) {
      grid.set_side(is_across ? Cell{run.x + i, run.y} : Cell{run.x, run.y + i},
                    is_across ? Compass::n : Compass::w, passage);
    }
  }

  Pose any_pose() { return {real(0.01, grid.width() - 0.01), real(0.01, grid.height() - 0.01), real(-7, 7)}; }

  /// It nearly always has this much room.
  Pose pose(double margin = 0) {
    Pose found = any_pose();
    for (int tries = 0; tries < 50 && reference.collides(found, margin); ++tries) found = any_pose();
    return found;
  }

  VehicleQuery query() {
    VehicleQuery made{pose(), chance.percent(90) ? pose() : any_pose()};
    if (chance.percent(20)) made.goal.yaw.reset();
    if (made.goal.yaw && chance.percent(20)) made.goal.yaw_tolerance = real(0, 1);
    if (chance.percent(20)) made.goal.within = real(0, 6);
    return made;
  }

  Motion motion(Pose from) {
    const bool is_reverse = vehicle.reverse != 0 && chance.percent(30);
    if (chance.percent(50)) return {from, real(0.1, 12), 0, is_reverse};
    const double turn = real(-2, 2);
    return {from, vehicle.turning_radius * std::abs(turn), turn, is_reverse && vehicle.turning_radius != 0};
  }

  VehiclePath find(const VehicleQuery& asked) {
    return planner.find(asked.start, asked.goal, vehicle, options);
  }

  Chance chance;
  Grid grid{chance.between(30, 70), chance.between(30, 50)};
  Vehicle vehicle;
  Options options;
  DriveReference reference{grid, vehicle, options};
  VehiclePlanner planner{grid};
};

void for_yards(int count, const std::function<void(Yard&)>& check) {
  for (int seed = 1; seed <= count * effort() && !testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    Yard yard(seed);
    check(yard);
  }
}

void expect_same_drive(const VehiclePath& path, const VehiclePath& expected) {
  EXPECT_EQ(path.status, expected.status);
  EXPECT_EQ(path.motions, expected.motions);
  EXPECT_EQ(path.cost, expected.cost);
}

TEST(Vehicles, EveryPathCanBeDrivenAndEveryBlockedEndIsBlocked) {
  int found = 0;
  for_yards(150, [&](Yard& yard) {
    const auto [start, goal] = yard.query();
    yard.options.snap = yard.chance.percent(20);
    yard.options.max_expansions = 5000;
    const VehiclePath path = yard.find({start, goal});
    if (path.status == Status::start_blocked) {
      EXPECT_TRUE(yard.reference.collides(start, 1e-3));
    } else if (path.status == Status::goal_blocked) {
      EXPECT_TRUE(yard.reference.collides(Pose{goal.at.x, goal.at.y, goal.yaw.value_or(0)}, 1e-3));
    } else if (path.status != Status::unreachable && path.status != Status::budget_exhausted) {
      EXPECT_TRUE(yard.reference.accepts(path, start, goal));
      EXPECT_TRUE(yard.planner.is_clear(path, yard.vehicle, yard.options));
      ++found;
    }
  });
  EXPECT_GT(found, 100);
}

TEST(Vehicles, TheSweepAgreesWithTheReference) {
  int collisions = 0;
  for_yards(100, [&](Yard& yard) {
    for (int i = 0; i < 20; ++i) {
      const Motion motion = yard.motion(yard.pose());
      const VehiclePath path{.status = Status::found, .start = motion.from, .motions = {motion}};
      const bool is_clear = yard.planner.is_clear(path, yard.vehicle, yard.options);
      // The margin covers what lies between two poses of the reference.
      ASSERT_EQ(yard.reference.collides(motion, is_clear ? 0 : 0.02), !is_clear);
      collisions += is_clear ? 0 : 1;
    }
  });
  EXPECT_GT(collisions, 300);
}

TEST(Vehicles, WhereARandomDriveLeadsAPathIsFoundAndCostsLittleMore) {
  for_yards(120, [](Yard& yard) {
    constexpr double margin = 0.2;
    yard.options.wall_cost = yard.vehicle.wall_decay = 0;
    const Pose start = yard.pose(margin);
    std::vector<Motion> drive;
    Pose at = start;
    for (int tries = 0; tries < 25; ++tries) {
      const Motion motion = yard.motion(at);
      if (yard.reference.collides(motion, margin)) continue;
      drive.push_back(motion);
      at = pose_on(motion, 1);
    }
    if (drive.empty()) return;
    const VehiclePath path = yard.find({start, at});
    EXPECT_TRUE(yard.reference.accepts(path, start, at));
    EXPECT_LE(path.cost, 1.3 * yard.reference.cost(drive) + 5);
  });
}

TEST(Vehicles, APassageThatADriveHasCarvedIsFound) {
  for_yards(15, [](Yard& yard) {
    yard.grid = Grid(yard.grid.width(), yard.grid.height());
    const Pose start = yard.pose(2);
    Grid rock(yard.grid.width(), yard.grid.height());
    rock.fill({0, 0, rock.width(), rock.height()}, blocked);
    Pose at = start;
    for (int tries = 0; tries < 10; ++tries) {
      const Motion motion = yard.motion(at);
      if (yard.reference.collides(motion, 0.2)) continue;
      for (const Cell cell : yard.reference.swept_cells(motion, 0.2)) rock.set_blocked(cell, false);
      at = pose_on(motion, 1);
    }
    if (at == start) return;
    yard.grid = rock;
    EXPECT_TRUE(yard.reference.accepts(yard.find({start, at}), start, at));
  });
}

TEST(Vehicles, APlannerThatHasSeenEditsAnswersAsAFreshOneDoes) {
  for_yards(30, [](Yard& yard) {
    yard.options.max_expansions = 2000;
    if (yard.chance.percent(50)) yard.planner.warm_up(yard.vehicle, yard.options);
    for (int round = 0; round < 4; ++round) {
      const VehicleQuery query = yard.query();
      expect_same_drive(yard.find(query),
                        VehiclePlanner(yard.grid).find(query.start, query.goal, yard.vehicle, yard.options));
      yard.grid.fill(yard.area(10), yard.chance.among({blocked, blocked, 1.0F, 3.0F}));
      if (yard.chance.percent(20)) yard.add_fence();
      if (yard.chance.percent(20)) yard.options.avoid = {{yard.area(1).x, yard.area(1).y}};
      if (yard.chance.percent(20)) yard.options.radius = yard.real(0.1, 1);
    }
  });
}

TEST(Vehicles, SlicesAndBatchesAnswerAsThePlannerDoes) {
  for_yards(20, [](Yard& yard) {
    yard.options.max_expansions = 2000;
    const std::vector queries{yard.query(), yard.query(), yard.query()};
    const auto answers = VehicleBatch(yard.grid, yard.vehicle, yard.options, 2).solve(queries);
    for (std::size_t i = 0; i < queries.size(); ++i) {
      const VehiclePath expected = yard.find(queries[i]);
      VehicleSearch search(yard.grid, queries[i].start, queries[i].goal, yard.vehicle, yard.options);
      for (std::uint64_t slices = 1; !search.resume(7); ++slices)
        ASSERT_LE(search.path().expansions, 7 * slices);
      expect_same_drive(search.path(), expected);
      expect_same_drive(answers[i].path, expected);
    }
  });
}

TEST(Vehicles, ASlicedSearchEndsWithAPathForTheEditedGrid) {
  for_yards(30, [](Yard& yard) {
    yard.options.max_expansions = 4000;
    const auto [start, goal] = yard.query();
    VehicleSearch search(yard.grid, start, goal, yard.vehicle, yard.options);
    while (!search.resume(20)) yard.grid.fill(yard.area(4), blocked);
    if (search.path()) {
      EXPECT_TRUE(yard.reference.accepts(search.path(), start, goal));
    }
  });
}

}  // namespace
}  // namespace taut::test
