#include <gmock/gmock.h>

#include <algorithm>

#include "fleet/reference.hpp"

namespace taut::test::fleet {
namespace {

using world::Sample;
using world::Scale;

void expect_valid(const Rules& rules, std::span<const Trip> trips, const FleetPlan& plan) {
  ASSERT_EQ(plan.status, Status::found) << plan.message;
  ASSERT_EQ(plan.paths.size(), trips.size());
  std::uint64_t sum = 0;
  std::uint64_t longest = 0;
  for (std::size_t agent = 0; agent < trips.size(); ++agent) {
    const Timetable& path = plan.paths[agent];
    ASSERT_EQ((Trip{path.front(), path.back()}), trips[agent]);
    ASSERT_TRUE(path.size() == 1 || path[path.size() - 2] != path.back()) << "it waits after its arrival";
    sum += path.size() - 1;
    longest = std::max<std::uint64_t>(longest, path.size() - 1);
  }
  EXPECT_TRUE(rules.allow(plan.paths));
  EXPECT_EQ(plan.sum_of_costs, sum);
  EXPECT_EQ(plan.makespan, longest);
  EXPECT_LE(plan.lower_bound, sum);
}

/// Checks the plans that are found within a budget, and fails if they are few.
void for_random_plans(Scale scale, int count, int most_agents,
                      const std::function<void(Sample&, const Rules&, FleetOptions, std::span<const Trip>,
                                               const FleetPlan&)>& check) {
  int found = 0;
  world::for_random_worlds(scale, count, [&](Sample& sample) {
    FleetOptions options = random_fleet_options(sample);
    options.movement.max_expansions = scale == Scale::tiny ? 20'000 : 200'000;
    const Rules rules(sample.map, options);
    const int room = static_cast<int>(rules.places().size()) / 3;
    const std::vector<Trip> trips =
        random_fleet(rules, sample.chance, sample.chance.between(1, std::clamp(room, 1, most_agents)));
    const FleetPlan plan = plan_fleet(sample.grid, trips, options);
    if (plan.status == Status::budget_exhausted || plan.status == Status::unreachable || trips.empty())
      return;
    ++found;
    check(sample, rules, options, trips, plan);
  });
  EXPECT_GT(found, count / 2);
}

TEST(FleetProperties, APlanIsFoundExactlyIfAnExhaustiveSearchFindsOne) {
  int impossible = 0;
  for (int seed = 0; seed < 1000 * effort() && !HasFailure(); ++seed) {
    Chance chance(seed);
    world::WorldMap map(chance.between(1, 4), chance.between(1, 3));
    for (auto& cell : map.contents) cell.cost = chance.percent(20) ? blocked : 1;
    Sample sample(map, chance);
    for (int edits = chance.among({0, 2, 6}); edits > 0; --edits) sample.edit();
    SCOPED_TRACE("seed " + std::to_string(seed) + ": " + sample.map.drawing());
    const FleetOptions options = random_fleet_options(sample);
    const Rules rules(sample.map, options);
    const std::vector<Trip> trips = random_fleet(rules, chance, rules.places().size() <= 6 ? 5 : 3);
    const FleetPlan plan = plan_fleet(sample.grid, trips, options);
    if (rules.have_a_plan_for(trips)) {
      expect_valid(rules, trips, plan);
      continue;
    }
    ++impossible;
    EXPECT_EQ(plan.status, Status::unreachable);
    std::vector<Trip> named;
    for (const std::size_t agent : plan.agents) named.push_back(trips.at(agent));
    EXPECT_FALSE(rules.have_a_plan_for(named)) << plan.message;
  }
  EXPECT_GT(impossible, 20);
}

TEST(FleetProperties, PlansKeepTheRulesInAnyWorld) {
  for_random_plans(Scale::tiny, 300, 30,
                   [](Sample&, const Rules& rules, const FleetOptions&, auto trips, const FleetPlan& plan) {
                     expect_valid(rules, trips, plan);
                     std::uint64_t alone = 0;
                     for (const Trip& trip : trips) alone += rules.earliest_arrival({}, trip).value();
                     EXPECT_EQ(plan.lower_bound, alone);
                   });
}

TEST(FleetProperties, APlanIsTheSameOnAnyNumberOfThreads) {
  for_random_plans(
      Scale::large, 6, 100,
      [](Sample& sample, const Rules& rules, FleetOptions options, auto trips, const FleetPlan& plan) {
        expect_valid(rules, trips, plan);
        for (const unsigned threads : {1U, 5U}) {
          options.threads = threads;
          EXPECT_TRUE(plan_fleet(sample.grid, trips, options).paths == plan.paths) << threads;
        }
      });
}

TEST(FleetProperties, TheCheckAgreesWithTheRulesOnDamagedPlans) {
  int faults = 0;
  for_random_plans(
      Scale::tiny, 150, 20,
      [&](Sample& sample, const Rules& rules, const FleetOptions& options, auto trips,
          const FleetPlan& plan) {
        EXPECT_TRUE(check_plan(sample.grid, plan.paths, options, trips));
        Chance& chance = sample.chance;
        for (int round = 0; round < 10; ++round) {
          std::vector<Timetable> paths = plan.paths;
          Timetable& path = paths[chance.between(0, static_cast<int>(paths.size()) - 1)];
          const auto place = path.begin() + chance.between(0, static_cast<int>(path.size()) - 1);
          const std::vector<Cell>& near = rules.options_at(*place);
          const Cell other = chance.percent(80) ? near[chance.between(0, static_cast<int>(near.size()) - 1)]
                                                : sample.random_cell();
          path.insert(place + 1, {other, Cell(*place)});
          const PlanCheck check = check_plan(sample.grid, paths, options);
          EXPECT_EQ(bool(check), rules.allow(paths)) << check.message;
          if (check) continue;
          ++faults;
          EXPECT_FALSE(rules.allow(snapshot_at(paths, check.tick - 1), snapshot_at(paths, check.tick)));
        }
      });
  EXPECT_GT(faults, 100);
}

TEST(FleetProperties, OneMoreAgentArrivesAsEarlyAsItCan) {
  for_random_plans(
      Scale::tiny, 300, 8,
      [](Sample& sample, const Rules& rules, FleetOptions options, auto, const FleetPlan& plan) {
        const Trip trip = random_fleet(rules, sample.chance, 1).at(0);
        const auto now = static_cast<std::size_t>(sample.chance.among({0, 0, 2, 5}));
        options.effort.reset();
        const FleetPlan added = plan_around(sample.grid, plan.paths, trip, now, options);
        if (std::ranges::count(snapshot_at(plan.paths, now), trip.start) +
                std::ranges::count(snapshot_at(plan.paths, plan.makespan), trip.goal) !=
            0) {
          EXPECT_EQ(added.status, Status::refused);
          return;
        }
        const std::optional<std::size_t> earliest = rules.earliest_arrival(plan.paths, trip, now);
        ASSERT_EQ(added.status, earliest ? Status::found : Status::unreachable) << added.message;
        if (!earliest) return;
        std::vector<Timetable> all = added.paths;
        for (const Timetable& path : plan.paths)
          all.emplace_back(path.begin() + static_cast<std::ptrdiff_t>(std::min(now, path.size() - 1)),
                           path.end());
        EXPECT_TRUE(rules.allow(all));
        EXPECT_EQ((Trip{all[0].front(), all[0].back()}), trip);
        if (rules.mover.has_equal_costs() && sample.map.links.empty()) {
          EXPECT_EQ(added.sum_of_costs, *earliest);
        }
      });
}

/// A robot that is between two cells holds both. Each acts at random times, and keeps only to the order.
void drive_with_delays(const Rules& rules, std::span<const Timetable> paths, std::span<const Handover> order,
                       Chance& chance) {
  std::vector<std::size_t> reached(paths.size());
  std::vector<std::size_t> aim(paths.size());
  const auto may_act = [&](std::size_t agent) {
    const auto holds_back = [&](const Handover& wait) {
      return wait.agent == agent && wait.tick == reached[agent] + 1 && reached[wait.other] < wait.other_tick;
    };
    return aim[agent] != reached[agent] ||
           (reached[agent] + 1 < paths[agent].size() && std::ranges::none_of(order, holds_back));
  };
  for (;;) {
    std::vector<std::size_t> ready;
    for (std::size_t agent = 0; agent < paths.size(); ++agent) {
      if (may_act(agent)) ready.push_back(agent);
    }
    if (ready.empty()) break;
    // The first in the list often runs far ahead.
    const std::size_t agent =
        ready[chance.percent(50) ? 0 : chance.between(0, static_cast<int>(ready.size()) - 1)];
    ++(aim[agent] == reached[agent] ? aim : reached)[agent];
    for (std::size_t other = 0; other < paths.size(); ++other) {
      if (other == agent) continue;
      const Cell from = paths[other][reached[other]];
      const Cell to = paths[other][aim[other]];
      ASSERT_THAT(paths[agent][aim[agent]], testing::Not(testing::AnyOf(from, to)));
      ASSERT_FALSE(rules.cross(paths[agent][reached[agent]], paths[agent][aim[agent]], from, to));
    }
  }
  for (std::size_t agent = 0; agent < paths.size(); ++agent)
    EXPECT_EQ(reached[agent] + 1, paths[agent].size());
}

TEST(FleetProperties, RobotsThatKeepThePassingOrderNeverCollideAndAllArrive) {
  for_random_plans(Scale::tiny, 150, 15,
                   [](Sample& sample, const Rules& rules, FleetOptions options, auto, const FleetPlan& plan) {
                     const std::vector<Handover> order = passing_order(sample.grid, plan.paths);
                     options.rotations = false;
                     const bool has_rotation = !Rules(sample.map, options).allow(plan.paths);
                     EXPECT_EQ(std::ranges::any_of(order, &Handover::is_in_rotation), has_rotation);
                     if (!has_rotation) drive_with_delays(rules, plan.paths, order, sample.chance);
                   });
}

}  // namespace
}  // namespace taut::test::fleet
