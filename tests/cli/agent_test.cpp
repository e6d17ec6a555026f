#include <string>
#include <vector>

#include "cli/command_test.hpp"

namespace {

/// `doors.txt` has a wall with a narrow door on the straight way, and a wide one below it.
class Agents : public CommandTest {
 protected:
  Agents() {
    put("doors.txt", "....#....\n.........\n....#....\n....#....\n.........\n.........\n.........\n");
    put("trees.map", "type octile\nheight 1\nwidth 5\nmap\n.T.S.\n");
    put("ring.txt", ".....\n.###.\n.#.#.\n.###.\n.....\n");
  }

  Json answer(const std::string& arguments) const { return run("taut path --json " + arguments).json(); }

  const std::string through_doors = "doors.txt --from 1,1 --to 7,1 ";
};

TEST_F(Agents, PayTheirOwnTerrainCosts) {
  const std::string across = "trees.map --from 0,0 --to 4,0 ";
  EXPECT_EQ(answer(across)["status"], "unreachable");
  EXPECT_EQ(answer(across + "--cost T=3")["cost"], 6);
  EXPECT_EQ(answer(across + "--cost T=3 --cost S=0.5")["cost"], 5.5);
  EXPECT_EQ(answer(across + "--cost T=3 --cells")["cells"].size(), 5);
  EXPECT_EQ(answer(across + "--cost T=3 --cost S=Blocked")["status"], "unreachable");
  EXPECT_EQ(answer(across + "--cost T=3 --cost '#83=inf'")["status"], "unreachable");
}

TEST_F(Agents, TakeTheDoorThatTheyFitThrough) {
  EXPECT_EQ(answer(through_doors)["length"], 6);
  for (const std::string agent :
       {"--radius 1", "--size 2", "--avoid 0,0 --avoid 4,1", "--wall-cost 40 --wall-range 1.5"}) {
    const Json wide = answer(through_doors + "--cells " + agent);
    EXPECT_GT(wide["length"], 8) << agent;
    EXPECT_THAT(wide["cells"].dump(), testing::ContainsRegex(R"(\[4,[45]\])")) << agent;
  }
}

TEST_F(Agents, SeeTheirOwnWallsInTheSketchAndThePicture) {
  EXPECT_THAT(run("taut path trees.map --from 0,0 --to 2,0 --cost T=3 --cost S=inf").out,
              testing::StartsWith("S●G×·\n"));
  run("taut path " + through_doors + "--radius 1 --within 1 --out a.svg");
  EXPECT_THAT(get("a.svg"), testing::AllOf(HasSubstr(R"(class="body")"), HasSubstr(R"(class="within")")));
}

TEST_F(Agents, GoAsNearAsPossible) {
  const Outcome outcome = run("taut path ring.txt --from 3,4 --to 2,2 --nearest");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.out,
              HasSubstr("2,2 cannot be reached; the path ends nearest to it, at cell 2,4\nLength 1.0000"));
  EXPECT_EQ(answer("ring.txt --from 3,4 --to 2,2 --nearest")["status"], "partial");
}

TEST_F(Agents, AreToldWhenTheirStartWasMoved) {
  put("stuck.txt", "#..\n");
  EXPECT_THAT(run("taut path stuck.txt --from 0,0 --to 2,0 --snap").out,
              HasSubstr("was moved to cell 1,0\nLength 1.0000"));
  EXPECT_EQ(answer("stuck.txt --from 0,0 --to 2,0 --snap")["snapped"], true);
  EXPECT_EQ(answer("stuck.txt --from 1,0 --to 2,0 --snap")["snapped"], false);
}

TEST_F(Agents, AreToldWhichGoalIsCheapest) {
  const std::string three = "ring.txt --from 0,0 --to 2,2 --to 4,4 --to 0,3";
  EXPECT_EQ(answer(three)["goal"], 2);
  EXPECT_THAT(run("taut path " + three).out, HasSubstr("The cheapest of 3 goals is 0,3\n"));
  EXPECT_TRUE(answer("ring.txt --from 0,0 --to 2,2 --to 1,1").at("goal").is_null());
}

TEST_F(Agents, StopWithinReachOfAGoal) {
  EXPECT_EQ(answer("ring.txt --from 0,0 --to 2,2 --within 2")["length"], 2);
}

TEST_F(Agents, StartAndEndAtRealPositions) {
  EXPECT_EQ(answer("doors.txt --plane --from 0.25,4.75 --to 9,7 --algorithm theta")["path"],
            Json::parse("[[0.25, 4.75], [9, 7]]"));
}

TEST_F(Agents, GetTheSameAnswersInABatch) {
  put("a.scen", "version 1\n0 a 9 7 1 1 7 1 0\n");
  for (const std::string options :
       {"--radius 1", "--size 2", "--avoid 4,1", "--wall-cost 3", "--cost .=2", "--within 2.5",
        "--avoid 7,1 --nearest", "--radius 1.6 --snap", "--max-expansions 0"}) {
    Json batched = run("taut batch doors.txt a.scen --paths --cells " + options).json();
    Json single = answer(through_doors + "--cells " + options);
    EXPECT_NE(batched["cost"], 6) << options;
    batched.erase("micros");
    single.erase("micros");
    EXPECT_EQ(batched, single) << options;
  }
}

TEST_F(Agents, AreNeverSilentlyIgnored) {
  const std::string path = "taut path trees.map --from 0,0 --to 4,0 ";
  expect_bad_input(path + "--cost t=3", "the map has no terrain 't'; its terrains are . S T");
  expect_bad_input(path + "--cost T=3 --cost T=4", "two costs");
  expect_bad_input(path + "--cost T", "such as T=3");
  expect_bad_input(path + "--cost T=0", "a cost above 0, or blocked");
  expect_bad_input(path + "--cost T=nan", "a cost above 0, or blocked");
  expect_bad_input(path + "--radius -1", "--radius: expected a number from 0 up");
  expect_bad_input(path + "--radius 5000", "from 0 to 1000");
  expect_bad_input(path + "--wall-range 3", "add --wall-cost");
  expect_bad_input(path + "--avoid 5,0", "the avoided cell 5,0 is outside the map");
  expect_bad_input(path + "--to 1e12,0", "the goal 1e12,0 is outside the map");
  expect_bad_input(path + "--to -.5,0 --plane", "the goal -.5,0 is outside the map, which spans 0,0 to 5,1");
  expect_bad_input(path + "--to 1,0:ne --plane", "has no corner");
}

}  // namespace
