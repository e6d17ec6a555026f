// The rules of movement, and goals with a shape or a price.

#include <string>

#include "cli/command_test.hpp"

namespace {

class Rules : public CommandTest {
 protected:
  Rules() {
    put("open.txt", ".....\n.....\n.....\n.....\n");
    put("lane.txt", "..5..\n");
    put("hill.csv", "0,1,3,3,0\n");
  }

  [[nodiscard]] Json cost_of(const std::string& arguments) const {
    return run("taut path --json " + arguments).json()["cost"];
  }
};

TEST_F(Rules, PriceTheSteps) {
  const std::string across = "open.txt --from 0,0 --to 4,3 ";
  EXPECT_EQ(cost_of(across + "--diagonal 1.5"), 5.5);
  EXPECT_EQ(cost_of(across + "--diagonal alternating"), 5);
  EXPECT_EQ(cost_of(across + "--moves 4 --turn-cost 2"), 9);
  EXPECT_EQ(cost_of("open.txt --from 0,0 --to 4,0 --moves 4 --turn-cost 2 --heading s"), 6);
  EXPECT_EQ(run("taut path --json --moves 4 --ties turns " + across).json()["path"].size(), 3);
  EXPECT_EQ(cost_of("lane.txt --from 0,0 --to 2,0 --pay enter"), 6);
  EXPECT_EQ(cost_of("lane.txt --from 0,0 --to 4,0 --extra-cost 1,0=2 --extra-cost 1,0:3x9=1"), 13);
  EXPECT_EQ(cost_of("lane.txt --from 0,0 --to 4,0 --stop 3,0"), nullptr);
  EXPECT_EQ(cost_of("lane.txt --from 0,0 --to 3,0 --stop 3,0 --stop 0,0"), 7);
}

TEST_F(Rules, JudgeHeightsFromARaster) {
  const std::string over = "lane.txt --heights hill.csv --from 0,0 --to 4,0 ";
  EXPECT_EQ(cost_of(over + "--climb-cost 2"), 14);
  EXPECT_EQ(cost_of(over + "--climb-cost 2,1"), 17);
  EXPECT_EQ(cost_of(over + "--max-step 2"), nullptr);
  EXPECT_EQ(cost_of(over + "--max-step 2,inf"), 8);
  expect_bad_input("taut convert open.txt o.json --heights hill.csv", "hill.csv: the heights are 5×1");
  expect_bad_input("taut field lane.txt --to 0,0 --heights hill.csv --out hill.csv", "named twice");
}

TEST_F(Rules, AreInMetersUnderWorld) {
  ASSERT_EQ(run("taut convert lane.txt lane.json --heights hill.csv --resolution 0.5").status, 0);
  EXPECT_EQ(cost_of("lane.json --world --from 0.25,0.25 --to 2.25,0.25 --climb-cost 2"), 10);
}

TEST_F(Rules, HoldInEveryCommand) {
  put("q.csv", "start_x,start_y,goal_x,goal_y\n0,0,4,3\n");
  put("sites.csv", "x,y\n0,0\n4,3\n");
  EXPECT_EQ(run("taut batch open.txt q.csv --diagonal 1").json()["cost"], 4);
  EXPECT_THAT(run("taut matrix open.txt sites.csv --diagonal 1").out, HasSubstr("0,0,4\n"));
  EXPECT_EQ(run("taut field open.txt --to 4,3 --out f.csv --path 0,0 --diagonal 1").json()["cost"], 4);
  EXPECT_EQ(run("echo from 0,0 | taut replan open.txt --to 4,3 --diagonal 1").json()["cost"], 4);
  EXPECT_THAT(run("taut bench open.txt q.csv --diagonal 1").out, HasSubstr(" 4.00 "));
  expect_bad_input("taut batch open.txt q.csv --diagonal 1 --prepare", "no search option but");
}

TEST_F(Rules, ThatAreMistypedSayWhatIsExpected) {
  const std::string path = "taut path open.txt --from 0,0 --to 4,3 ";
  expect_bad_input(path + "--diagonal 2.5", "--diagonal: expected a length from 1 to 2, or alternating");
  expect_bad_input(path + "--max-step 1,2,3", "--max-step: expected a number from 0 up");
  expect_bad_input(path + "--climb-cost 1,-1", "--climb-cost: expected");
  expect_bad_input(path + "--pay exit", "expected along or enter");
  expect_bad_input(path + "--extra-cost 1,1", "--extra-cost: expected a cell and what to add");
  expect_bad_input(path + "--stop 9,9", "the stop 9,9 is outside the map");
  expect_bad_input(path + "--to 1,1=far", "expected a number after the =");
  expect_bad_input(path + "--to 1,1:0x2", "a width and a height");
  expect_bad_input(path + "--in-sight", "add --within");
  expect_bad_input(path + "--moves any --turn-cost 1", "are about single steps");
}

TEST_F(Rules, AGoalMayBeARectangleInSightOrHaveAPrice) {
  EXPECT_EQ(cost_of("open.txt --from 4,3 --to 0,0:3x2 --moves 4"), 4);
  const Json priced = run("taut path open.txt --from 0,0 --to 1,0 --to 4,0=-5 --json").json();
  EXPECT_EQ(priced["goal"], 1);
  EXPECT_EQ(priced["cost"], 4);
  put("q.csv", "start_x,start_y,goal_x,goal_y\n0,0,2,0\n");
  put("pillar.txt", ".#.\n.#.\n...\n");
  EXPECT_EQ(cost_of("pillar.txt --from 0,0 --to 2,0 --within 2"), 0);
  EXPECT_EQ(cost_of("pillar.txt --from 0,0 --to 2,0 --within 2 --in-sight"), 4);
  EXPECT_EQ(run("taut batch pillar.txt q.csv --within 2 --in-sight").json()["cost"], 4);
}

TEST_F(Rules, ASpentBudgetGivesTheBestPathSoFar) {
  const Outcome outcome =
      run("taut path lane.txt --from 0,0 --to 4,0 --textbook --nearest --max-expansions 2");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.out,
              HasSubstr("The search reached --max-expansions; the best path so far ends at cell"));
}

TEST_F(Rules, AFieldHasStartingValuesAndMayFlee) {
  const Outcome started = run("taut field lane.txt --to 0,0=-2 --to 4,0=0.5 --out f.csv");
  EXPECT_EQ(get("f.csv"), "-2,-1,2,1.5,0.5\n");
  EXPECT_THAT(started.err, HasSubstr("from -2.0000 to 2.0000"));
  const Json away = run("taut field lane.txt --to 1,0 --flee 2 --out f.csv --out f.png --path 0,0").json();
  EXPECT_EQ(get("f.csv"), "-6,-7,-10,-13,-14\n");
  EXPECT_EQ(away["path"].back(), Json::parse("[4.5, 0.5]"));
  expect_bad_input("taut field lane.txt --out f.csv", "--to is required, or else --from");
  expect_bad_input("taut field lane.txt --to 0,0 --from 1,0 --out f.csv", "choose one");
  expect_bad_input("taut field lane.txt --to 0,0 --flee 1.2 --limit 3 --out f.csv", "leave out --limit");
}

}  // namespace
