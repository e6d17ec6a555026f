#include "command_test.hpp"

namespace {

class BodyCommand : public CommandTest {
 protected:
  BodyCommand() { put("door.txt", "....#....\n.........\n....#....\n"); }
};

TEST_F(BodyCommand, AUnitPassesADoorOnlyIfItIsLowEnough) {
  EXPECT_EQ(run("taut path door.txt --from 0,0 --to 6,0 --size 3x1 --json").json()["status"], "found");
  EXPECT_EQ(run("taut path door.txt --from 0,0 --to 6,0 --size 1X3 --json").json()["status"], "unreachable");
  for (const std::string size : {"3x", "x1", "3x0", "2x2x2", "1.5", "1x40000"})
    expect_bad_input("taut path door.txt --from 0,0 --to 6,0 --size " + size, "such as 3x1");
}

TEST_F(BodyCommand, APictureOutlinesTheWholeUnit) {
  ASSERT_EQ(run("taut path door.txt --from 0,1 --to 6,1 --size 3x1 --out unit.svg").status, 0);
  EXPECT_THAT(get("unit.svg"), HasSubstr("M0 1L3 1L3 2L0 2L0 1"));
}

TEST_F(BodyCommand, TheWallsOfAnotherMapAreAvoidedButNotUnderTheStart) {
  put("units.txt", "#........\n....#....\n.........\n");
  EXPECT_EQ(run("taut path door.txt --from 0,0 --to 8,0 --avoid-map units.txt --json").json()["status"],
            "unreachable");
  EXPECT_EQ(run("taut path door.txt --from 0,0 --to 3,0 --avoid-map units.txt --json").json()["cost"], 3);
  expect_bad_input("taut path door.txt --from 0,0 --to 8,0 --avoid-map wall.txt", "but the map is 9×3");
}

TEST_F(BodyCommand, AWorldFileHoldsARectangleAndAMask) {
  const auto put_query = [&](const std::string& options) {
    put("w.json", R"({"taut": 1, "floors": [{"rows": ["....", "...."]}],
                      "query": {"start": [0, 0], "goals": [[2, 0]], )" +
                      options + "}}");
  };
  put_query(R"("size": [2, 1], "avoid": ["....", "..#."])");
  EXPECT_EQ(run("taut path w.json --json").json()["cost"], 2);
  EXPECT_EQ(run("taut path w.json --size 2 --json").json()["status"], "goal_blocked");
  ASSERT_EQ(run("taut convert w.json again.json").status, 0);
  EXPECT_EQ(Json::parse(get("again.json"))["query"]["size"], Json::parse("[2, 1]"));
  put_query(R"("avoid": ["....", "..#"])");
  expect_bad_input("taut path w.json", "query.avoid[1]");
  put_query(R"("size": [2, 1, 1])");
  expect_bad_input("taut path w.json", "[width, height]");
}

TEST_F(BodyCommand, AReplanUnblocksCellsToTheirCosts) {
  put("lane.txt", "151\n");
  const auto answers =
      run(R"(printf 'set 1,0 blocked\nfrom 0,0\nunblock 0,0 2,0\nfrom 0,0\n' | taut replan lane.txt --to 2,0)")
          .json_lines();
  ASSERT_EQ(answers.size(), 2);
  EXPECT_EQ(answers[0]["status"], "unreachable");
  EXPECT_EQ(answers[1]["cost"], 6);
}

}  // namespace
