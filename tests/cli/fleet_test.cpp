#include <string>

#include "cli/command_test.hpp"

namespace {

class FleetCommand : public CommandTest {
 protected:
  FleetCommand() {
    put("room.txt", "...\n...\n");
    put("pair.csv", "start_x,start_y,goal_x,goal_y\n0,0,2,0\n2,0,0,0\n");
  }
};

TEST_F(FleetCommand, PrintsAPlanThatItsOwnCheckAccepts) {
  const Json plan = run("taut fleet room.txt pair.csv --json --order --out plan.json").json();
  EXPECT_EQ(plan["status"], "found");
  EXPECT_EQ(plan["sum_of_costs"], 6);
  EXPECT_EQ(plan["lower_bound"], 4);
  EXPECT_EQ(plan["makespan"], 4);
  EXPECT_EQ(plan["paths"][1][0], Json({2, 0}));
  EXPECT_EQ(plan["order"].size(), 3);
  EXPECT_EQ(run("taut fleet room.txt pair.csv --check plan.json").out, "The plan for 2 agents is valid\n");
  EXPECT_THAT(run("taut fleet room.txt pair.csv").out, HasSubstr("6, 50.0% above the lower bound of 4"));
  EXPECT_THAT(run("taut fleet room.txt pair.csv --moves 8").out, HasSubstr("4, the least there is"));
  EXPECT_EQ(run("taut fleet room.txt pair.csv --agents 1 --json").json()["paths"].size(), 1);
}

TEST_F(FleetCommand, ChecksAPlanFromElsewhere) {
  put("plan.json", "\xEF\xBB\xBF[[[0,0],[1,0],[2,0]],\r\n[[2.0,0],[1,0],[0,0]]]");
  const Outcome outcome = run("taut fleet room.txt pair.csv --check plan.json --json");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.json(), Json::parse(R"({"fault": "same_cell", "agents": [0, 1], "tick": 1, "cell": [1, 0],
                                            "message": "agents 0 and 1 are both on 1,0 at tick 1"})"));
  put("plan.json", R"({"paths": [[[0, 0], [0.5, 0]]]})");
  expect_bad_input("taut fleet room.txt pair.csv --check plan.json", "plan.json: paths[0][1] must be a cell");
  put("plan.json", "{");
  expect_bad_input("taut fleet room.txt pair.csv --check plan.json", "the JSON is broken");
}

TEST_F(FleetCommand, SaysWhyThereIsNoPlanAndKeepsTheOldFile) {
  put("plan.json", "old");
  const Outcome outcome = run("taut fleet wall.txt pair.csv --json --out plan.json");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.json()["status"], "unreachable");
  EXPECT_EQ(outcome.json()["agents"], Json({0, 1}));
  EXPECT_EQ(get("plan.json"), "old");
}

TEST_F(FleetCommand, RefusesBadInput) {
  expect_bad_input("taut fleet room.txt pair.csv --agents 3", "too few queries for 3 agents");
  expect_bad_input("taut fleet room.txt pair.csv --moves any", "single steps");
  expect_bad_input("taut fleet room.txt pair.csv --out plan.png", "must end in .svg or .json");
  expect_bad_input("taut fleet room.txt pair.csv --order", "add --json");
  put("twins.csv", "start_x,start_y,goal_x,goal_y\n0,0,2,0\n1,0,2,0\n");
  expect_bad_input("taut fleet room.txt twins.csv", "agents 0 and 1 have the same goal, 2,0");
}

TEST_F(FleetCommand, DrawsEachAgentsWayInTime) {
  run("taut fleet room.txt pair.csv --agents 1 --out fleet.svg");
  EXPECT_THAT(get("fleet.svg"), HasSubstr(R"(values="0 0;2 0;2 0" keyTimes="0;0.6666667;1")"));
}

TEST_F(FleetCommand, CtrlCGivesTheBestPlanSoFar) {
  // Two agents that pass each other never meet the lower bound, so only the signal ends this.
  const Outcome outcome =
      run("timeout --preserve-status -s INT 1 taut fleet room.txt pair.csv --seconds 600 --json");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.json()["status"], "found");
}

}  // namespace
