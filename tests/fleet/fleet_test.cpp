#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>

#include "support/option_trials.hpp"
#include "taut/taut.hpp"

namespace taut::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Grid grid_from(std::string_view text) { return *parse_map(text); }

/// Two rows of agents that change sides through one door.
struct Crush {
  Crush() {
    for (int y = 0; y < 12; ++y) {
      if (y != 6) grid.set_cost({8, y}, blocked);
      trips.push_back({{0, y}, {16, 11 - y}});
      trips.push_back({{16, y}, {0, y}});
    }
  }

  Grid grid{17, 12};
  std::vector<Trip> trips;
};

TEST(Fleet, AnAgentLeavesItsGoalToLetAnotherPass) {
  const Grid grid = grid_from(".....\n##.##\n");
  const FleetPlan plan = plan_fleet(grid, std::vector<Trip>{{{0, 0}, {4, 0}}, {{2, 0}, {2, 0}}});
  EXPECT_EQ(plan.sum_of_costs, 7);
  EXPECT_EQ(plan.lower_bound, 4);
  EXPECT_THAT(plan.paths.at(1), testing::Contains(Cell{2, 1}));
}

TEST(Fleet, NoAgentsHaveAnEmptyPlan) {
  const FleetPlan plan = plan_fleet(Grid(2, 2), {});
  EXPECT_TRUE(plan);
  EXPECT_TRUE(plan.paths.empty());
}

TEST(Fleet, MessagesNameTheAgents) {
  const Grid grid = grid_from("...#.\n");
  const auto expect = [&](Trip second, Status status, std::string_view message) {
    const FleetPlan plan = plan_fleet(grid, std::vector{Trip{{0, 0}, {2, 0}}, second});
    EXPECT_EQ(plan.status, status);
    EXPECT_EQ(plan.message, message);
    EXPECT_THAT(plan.agents, testing::Contains(1));
  };
  expect({{0, 0}, {1, 0}}, Status::refused, "agents 0 and 1 have the same start, 0,0");
  expect({{1, 0}, {2, 0}}, Status::refused, "agents 0 and 1 have the same goal, 2,0");
  expect({{3, 0}, {1, 0}}, Status::start_blocked, "the start of agent 1, 3,0, is blocked");
  expect({{1, 0}, {3, 0}}, Status::goal_blocked, "the goal of agent 1, 3,0, is blocked");
  expect({{1, 0}, {5, 0}}, Status::out_of_bounds, "the goal of agent 1, 5,0, is outside the map");
  expect({{1, 0}, {4, 0}}, Status::unreachable, "agent 1 cannot reach its goal, 4,0");
  expect({{1, 0}, {0, 0}}, Status::unreachable, "agents 0 and 1 cannot get past each other");
}

TEST(Fleet, TwoAgentsInASealedCorridorAreFoundAmongMany) {
  Crush crush;
  for (int x = 1; x < 7; ++x) {
    for (int y = 0; y < 2; ++y) crush.grid.set_cost({x, y}, y == 0 && x > 1 && x < 6 ? 1 : blocked);
  }
  crush.trips.push_back({{2, 0}, {5, 0}});
  crush.trips.push_back({{5, 0}, {2, 0}});
  const FleetPlan plan = plan_fleet(crush.grid, crush.trips);
  EXPECT_EQ(plan.status, Status::unreachable);
  EXPECT_THAT(plan.agents, ElementsAre(24, 25));
}

TEST(Fleet, EffortImprovesThePlan) {
  const Crush crush;
  const FleetPlan first = plan_fleet(crush.grid, crush.trips, {.effort = 0});
  const FleetPlan better = plan_fleet(crush.grid, crush.trips);
  EXPECT_LT(better.sum_of_costs, first.sum_of_costs);
  EXPECT_TRUE(check_plan(crush.grid, better.paths, {}, crush.trips));
}

TEST(Fleet, StoppingGivesTheBestPlanSoFar) {
  const Crush crush;
  FleetProgress last;
  const FleetOptions options{.seconds = 1e6, .progress = [&](const FleetProgress& progress) {
                               last = progress;
                               return !progress.sum_of_costs;
                             }};
  const FleetPlan plan = plan_fleet(crush.grid, crush.trips, options);
  EXPECT_TRUE(check_plan(crush.grid, plan.paths, {}, crush.trips));
  EXPECT_LE(plan.sum_of_costs, last.sum_of_costs.value());
  EXPECT_EQ(plan.lower_bound, last.lower_bound);
}

TEST(Fleet, ABudgetThatEndsBeforeAnyPlanSaysSo) {
  const Crush crush;
  EXPECT_EQ(plan_fleet(crush.grid, crush.trips, {.seconds = 0}).status, Status::budget_exhausted);
  EXPECT_EQ(plan_fleet(crush.grid, crush.trips, {.movement{.max_expansions = 10}}).status,
            Status::budget_exhausted);
  EXPECT_EQ(plan_fleet(crush.grid, crush.trips, {.seconds = std::nan("")}).status, Status::refused);
}

TEST(Fleet, AgentsPreferCheapCells) {
  Grid grid(7, 3);
  grid.set_cost({3, 0}, 9);
  grid.set_cost({3, 1}, 9);
  const std::vector<Trip> trips{{{0, 0}, {6, 0}}, {{6, 1}, {0, 1}}};
  const FleetPlan plan = plan_fleet(grid, trips);
  EXPECT_THAT(plan.paths, testing::AllOf(testing::SizeIs(2), testing::Each(testing::Contains(Cell{3, 2}))));
}

TEST(Fleet, EachOptionIsHonoredOrRefusedAsTheTableSays) {
  const Grid grid = grid_from(trial_map);
  for_each_option([&](const auto& option) {
    for (const OptionTrial& trial : trials_of(option)) {
      if (trial.before != Options() || trial.start != Cell{2, 4} || trial.goal != Cell{9, 3}) continue;
      const FleetPlan plan =
          plan_fleet(grid, std::vector<Trip>{{trial.start, trial.goal}}, {.movement = trial.options});
      const bool has_no_steps = trial.options.moves == Moves::any || trial.options.moves == Moves::six;
      EXPECT_EQ(plan.status == Status::refused, !option.fleet.refusal.empty() || has_no_steps) << option.name;
    }
  });
}

TEST(Fleet, AnAvoidedCellMayBeAStart) {
  const Grid grid(3, 2);
  const FleetOptions options{.movement{.moves = Moves::four, .avoid = {{0, 0}, {1, 0}}}};
  EXPECT_EQ(plan_fleet(grid, std::vector<Trip>{{{0, 0}, {2, 0}}}, options).sum_of_costs, 4);
}

TEST(PlanCheck, NamesEachKindOfFault) {
  const Grid grid = grid_from("..#\n...\n");
  const FleetOptions options{.movement{.moves = Moves::eight}, .rotations = false};
  const auto expect = [&](const std::vector<Timetable>& paths, PlanFault fault, std::string_view message) {
    const PlanCheck check = check_plan(grid, paths, options);
    EXPECT_EQ(check.fault, fault);
    EXPECT_THAT(check.message, HasSubstr(message));
  };
  expect({{}}, PlanFault::wrong_end, "agent 0 has an empty path");
  expect({{{1, 0}, {2, 0}}}, PlanFault::blocked, "agent 0 is on the blocked cell 2,0 at tick 1");
  expect({{{0, 0}, {-1, 0}}}, PlanFault::blocked, "outside the map");
  expect({{{0, 1}, {2, 1}}}, PlanFault::illegal_step, "cannot go from 0,1 to 2,1");
  expect({{{0, 0}}, {{1, 0}, {1, 0}, {0, 0}}}, PlanFault::same_cell,
         "agents 0 and 1 are both on 0,0 at tick 2");
  expect({{{0, 0}, {1, 0}}, {{1, 0}, {0, 0}}}, PlanFault::swap, "agents 0 and 1 swap");
  expect({{{0, 0}, {1, 1}}, {{1, 0}, {0, 1}}}, PlanFault::crossing, "agents 0 and 1 cross");
  expect({{{0, 0}, {1, 0}}, {{1, 0}, {1, 1}}, {{1, 1}, {0, 0}}}, PlanFault::rotation, "agents 0, 1 and 2");
  EXPECT_EQ(
      check_plan(grid, std::vector<Timetable>{{{0, 0}}}, {}, std::vector<Trip>{{{0, 0}, {1, 0}}}).message,
      "agent 0 ends on 0,0 instead of 1,0");
}

TEST(PlanAround, RefusesOthersThatCollideAndAnEffort) {
  const Grid grid(3, 3);
  const Trip trip{{2, 2}, {0, 2}};
  EXPECT_THAT(plan_around(grid, std::vector<Timetable>{{{0, 0}}, {{0, 0}}}, trip).message,
              HasSubstr("both on 0,0"));
  EXPECT_EQ(plan_around(grid, {}, trip, 0, {.effort = 1}).status, Status::refused);
}

}  // namespace
}  // namespace taut::test
