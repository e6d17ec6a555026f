#include <array>

#include "fixture.hpp"
#include "taut/crowd.hpp"
#include "taut/fleet.hpp"

static_assert(TAUT_PLAN_ROTATION + 1 == taut::names<taut::PlanFault>.size());
static_assert(TAUT_PLAN_SAME_CELL == static_cast<int>(taut::PlanFault::same_cell));
static_assert(TAUT_AGENT_BLOCKED + 1 == taut::names<taut::AgentState>.size());
static_assert(TAUT_AGENT_ARRIVED == static_cast<int>(taut::AgentState::arrived));

namespace {

class CAgents : public CApi {
 protected:
  CAgents() {
    EXPECT_EQ(taut_fleet_plan_create(&plan), TAUT_OK);
    EXPECT_EQ(taut_crowd_create(grid, nullptr, &crowd), TAUT_OK);
  }

  ~CAgents() override {
    taut_fleet_plan_destroy(plan);
    taut_crowd_destroy(crowd);
  }

  [[nodiscard]] taut_fleet_plan_info plan_info() const {
    taut_fleet_plan_info result{};
    EXPECT_EQ(taut_fleet_plan_get_info(plan, &result), TAUT_OK);
    return result;
  }

  std::array<taut_trip, 2> trips{{{{0, 0}, {4, 0}}, {{4, 0}, {0, 0}}}};
  taut_fleet_plan* plan = nullptr;
  taut_crowd* crowd = nullptr;
};

TEST_F(CAgents, PlansChecksAndOrdersAFleet) {
  ASSERT_EQ(taut_plan_fleet(grid, trips.data(), 2, nullptr, plan), TAUT_OK);
  const taut_fleet_plan_info found = plan_info();
  EXPECT_EQ(found.lower_bound, 16);
  EXPECT_EQ(found.sum_of_costs + 2, found.paths[0].count + found.paths[1].count);
  taut_plan_check_info check{};
  EXPECT_EQ(taut_check_plan(grid, found.paths, 2, trips.data(), nullptr, &check), TAUT_OK);

  const std::array twins{found.paths[0], found.paths[0]};
  EXPECT_EQ(taut_check_plan(grid, twins.data(), 2, nullptr, nullptr, &check), TAUT_REFUSED);
  EXPECT_EQ(check.fault, TAUT_PLAN_SAME_CELL);
  EXPECT_EQ(check.other, 1);

  size_t count = 0;
  ASSERT_EQ(taut_passing_order(grid, found.paths, 2, nullptr, 0, &count), TAUT_BUFFER_TOO_SMALL);
  std::vector<taut_handover> order(count);
  ASSERT_EQ(taut_passing_order(grid, found.paths, 2, order.data(), count, &count), TAUT_OK);
  EXPECT_NE(order[0].agent, order[0].other);

  ASSERT_EQ(taut_plan_around(grid, found.paths, 2, {{2, 2}, {4, 2}}, 0, nullptr, plan), TAUT_OK);
  EXPECT_EQ(plan_info().path_count, 1);
}

TEST_F(CAgents, AFleetHearsItsOptionsAndNamesAgents) {
  taut_fleet_options fleet = taut_default_fleet_options();
  fleet.movement = &options;
  fleet.seconds = 1e6;
  fleet.on_progress = [](const taut_fleet_progress* progress, void*) -> taut_flag {
    return progress->sum_of_costs < 0;
  };
  ASSERT_EQ(taut_plan_fleet(grid, trips.data(), 2, &fleet, plan), TAUT_OK);
  EXPECT_EQ(plan_info().lower_bound, 12);

  trips[1].goal = trips[0].goal;
  EXPECT_EQ(taut_plan_fleet(grid, trips.data(), 2, nullptr, plan), TAUT_REFUSED);
  EXPECT_THAT(taut_last_error(), HasSubstr("agents 0 and 1 have the same goal"));
  EXPECT_EQ(plan_info().agent_count, 2);
  EXPECT_EQ(plan_info().path_count, 0);
  EXPECT_EQ(taut_plan_fleet(grid, nullptr, 2, nullptr, plan), TAUT_INVALID_ARGUMENT);
}

TEST_F(CAgents, ACrowdPassesADoorAndOutlivesItsGrid) {
  uint32_t id = 9;
  for (const taut_trip trip : trips) {
    const taut_crowd_agent agent{.at = trip.start, .goal = trip.goal, .has_goal = 1};
    ASSERT_EQ(taut_crowd_add(crowd, &agent, &id), TAUT_OK);
  }
  load(".\n");
  for (int tick = 0; tick < 40; ++tick) ASSERT_EQ(taut_crowd_tick(crowd, 0), TAUT_OK);
  std::array<taut_cell, 2> cells{};
  std::array<taut_agent_state, 2> states{};
  size_t count = 0;
  ASSERT_EQ(taut_crowd_get_cells(crowd, cells.data(), states.data(), 2, &count), TAUT_OK);
  EXPECT_THAT(states, ElementsAre(TAUT_AGENT_ARRIVED, TAUT_AGENT_ARRIVED));
  EXPECT_EQ(cells[0].x, 4);
  int64_t found = 0;
  EXPECT_EQ(taut_crowd_agent_at(crowd, {0, 0}, &found), TAUT_OK);
  EXPECT_EQ(found, id);

  taut_crowd_agent agent{};
  ASSERT_EQ(taut_crowd_get_agent(crowd, id, &agent), TAUT_OK);
  agent.at = cells[0];
  EXPECT_EQ(taut_crowd_update(crowd, id, &agent), TAUT_REFUSED);
  EXPECT_EQ(taut_crowd_send(crowd, &id, 1, cells.data()), TAUT_OK);
  taut_crowd_info now{};
  EXPECT_EQ(taut_crowd_get_info(crowd, &now), TAUT_OK);
  EXPECT_EQ(now.under_way, 1);
  EXPECT_EQ(taut_crowd_remove(crowd, id), TAUT_OK);
  EXPECT_EQ(taut_crowd_remove(crowd, id), TAUT_REFUSED);
}

}  // namespace
